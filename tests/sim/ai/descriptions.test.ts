/** A misspelt field must not pass unseen, and leave an enemy to do something else. */
import { boss, gun, guns, minds, moves, patterns } from "softkey-squadron/ai";
import { expect, test } from "vitest";

const MINDS = {
  patroller: { route: moves.patrol(), gun: guns.single() },
  hunter: { patrol: [], chase: [], attack: [] },
  wanderer: { gun: guns.single() },
  flock: { wheel: [], mass: [] },
  formation: {},
  shieldBearer: { guard: [], exposed: [] },
  leader: { wingmate: "wingmate" },
  wingmate: { aimed: guns.single(), straight: guns.single() },
  commander: { arrive: [], tactics: {} },
  follower: { arrive: [], tactics: {} },
};

test("every ready-made mind takes a list of behaviours, or is tried below", () => {
  expect(Object.keys(minds).sort()).toEqual([...Object.keys(MINDS), "coward", "turret"].sort());
});

test.each(Object.entries(MINDS))("minds.%s names a stray field, and a missing one", (name, least) => {
  expect(minds[name](least)).toHaveProperty("states");
  expect(() => minds[name]({ ...least, habbits: [] })).toThrow(`minds.${name}.habbits: unknown field`);
  for (const field of Object.keys(least)) {
    const { [field]: _, ...rest } = least;
    expect(() => minds[name](rest)).toThrow(`minds.${name}.${field}: this field is required`);
  }
});

test("so does a gun of one's own", () => {
  expect(() => gun({ name: "pop", velocities: () => [], params: {} })).toThrow("gun.params: unknown field");
  expect(() => gun({ name: "pop" })).toThrow("gun.velocities: this field is required");
});

test("a boss refuses a mind, which it would never use", () => {
  const heron = { name: "heron", hp: 9, size: [9, 9], attacks: [{ name: "peck", title: "Peck" }] };
  expect(() => boss({ ...heron, mind: minds.turret() })).toThrow("heron.mind: a boss has attacks instead");
});

test("a pattern's turn and drift name a stray field", () => {
  expect(() => patterns.turn({ absolut: 90 })).toThrow(/^turn: expected one of aim, absolute.*"absolut"/);
  expect(() => patterns.drift({ down: 9 })).toThrow("drift.down: unknown field; expected one of x, y");
});
