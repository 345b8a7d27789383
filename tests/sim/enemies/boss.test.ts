import { createGame } from "softkey-squadron";
import {
  attack,
  behaviour,
  boss,
  fly,
  guns,
  on,
  onParts,
  place,
  when,
  withoutPart,
  withPart,
} from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";
import { condor } from "../../testing/examples/condor.ts";

const OFTEN = { meanDelay: 0.2, deviation: 0 };
const ENGINES = [-40, 40].map((x) => ({ kind: "engine", x, y: 0 }));

const bossWith = (attacks, entry = {}) =>
  boss({
    name: "subject",
    hp: 120,
    size: [40, 20],
    attacks: attacks.map((each, index) =>
      attack({ name: `attack${index + 1}`, title: `No. ${index + 1}`, ...each }),
    ),
    ...entry,
  });

const eventsOf = ({ events }, ...types) => events.filter(({ type }) => types.includes(type));
const bonusesOf = (flight) =>
  eventsOf(flight, "bonus").flatMap(({ bonus }) => (bonus === "cancel" ? [] : bonus));

describe("attacks", () => {
  const three = bossWith([
    { does: [guns.single(OFTEN)] },
    { does: [guns.fan(OFTEN)], share: 2 },
    { does: [guns.ring(OFTEN)] },
  ]);

  test("each has its share of the health, its own state and guns, and a title", () => {
    const at = (hp) => {
      const { world, shots } = fly(place(three, { hp }), { seconds: 1 });
      const [{ phase, state, attack }] = world.enemies;
      return [phase, state, attack.title, shots.at(-1).gun].join();
    };
    expect([91, 90, 31, 30].map(at)).toEqual([
      "1,attack1,No. 1,single",
      "2,attack2,No. 2,fan",
      "2,attack2,No. 2,fan",
      "3,attack3,No. 3,ring",
    ]);
  });

  test("each is announced, and clears the bullets of the one before", () => {
    const options = { fire: true, ghost: true };
    const announced = eventsOf(fly(place(three), options), "attack");
    expect(announced.map(({ title }) => title)).toEqual(["No. 1", "No. 2", "No. 3"]);
    const bullets = (seconds) => fly(place(three), { ...options, seconds }).world.bullets;
    expect(bullets(announced[2].seconds - 1 / 60)).not.toEqual([]);
    expect(bullets(announced[2].seconds)).toEqual([]);
  });

  test("a bomb cannot carry a boss past an attack", () => {
    const frail = bossWith([{}, {}, {}], { hp: 30 });
    const pilot = ({ tick }) => ({ dx: 0, dy: 0, fire: false, bomb: tick === 5 });
    expect(fly(place(frail), { pilot, seconds: 1 }).world.enemies).toMatchObject([{ hp: 20, phase: 2 }]);
  });

  test("one may be a state machine, whose states keep their names and can be tuned", () => {
    const mind = {
      states: { wait: { exits: [on(when.after(), "shoot")] }, shoot: { does: [guns.fan(OFTEN)] } },
    };
    const kind = bossWith([{ mind }, { mind }]);
    const fans = (hp, tune) => fly(place(kind, { hp, tune }), { seconds: 3 }).shots[0].bullets.length;
    expect(fly(place(kind, { hp: 9 }), { seconds: 3 }).enemy().states).toEqual(["wait", "wait", "shoot"]);
    expect([120, 9].map((hp) => fans(hp, { "attack2.shoot.fan.bullets": 7 }))).toEqual([3, 7]);
    expect([120, 9].map((hp) => fans(hp, { "shoot.fan.bullets": 7 }))).toEqual([7, 7]);
  });

  test("the boss's habits carry on through them, and an attack's own end with it", () => {
    const log = [];
    const logged = (name) =>
      behaviour({
        name,
        enter: () => ({ entry: log.push(`+${name}`) }),
        update() {},
        exit: () => log.push(`-${name}`),
      })();
    const mind = { states: { idle: {} } };
    const kind = bossWith(
      [
        { mind, does: [logged("own")] },
        { mind, does: [logged("own")] },
      ],
      { habits: [logged("life")] },
    );
    fly(place(kind), { fire: true });
    expect(log.join(" ")).toBe("+life +own -own +own -life -own");
  });

  test.each([
    [() => bossWith([]), /attacks: expected a list of one or more/],
    [() => bossWith([{ name: "a" }, { name: "a" }]), /each with a name of its own/],
    [() => bossWith([{ dose: [] }]), /attack attack1.dose: unknown field/],
    [
      () => bossWith([{ does: [withPart("engnie", guns.fan())] }], { mounts: ENGINES }),
      /expected one of engine, but got "engnie"/,
    ],
  ])("mistake %# is named", (write, message) => {
    expect(write).toThrow(message);
  });
});

