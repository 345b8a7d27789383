import { fly, guns, moves, on, place, when } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { behaviour } from "../../../src/sim/ai/behaviour.ts";
import { inspect } from "../../../src/sim/ai/inspect.ts";
import { pxPerSecond, resolveParameter } from "../../../src/sim/ai/parameter.ts";
import { tunablesOf } from "../../../src/sim/ai/tunables.ts";
import { step } from "../../../src/sim/step.ts";
import { doing, dummy, weaving, withMind } from "./helpers.ts";

const at = (seconds) => when.after({ seconds });

test("a state's behaviours are entered, updated and exited in order, and habits run after them", () => {
  const log = [];
  const note = (line) => () => void log.push(line);
  const spy = (name) =>
    behaviour({
      name,
      about: "",
      parameters: {},
      enter: note(`enter ${name}`),
      update: note(name),
      exit: note(`exit ${name}`),
    })();
  const states = {
    first: { does: [spy("a"), spy("b")], exits: [on(at(1 / 60), "second")] },
    second: { does: [spy("c")] },
  };
  fly(place(withMind({ habits: [spy("habit")], states })), { seconds: 2 / 60 });
  expect(log.join(", ")).toBe(
    "enter habit, enter a, enter b, a, b, habit, exit a, exit b, enter c, c, habit",
  );
});

test("the first exit that holds is taken, and only one a tick", () => {
  const states = {
    a: { exits: [on(at(9), "a"), on(at(0), "b"), on(at(0), "c")] },
    b: { exits: [on(at(0), "c")] },
    c: {},
  };
  const { path } = fly(place(withMind({ states })), { seconds: 3 / 60 }).enemy();
  expect(path.map(({ state }) => state)).toEqual(["a", "b", "c", "c"]);
});

test("a tell is shown on entering a state, and fades", () => {
  const placed = place(withMind({ states: { startled: { tell: "alert" } } }));
  expect([0.5, 1.5].map((seconds) => fly(placed, { seconds }).world.enemies[0].tell)).toEqual([
    "alert",
    null,
  ]);
});

test("the world holds only a state's name and data: after a JSON round trip a mind thinks on the same", () => {
  const { world } = fly(
    ["hunter", "leader", "dodger", "tank"].map((kind) => place(kind)),
    { player: weaving, seconds: 3 },
  );
  const copy = JSON.parse(JSON.stringify(world));
  for (let tick = 0; tick < 300; tick++)
    for (const each of [world, copy]) step(each, { dx: 0, dy: 0, fire: true, bomb: false });
  expect(JSON.stringify(copy)).toBe(JSON.stringify(world));
});

test("a pair of values follows the threat at which the enemy spawned", () => {
  const placed = place(doing(moves.tracker({ speed: [40, 140] })));
  const speed = (threat) => fly(placed, { threat, seconds: 1 }).enemy().topSpeed;
  expect([0, 0.25, 1].map(speed)).toEqual([40, 65, 140].map((each) => expect.closeTo(each)));
});

test("`tune` sets a parameter by any of its names, and the most specific wins", () => {
  const kind = doing(moves.tracker({ speed: 40 }));
  const speed = (tune) => Math.round(fly(place(kind, { tune }), { seconds: 1 }).enemy().topSpeed);
  expect(tunablesOf(kind)[0]).toMatchObject({
    names: ["act.tracker.speed", "tracker.speed", "speed"],
    setting: 40,
  });
  expect(speed({ speed: 50 })).toBe(50);
  expect(speed({ speed: 50, "tracker.speed": 60 })).toBe(60);
  expect(speed({ "act.tracker.speed": 70, "tracker.speed": 60 })).toBe(70);
});

test("two of one behaviour in a state can be tuned apart", () => {
  const twins = doing(guns.single({ windUp: 1, meanDelay: 1 }), guns.single({ windUp: 1, meanDelay: 1 }));
  const { shots } = fly(place(twins, { tune: { bulletSpeed: 50, "act.single2.bulletSpeed": 90 } }), {
    seconds: 1.5,
  });
  expect(shots.map(({ bullets }) => Math.round(bullets[0].speed)).sort()).toEqual([50, 90]);
});

test("a mind can be inspected for what it plans", () => {
  const kind = doing(moves.patrol(), guns.single({ windUp: 1, meanDelay: 1, deviation: 0 }));
  const [route, gun] = inspect(kind.mind, fly(place(kind), { seconds: 0.25 }).world.enemies[0]);
  expect(route.waypoints).toHaveLength(4);
  expect(gun.nextVolley).toBeCloseTo(0.75);
});

test("ramming costs the player health, but a ground unit is flown over", () => {
  const player = { x: 120, y: 200 };
  const lost = (entry) => {
    const { hp, maxHp } = fly(place(dummy("block", entry), player), { player, seconds: 1 }).world.player;
    return maxHp - hp;
  };
  expect([{}, { layer: "land" }].map(lost)).toEqual([1, 0]);
});

test("skill passes 1 late in Endless, but a parameter never passes its limits", () => {
  expect(resolveParameter(pxPerSecond(60, "Speed", { max: 200 }), [100, 150], 5)).toBe(200);
});
