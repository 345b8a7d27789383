/** Waves with a flaw planted in each. `make(true)` is the twin in which only that flaw is mended. */
import { at, behaviour, between, enemy, guns, moves, patterns, single, wave } from "softkey-squadron/testing";

const hover = (depth = 40, swing = 0, speed = 240) => moves.sway({ depth, swing, speed });

const gunner = (does, fields = {}) =>
  enemy({
    name: "gunner",
    hp: 9,
    size: [16, 16],
    armoured: true,
    stay: 9,
    mind: { states: { on: { does } } },
    ...fields,
  });

const flown = (kind, lanes = [1, 7]) => ({
  subject: wave("planted", [at(0, ...lanes.map((lane) => single({ enemy: "gunner", lane })))]),
  kinds: [kind],
});

/** Shots all round the player, which no way of flying blind gets through. */
const scatter = (values) =>
  guns.fan({ bullets: 4, spacing: 13, accuracy: 0.6, meanDelay: 0.7, deviation: 0.15, ...values });

/** Every so many ticks, drops a bullet from the top of the screen at each x that `columns` gives. */
const rain = (everyTicks, columns, y = 0) =>
  behaviour({
    name: "rain",
    update(self, world) {
      if (self.age % everyTicks !== 1) return;
      const bullet = {
        y,
        vx: 0,
        vy: 2,
        shape: "small",
        by: self.kind,
        owner: self.id,
        grazed: false,
        script: null,
      };
      for (const x of columns(world, Math.floor(self.age / everyTicks))) world.bullets.push({ ...bullet, x });
    },
  })();

const row = (gapAt, gap) =>
  Array.from({ length: 31 }, (_, index) => 8 * index).filter((x) => Math.abs(x - gapAt) > gap / 2);
const drops = (from, to) => (world) => [0, 1].map(() => between(world, from, to));
const rainer = (...does) => flown(gunner([hover(), ...does]), [4]);

const sitsAt = (holds) => (found) => found.safeSpots.length > 0 && found.safeSpots.every(holds);
/** No seat of the heat map is safe, so only the search can find it. */
const searched =
  (kind, holds = () => true) =>
  (found) =>
    found.safeSpots.length === 0 && found.exploits.some((each) => each.kind === kind && holds(each.routine));

const { fan, pattern, vanish, wait } = patterns;

export const PLANTED = [
  {
    flaw: "shots that burn out above the bottom row",
    make: (mended) => {
      const flak = (count, degrees, speed) => {
        const shots = fan(count, degrees, { speed, does: [wait((mended ? 500 : 285) / speed), vanish()] });
        return guns.pattern(pattern([shots]), { meanDelay: 1.1 });
      };
      return flown(gunner([hover(), flak(7, 7, 110), flak(6, 5, 150), flak(5, 11, 80)]));
    },
    isFound: sitsAt(({ y }) => y > 300),
  },
  {
    flaw: "a lone gun that holds its fire at point-blank range",
    make: (mended) => flown(gunner([hover(), scatter({ windUp: 0.4 })]), mended ? [1, 7] : [1]),
    isFound: sitsAt(({ x, y }) => Math.hypot(x - 30, y - 40) < 60),
  },
  {
    flaw: "rain that misses the left edge",
    make: (mended) => rainer(rain(5, drops(mended ? 0 : 20, 240))),
    isFound: sitsAt(({ x }) => x === 8),
  },
  {
    flaw: "rain that starts below the top of the screen",
    make: (mended) => rainer(rain(5, drops(0, 240), mended ? 0 : 90)),
    isFound: sitsAt(({ y }) => y < 90),
  },
  {
    flaw: "a gap that stays between two columns of seats",
    make: (mended) =>
      rainer(rain(70, (world) => row(mended ? between(world, 60, 180) : 52, mended ? 32 : 16))),
    isFound: sitsAt(({ x }) => Math.abs(x - 52) < 12),
  },
  {
    flaw: "guns that only aim at where the plane is",
    make: (mended) => flown(gunner([hover(), mended ? scatter() : guns.single({ meanDelay: 0.7 })])),
    isFound: searched("blind"),
  },
  {
    flaw: "guns that only lead the plane",
    make: (mended) => {
      const gun = { aim: "leading", meanDelay: 0.7, bulletSpeed: 140 };
      return flown(gunner([hover(), guns.single(gun), ...(mended ? [scatter()] : [])]));
    },
    isFound: searched("blind"),
  },
  {
    flaw: "beams that never sweep",
    make: (mended) => {
      const beams = { beams: mended ? 5 : 1, spread: 17, sweep: mended ? 10 : 0 };
      return flown(
        gunner([hover(), guns.beam({ aim: "player", meanDelay: 1, duration: 0.4, windUp: 0.6, ...beams })]),
      );
    },
    isFound: searched("blind"),
  },
  {
    flaw: "a roving gun that can be hugged",
    make: (mended) =>
      flown(gunner([hover(60, 90, 110), scatter({ meanDelay: 0.5, windUp: 0.4 })]), mended ? [1, 7] : [4]),
    isFound: searched("cheeky", ({ follows }) => follows !== undefined),
  },
  {
    flaw: "a rain-maker that can be shot down before it starts",
    make: (mended) => {
      const late = rain(5, (world, beat) => (beat < 24 ? [] : drops(0, 240)(world)));
      return flown(gunner([hover(), late], { hp: 1, armoured: mended }), [4]);
    },
    isFound: sitsAt(({ x }) => Math.abs(x - 120) < 60),
  },
  {
    flaw: "a gap that creeps across the screen at a steady pace",
    make: (mended) =>
      rainer(rain(60, (world, beat) => row(mended ? between(world, 60, 180) : 30 + 20 * beat, 56))),
    isFound: searched("blind"),
  },
  {
    flaw: "a wall with no gap",
    make: (mended) => rainer(rain(70, (world) => row(mended ? between(world, 60, 180) : -99, 32))),
    isFound: ({ beatable, oracle }) => !beatable && /struck by gunner/.test(oracle.description),
  },
];
