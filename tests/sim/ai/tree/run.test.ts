import fc from "fast-check";
import { createGame } from "softkey-squadron";
import {
  attack,
  behaviour,
  boss,
  condition,
  fly,
  guns,
  inPhases,
  isMedic,
  moves,
  on,
  onParts,
  patterns,
  place,
  readPack,
  traits,
  tree,
  when,
  withoutPart,
  withPart,
} from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";
import {
  allTunablesOf,
  buildPack,
  describeKind,
  inspect,
  inspectTrees,
  PACK_LIMITS,
} from "../../../../src/sim/tooling.ts";
import { doing, withMind } from "../helpers.ts";
import { inTicks, ticksLong } from "./helpers.ts";

const { selector, sequence, parallel, branch, during, until } = tree;
const OFTEN = { meanDelay: 0.3, deviation: 0 };

const coward = doing(
  selector(
    sequence(
      when.healthBelow(),
      branch({ name: "run", tell: "flee", engaged: true }, moves.flee({ speed: 40 })),
    ),
    parallel(moves.sway({ swing: 0 }), guns.fan(OFTEN)),
  ),
);

describe("a named branch", () => {
  test("is the enemy's state while it runs, and shows its tell", () => {
    const flight = fly(place(coward, { hp: 55 }), { fire: true, seconds: 2, ghost: true });
    expect(flight.enemy().states).toEqual(["act", "run"]);
    expect(flight.enemy().tells).toEqual(["flee"]);
    expect(flight.enemy().firstIn("run").hp).toBeLessThanOrEqual(50);
    expect(flight.world.enemies[0].engaged).toBe(true);
  });

  test("leaves its state's exits, and their clock, as they were", () => {
    const steps = sequence(during(ticksLong(10), moves.sway()), branch("late", moves.sway()));
    const kind = withMind({
      states: { a: { does: [steps], exits: [on(when.after({ seconds: 0.5 }), "b")] }, b: {} },
    });
    const track = fly(place(kind), { seconds: 1 }).enemy();
    expect(track.states).toEqual(["a", "late", "b"]);
    expect(track.firstIn("b").seconds).toBeCloseTo(0.5, 1);
  });

  test("may not take the name of another state", () => {
    const states = { a: { does: [branch("b", moves.sway())] }, b: {} };
    expect(() => withMind({ states })).toThrow('State "a" has a branch "b", but state "b" uses that name');
  });
});

test("the timeline prints each change of the running branch", () => {
  const lines = fly(place(coward, { hp: 55 }), { fire: true, seconds: 2, ghost: true }).timeline();
  expect(lines.match(/ran .*/g)).toEqual([
    "ran selector > parallel > (sway, fan)",
    'ran selector > sequence > "run" > flee',
  ]);
});

test("a flight warns of a step that can never come, and tells of a gun that its tree cut short", () => {
  expect(fly(place(doing(sequence(moves.sway(), guns.fan()))), { seconds: 0 }).warnings).toEqual([
    "subject.act.fan never runs, since act.sway never succeeds: end it with tree.during or tree.until, or run both with tree.parallel",
  ]);
  const hasty = doing(sequence(during({ seconds: 0.2 }, guns.fan({ meanDelay: 9 })), moves.sway()));
  const flight = fly(place(hasty), { seconds: 1 });
  expect(flight.warnings).toEqual([]);
  expect(flight.timeline()).toContain("it turned to something else before its gun's delay was over");
});

test("leaves and decorators have sliders and tune names, and their values are checked", () => {
  const names = allTunablesOf(coward).flatMap((each) => each.names);
  expect(names).toEqual(
    expect.arrayContaining(["act.run.flee.speed", "run.flee.speed", "flee.speed", "act.fan.bullets"]),
  );
  const tune = { "run.flee.speed": 100, threshold: 1 };
  expect(fly(place(coward, { tune }), { seconds: 0.3 }).enemy().topSpeed).toBeCloseTo(100);
  const paused = doing(sequence(tree.wait(), branch("go", moves.fall())));
  expect(
    fly(place(paused, { tune: { "wait.seconds": 0.25 } }), { seconds: 1 })
      .enemy()
      .firstIn("go").seconds,
  ).toBeCloseTo(0.25, 1);
  expect(() => doing(selector(moves.flee({ sped: 1 })))).toThrow("subject.act.flee.sped: unknown field");
});

test("it can be looked into as it runs", () => {
  const [self] = fly(place(coward), { seconds: 0.1 }).world.enemies;
  const text = ({ node, status, children }) =>
    `${node.name}:${status}${children.length ? `(${children.map(text)})` : ""}`;
  expect(inspectTrees(coward.mind, self).map(text)).toEqual([
    "selector:running(sequence:failure(healthBelow:failure,branch:idle(flee:idle)),parallel:running(sway:running,fan:running))",
  ]);
  expect(inspect(coward.mind, self)).toEqual([{ nextVolley: expect.any(Number) }]);
});