describe("bonuses", () => {
  const flown = (attacks, options) => bonusesOf(fly(place(bossWith(attacks)), { fire: true, ...options }));

  test("an attack beaten fast and unhurt pays both, the last included", () => {
    expect(flown([{}, {}])).toEqual(["swift", "flawless", "swift", "flawless"]);
  });

  test("one that outlasts its par is not swift, and one that hurt is not flawless", () => {
    const late = { fire: (seconds) => seconds > 3 };
    expect(flown([{ par: 2 }, {}], late)).toEqual(["flawless", "swift", "flawless"]);
    expect(flown([{ does: [guns.single(OFTEN)] }, {}], late)).toEqual(["swift", "swift", "flawless"]);
  });

  test("a boss placed in a later attack pays nothing for those it skipped", () => {
    expect(bonusesOf(fly(place(bossWith([{}, {}]), { hp: 5 }), { seconds: 1 }))).toEqual([]);
  });
});

describe("a new form", () => {
  const mounts = [
    { kind: "engine", x: -60, y: 10 },
    { kind: "gunpod", x: 60, y: 0 },
  ];
  const kind = bossWith([{}, { form: 2, size: [200, 20], mounts, does: [guns.single(OFTEN)] }], {
    mounts: ENGINES,
  });

  test("takes 1.5 s, in which the boss and its parts neither fire nor can be hurt", () => {
    const flight = fly(place(kind), { fire: true, ghost: true });
    const [{ seconds, form }] = eventsOf(flight, "transform");
    const during = flight.events.filter((each) => each.seconds >= seconds && each.seconds < seconds + 1.49);
    const types = new Set(during.map(({ type }) => type));
    expect([form, types.has("deflect"), types.has("hit"), types.has("volley")]).toEqual([
      2,
      true,
      false,
      false,
    ]);
    expect(flight.enemy().at(seconds + 1.8).hp).toBeLessThan(60);
  });

  test("has its own hurtbox, and keeps only the parts that fit", () => {
    const aside = { player: { x: 30, y: 330 }, fire: true, ghost: true, seconds: 2 };
    expect(eventsOf(fly(place(kind), aside), "hit")).toEqual([]);
    const flight = fly(place(kind, { hp: 60 }), aside);
    expect(flight.enemy().at(2).hp).toBeLessThan(60);
    expect(flight.world.enemies.map(({ id, kind, x, form }) => [id, kind, x, form].join())).toEqual([
      "1,subject,120,2",
      "2,engine,60,1",
      `${flight.enemy("gunpod").id},gunpod,180,1`,
    ]);
  });
});

