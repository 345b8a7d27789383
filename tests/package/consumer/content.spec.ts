/** Content written outside the checkout, with the installed package alone. */
import { createGame } from "softkey-squadron";
import {
  at,
  behaviour,
  cos,
  type EnemyKind,
  enemy,
  flyTo,
  guns,
  inPhases,
  minds,
  moves,
  on,
  perTick,
  px,
  sin,
  single,
  stage,
  traits,
  wave,
  when,
} from "softkey-squadron/ai";
import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";

const FIRE = { dx: 0, dy: 0, fire: true, bomb: false };

const orbit = behaviour({
  name: "orbit",
  about: "Circles the place where it started.",
  parameters: { radius: px(30, "The circle's radius") },
  enter: ({ x, y }) => ({ x, y }),
  update(self, _world, { radius }, centre) {
    const angle = perTick(self.stateAge);
    flyTo(self, { x: centre.x + radius * cos(angle), y: centre.y + radius * sin(angle) }, 200);
  },
});

test("a new behaviour flies, and can be tuned", () => {
  const moon = enemy({
    name: "moon",
    hp: 5,
    size: [10, 10],
    mind: { states: { circle: { does: [orbit()] } } },
  });
  const { x, y } = fly(place(moon, { tune: { "orbit.radius": 50 } }), { seconds: 2 })
    .enemy()
    .at(2);
  expect(Math.hypot(x - 120, y - 80)).toBeCloseTo(50);
});

test("a coward runs to a new medic, is repaired, and fights again", () => {
  const nurse = enemy({
    name: "nurse",
    hp: 20,
    size: [16, 16],
    mind: { states: { rounds: { does: [moves.heal({ repair: 30 })] } } },
  });
  const coward = enemy({ name: "coward", hp: 60, size: [16, 16], mind: minds.coward(moves.sway()) });
  const flight = fly([place(coward, { x: 40, y: 200, hp: 10 }), place(nurse, { x: 200 })], { seconds: 6 });
  expect(flight.enemy("coward").states).toEqual(["fight", "flee", "fight"]);
  expect(flight.enemy("nurse").tells).toContain("repair");
});

test("a new boss goes through its phases, and ends a new stage", () => {
  const heron = enemy({
    name: "heron",
    role: "boss",
    hp: 400,
    size: [120, 30],
    stay: 60,
    mind: {
      habits: [traits.phases({ phases: 2 }), inPhases([1], guns.fan())],
      states: {
        calm: { does: [moves.keepDepth()], exits: [on(when.reachedPhase(2), "angry")] },
        angry: { does: [guns.ring({ meanDelay: 0.5 })] },
      },
    },
  });
  const marsh = stage({ title: "Salt Marsh", briefing: "", landscape: "islands", boss: "heron", waves: [] });
  const flight = fly({ stage: 6 }, { kinds: [heron], stages: [marsh], fire: true, ghost: true });
  expect(flight.enemy("heron")).toMatchObject({ states: ["calm", "angry"], fate: "killed" });
  expect([...new Set(flight.shots.map(({ gun }) => gun))]).toEqual(["fan", "ring"]);
  expect(flight.world.status).toBe("won");
});

test("two games with different enemies of one name run side by side", () => {
  const rock = (hp: number): EnemyKind =>
    enemy({ name: "rock", hp, size: [20, 20], mind: { states: { fall: { does: [moves.fall()] } } } });
  const scene = wave("rocks", [at(0, single({ enemy: "rock" }))]);
  const runs = [rock(1), rock(5000)].map((kind) => {
    const { createWorld, step } = createGame({ kinds: [kind] });
    return { step, world: createWorld({ seed: 1, level: "normal", scene }) };
  });
  for (let tick = 0; tick < 180; tick++) for (const { step, world } of runs) step(world, FIRE);
  expect(runs.map(({ world }) => world.enemies.length)).toEqual([0, 1]);
});

test("a stage's kinds can be typed", () => {
  const typo = stage<"scout" | "mirage">({
    title: "Typo",
    briefing: "",
    landscape: "city",
    boss: "mirage",
    // @ts-expect-error There is no such kind.
    waves: [wave("w", [at(0, single({ enemy: "scuot" }))])],
  });
  expect(() => createGame({ stages: [typo] })).toThrow('but got "scuot"');
});