test("each step makes for its own goal before it can have arrived", () => {
  const to = (x) =>
    until(
      when.arrived(),
      moves.station(() => ({ x, y: 80 }), { speed: 200 }),
    );
  const xs = fly(place(doing(sequence(to(40), to(200), moves.fall()))), { seconds: 2 })
    .enemy()
    .path.map(({ x }) => x);
  expect([Math.min(...xs), Math.max(...xs)]).toEqual([expect.closeTo(40, -0.7), expect.closeTo(200, -0.7)]);
});

test("a gun that is interrupted again and again keeps its countdown, and fires", () => {
  const flickering = sequence(
    during(ticksLong(10), guns.single({ meanDelay: 1, deviation: 0 })),
    tree.wait(ticksLong(10)),
  );
  expect(fly(place(doing(flickering)), { seconds: 5, ghost: true }).shots.length).toBeGreaterThan(1);
});

test.each([
  [
    "pattern",
    guns.pattern(patterns.pattern([patterns.ring(4), patterns.wait(0.5), patterns.ring(4)]), { once: true }),
    0.5,
  ],
  ["beam", guns.beam({ once: true, windUp: 0.5, duration: 0.5 }), 1],
])("a %s that fires once succeeds when it is over", (_, gun, seconds) => {
  const track = fly(place(doing(sequence(gun, branch("done", moves.fall())))), {
    seconds: 2,
    ghost: true,
  }).enemy();
  expect(track.firstIn("done").seconds).toBeCloseTo(seconds, 0.8);
});

test("a medic is one only while the branch that heals runs", () => {
  const kind = doing(selector(sequence(inTicks(10), moves.heal()), moves.sway()));
  const healsAt = (seconds) => {
    const { world } = fly(place(kind), { seconds });
    return isMedic(world.enemies[0], world);
  };
  expect([healsAt(0.1), healsAt(0.5)]).toEqual([false, true]);
});

test("a tree may look at every enemy while its own, or its leader, is still being spawned", () => {
  const anyMedic = condition({
    name: "anyMedic",
    update: (_self, world) => world.enemies.some((each) => isMedic(each, world)),
  });
  const wary = selector(sequence(anyMedic(), moves.flee()), moves.fall());
  const follower = withMind({ states: { follow: { does: [wary] } } }, { name: "follower" });
  const leader = withMind({ habits: [guns.escort("follower", { escorts: 1 }), wary], states: { lead: {} } });
  const { enemies } = fly(place(leader), { kinds: [follower], seconds: 0.5 });
  expect(enemies.map(({ topSpeed }) => topSpeed > 0)).toEqual([true, true]);
});

test("what is running is exited when the enemy is shot down", () => {
  const exits = [];
  const leaf = behaviour({ name: "leaf", update() {}, exit: ({ hp }) => exits.push(hp <= 0) });
  fly(place(doing(selector(leaf())), { hp: 1 }), { fire: true, seconds: 3 });
  expect(exits).toEqual([true]);
});

describe("on a boss", () => {
  const body = { name: "heron", hp: 500, size: [60, 20], mounts: [{ kind: "radar", x: 20, y: 0 }] };
  const gunsFired = (does, options) => {
    const kinds = [boss({ ...body, attacks: [attack({ name: "one", title: "One", ...does })] })];
    return fly(place(kinds[0], options), { seconds: 2, ghost: true }).shots;
  };

  test("a tree can be tied to parts, inside or out", () => {
    const fired = gunsFired({
      does: [onParts("radar", selector(guns.ring(OFTEN))), withPart("radar", parallel(guns.fan(OFTEN)))],
    });
    expect(new Set(fired.map(({ gun, x }) => `${gun} ${x}`))).toEqual(new Set(["ring 140", "fan 120"]));
  });

  test("a step that lacks its part does not hold up the next", () => {
    const fired = gunsFired({
      does: [sequence(withoutPart("radar", guns.beam({ once: true })), guns.fan(OFTEN))],
    });
    expect(new Set(fired.map(({ gun }) => gun))).toEqual(new Set(["fan"]));
  });

  test("a behaviour of another phase is passed over", () => {
    const [early, late] = [inPhases([1], guns.fan(OFTEN)), inPhases([2], guns.ring(OFTEN))];
    for (const root of [selector(late, early), parallel(late, early)])
      expect(new Set(gunsFired({ does: [root] }).map(({ gun }) => gun))).toEqual(new Set(["fan"]));
  });

  test("leaves take their attack's name", () => {
    const mind = { states: { fire: { does: [selector(guns.ring(OFTEN))] } } };
    expect(gunsFired({ mind }, { tune: { "one.fire.ring.bullets": 5 } })[0].bullets).toHaveLength(5);
  });
});