describe("parts", () => {
  /** The guns heard in the last second, after the player has shot off the engines at these x. */
  function heardAfter(does, xs, extra = {}) {
    const kind = bossWith([{ does, ...extra }], { mounts: ENGINES, hp: 9999 });
    const player = (seconds) => ({ x: xs[Math.floor(seconds / 6)] ?? 10, y: 330 });
    const { shots } = fly(place(kind), { player, fire: true, ghost: true, seconds: 14 });
    return [
      ...new Set(shots.filter(({ seconds }) => seconds > 13).map(({ gun, x }) => `${gun} ${x}`)),
    ].sort();
  }

  test("losing the last of a kind changes the attack", () => {
    const does = [withPart("engine", guns.single(OFTEN)), withoutPart("engine", guns.fan(OFTEN))];
    expect([[80], [80, 160]].map((xs) => heardAfter(does, xs))).toEqual([["single 120"], ["fan 120"]]);
  });

  test("so can losing one side's", () => {
    const mind = {
      states: {
        whole: { exits: [on(when.partLost({ kind: "engine", side: "left" }), "hurt")] },
        hurt: { does: [guns.fan(OFTEN)] },
      },
    };
    expect([[160], [80]].map((xs) => heardAfter([], xs, { mind }))).toEqual([[], ["fan 120"]]);
  });

  test("a gun on parts fires from each that lives", () => {
    const does = [onParts("engine", guns.single(OFTEN))];
    expect([[], [80]].map((xs) => heardAfter(does, xs))).toEqual([
      ["single 160", "single 80"],
      ["single 160"],
    ]);
  });

  test("an attack can silence a part's own gun", () => {
    const kind = bossWith([{ idleParts: ["gunpod"] }, {}], { mounts: [{ kind: "gunpod", x: 0, y: 0 }] });
    const fires = (hp) => fly(place(kind, { hp }), { seconds: 8, ghost: true }).shots.length > 0;
    expect([120, 9].map(fires)).toEqual([false, true]);
  });
});

describe("starting at a boss", () => {
  const game = createGame({ kinds: [condor] });
  const options = { seed: 1, level: "normal" };

  test.each([
    ["pelican", 1],
    ["narwhal", 4],
    ["overlord", 5],
  ])("%s is fought alone, as Practice on stage %i", (name, stage) => {
    const { world, enemies } = fly({ boss: name }, { pilot: "expert", ghost: true });
    expect(enemies[0]).toMatchObject({ kind: name, fate: "killed" });
    expect(world).toMatchObject({ stage, mode: "practice", status: "won", progress: { bossDown: true } });
  });

  test.each([1, 2])("attack %i can be flown alone, with its own share of the health", (number) => {
    const flight = fly(
      { boss: "condor", attack: number },
      { kinds: [condor], fire: true, ghost: true, threat: 0, adaptive: false },
    );
    expect(eventsOf(flight, "attack", "transform").map(({ phase }) => phase)).toEqual([number]);
    const { path, fate } = flight.enemy();
    expect([path[0].hp, fate, flight.world.status]).toEqual([[600, 400][number - 1], "killed", "won"]);
    expect(path.at(-1).hp).toBeGreaterThan([400, 0][number - 1]);
  });

  test.each([
    [{ boss: "gnat" }, /^boss: expected true or false, or one of .*condor/],
    [{ boss: "condor", attack: 3 }, /^attack: expected a whole number from 1 to 2, but got 3/],
    [{ attack: 1 }, /^attack: expected a boss as well/],
  ])("%j is refused", (wrong, message) => {
    expect(() => game.createWorld({ ...options, ...wrong })).toThrow(message);
  });

  test("a fight with scripts, beams and a new form plays the same with a JSON round trip at every tick", () => {
    const start = () => game.createWorld({ ...options, boss: "condor", debug: { immortal: true } });
    const world = start();
    let copy = start();
    const seen = new Set();
    while (world.status === "playing") {
      const input = { dx: 0, dy: 0, fire: world.tick % 90 < 45, bomb: false };
      copy = JSON.parse(JSON.stringify(copy));
      for (const each of [world, copy]) game.step(each, input);
      for (const { type } of world.events) seen.add(type);
      if (world.tick % 50 === 0) expect(JSON.stringify(copy)).toBe(JSON.stringify(world));
    }
    expect([...seen]).toEqual(expect.arrayContaining(["split", "beam", "transform"]));
  });
});
