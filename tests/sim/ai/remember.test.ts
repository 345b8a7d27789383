import { at, fly, line, moves, on, place, traits, wave, when } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { BUILT_IN } from "../../../src/sim/internal.ts";
import { describeKind, openPack, PACK_VERSION } from "../../../src/sim/tooling.ts";
import { darting, withMind } from "./helpers.ts";

const watcher = (...habits) => withMind({ habits, states: { watch: { does: [moves.sway({ swing: 0 })] } } });
const THREE = wave("three", [at(0, line({ enemy: "subject", count: 3 }))]);

test("a side counts once a second however many watch, and gives way to the other", () => {
  const kinds = [watcher(traits.remember({ what: "left" }), traits.remember({ what: "right" }))];
  const player = darting({ x: 110, y: 380 }, 5.5, { x: 130, y: 380 });
  const notesAt = (seconds) => fly(THREE, { kinds, player, seconds, ghost: true }).world.runBoards.notes;
  expect([notesAt(5.2), notesAt(7.2)]).toMatchObject([
    { left: 5, right: 0 },
    { left: 3, right: 2 },
  ]);
});

test("each of the player's hits counts once on each board", () => {
  const hits = (board) => traits.remember({ what: "hits", board });
  const kind = watcher(hits("enemy"), hits("lasting"));
  const placed = [place(kind, { x: 30 }), place(kind, { x: 210 }), place("gnat", { x: 120, y: 300 })];
  const { world } = fly(placed, { player: { x: 120, y: 330 }, seconds: 2 });
  expect(world.player.hits).toBe(1);
  const boards = [world.lasting, ...world.enemies.slice(0, 2).map((enemy) => enemy.boards)];
  expect(boards.map(({ notes }) => notes.hits)).toEqual([1, 1, 1]);
});

test("an enemy leaves a state on its third visit", () => {
  const visits = { what: "visits", board: "enemy" };
  const back = (to) => on(when.after({ seconds: 0.2 }), to);
  const states = {
    look: {
      does: [traits.remember(visits)],
      exits: [on(when.remembers({ ...visits, times: 3 }), "bored"), back("rest")],
    },
    rest: { exits: [back("look")] },
    bored: {},
  };
  expect(
    fly(place(withMind({ states })), { seconds: 2 })
      .enemy()
      .states.join(" "),
  ).toBe("look rest look rest look bored");
});

test("one that was shot down comes back angry in the next run, as code and from a pack", () => {
  const board = "lasting";
  const written = withMind(
    {
      habits: [traits.remember({ board })],
      states: { calm: { exits: [on(when.remembers({ board }), "angry")] }, angry: {} },
    },
    { hp: 2, stay: 30 },
  );
  const pack = { version: PACK_VERSION, name: "grudge", enemies: [describeKind(written)], waves: [] };
  const [packed] = openPack(JSON.parse(JSON.stringify(pack)), BUILT_IN).kinds;
  for (const kind of [written, packed]) {
    const spared = fly(place(kind), { seconds: 2 });
    const shot = fly(place(kind), { seconds: 2, fire: true });
    const stateAfter = ({ world: { lasting } }) =>
      fly(place(kind), { seconds: 1, lasting }).enemy().states.at(-1);
    expect([spared, shot].map(stateAfter)).toEqual(["calm", "angry"]);
  }
});

test("a choice that there is not is refused by name", () => {
  expect(() => traits.remember({ what: "wins" })).toThrow(/^remember.what: expected one of losses, hits/);
  expect(() => when.remembers({ board: "rival" })).toThrow(/^remembers.board: expected one of enemy, squad/);
});