/** Any tree, over the leaves given. */
const anyTree = (leaves) =>
  fc.letrec((tie) => {
    const child = fc.oneof(
      { maxDepth: 3, depthIdentifier: "tree" },
      fc.constantFrom(...leaves),
      tie("tree"),
      tie("tree"),
    );
    const list = fc.array(child, { minLength: 1, maxLength: 3 });
    return {
      tree: fc.oneof(
        fc
          .tuple(fc.constantFrom(selector, sequence, parallel), list)
          .map(([make, children]) => make(...children)),
        fc
          .tuple(fc.constantFrom(tree.loop, tree.invert, tree.optional, tree.once), child)
          .map(([make, one]) => make(one)),
        fc
          .tuple(fc.constantFrom(during, tree.timeout, tree.cooldown), child)
          .map(([make, one]) => make(ticksLong(4), one)),
        fc
          .tuple(fc.constantFrom(tree.repeat, tree.retry), child)
          .map(([make, one]) => make({ times: 2 }, one)),
        fc.tuple(child, child).map((children) => until(...children)),
      ),
    };
  }).tree;

test("in any tree, a behaviour acts only between its enter and its exit, and at most once a tick", () => {
  const faults = [];
  const open = new Set();
  const watched = (ticks, ending) =>
    behaviour({
      name: "watched",
      enter() {
        const memory = { actedAt: -1 };
        open.add(memory);
        return memory;
      },
      update({ age }, _world, _params, memory) {
        if (!open.has(memory) || memory.actedAt === age) faults.push("update");
        memory.actedAt = age;
      },
      exit: (_self, _world, _params, memory) => open.delete(memory) || faults.push("exit"),
      status: ending && (({ stateAge }) => (stateAge < ticks ? "running" : ending)),
    })();
  const leaves = [
    watched(),
    watched(0, "success"),
    watched(3, "success"),
    watched(2, "failure"),
    inTicks(5, 12),
    when.byChance({ rate: 10 }),
  ];
  const property = fc.property(anyTree(leaves), (root) => {
    fly(place(withMind({ states: { a: { does: [root], exits: [on(inTicks(25), "b")] }, b: {} } })), {
      seconds: 0.5,
    });
    expect([faults, open.size]).toEqual([[], 0]);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("any tree plays on the same from a JSON copy of the world, and from a pack", () => {
  const leaves = [
    moves.sway(),
    moves.tracker(),
    guns.fan(OFTEN),
    traits.guard(),
    tree.wait(ticksLong(5)),
    when.after(ticksLong(7)),
    when.byChance({ rate: 10 }),
  ];
  const scene = { name: "one", squadrons: [{ at: 0, enemy: "subject" }] };
  function flown(kinds, copy) {
    const { createWorld, step } = createGame({ kinds });
    let world = createWorld({ seed: 1, level: "normal", scene });
    for (let tick = 0; tick < 60; tick++) {
      step(world, { dx: 0, dy: 0, fire: false, bomb: false });
      if (copy && tick % 7 === 0) world = JSON.parse(JSON.stringify(world));
    }
    return JSON.stringify([world.enemies, world.bullets]);
  }
  const property = fc.property(anyTree(leaves), (root) => {
    const kind = doing(parallel(moves.fall(), tree.loop(branch("named", root))));
    const { kinds } = readPack(JSON.stringify({ name: "trees", enemies: [describeKind(kind)] }));
    expect(flown(kinds, true)).toBe(flown([kind], false));
  });
  fc.assert(property, { seed: 2, numRuns: 30 });
});

describe("a pack is refused for", () => {
  const withTree = (root) => () =>
    buildPack({
      name: "trees",
      enemies: [{ name: "moth", hp: 1, size: [8, 8], mind: { states: { a: { does: [root] } } } }],
    });
  const sway = { use: "moves.sway" };
  const nested = (levels) => (levels === 1 ? sway : { use: "tree.loop", children: [nested(levels - 1)] });
  const wide = (child) => ({ use: "tree.parallel", children: Array(8).fill(child) });

  test.each([
    ["depth", nested(PACK_LIMITS.treeDepth + 1), "enemies[0]: a.loop is 11 levels deep, and the limit is 10"],
    ["size", wide(wide(sway)), "enemies[0]: its trees have 73 nodes, and the limit is 64"],
    ["a missing child", { use: "tree.until", children: [sway] }, /does\[0\].children: expected a list of 2/],
    ["an exit in a tree", wide({ use: "when.after", to: "a" }), /children\[0\].to: unknown field/],
    ["children of a leaf", { ...sway, children: [] }, /does\[0\].children: unknown field/],
    [
      "a branch with no name",
      { use: "tree.branch", children: [sway] },
      /does\[0\].name: this field is required/,
    ],
  ])("%s", (_, root, message) => {
    expect(withTree(root)).toThrow(message);
  });
});
