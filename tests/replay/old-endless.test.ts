/** Endless was another game in both releases. All that was stored of it, or sent, still opens. */
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { expect, test } from "vitest";
import { optionsForChallenge } from "../../src/app/run-options.ts";
import { bestOn } from "../../src/career/boards.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { readLink } from "../../src/platform/links.ts";
import { readReplayFile } from "../../src/replay/file.ts";
import { verdictOn } from "../../src/replay/verify.ts";
import { withRunEnded } from "../../src/save/runs.ts";
import { range } from "../../src/sim/internal.ts";
import { startGame } from "../app/tab.ts";
import { createDevice, KEY, VERSION_1, VERSION_2 } from "../save/device.ts";

const { challenge, replay, run } = JSON.parse(
  readFileSync(new URL("../fixtures/endless-2.json", import.meta.url), "utf8"),
);
const BOARD = { mode: "endless", level: "easy", date: null };
const FIRST = JSON.parse(VERSION_1);
const SECOND = JSON.parse(VERSION_2);

test("full boards of both releases are kept whole, apart from today's", async () => {
  const { earlier: _, ...score } = SECOND.scores[1];
  const ten = (more, from) =>
    range(10).map((index) => ({ ...score, ...more, points: from + index, at: from + index }));
  const [stored, ...archived] = ten({}, 200);
  const device = createDevice({
    [KEY]: JSON.stringify({ ...SECOND, scores: [...ten({ earlier: true }, 100), stored] }),
  });
  const old = await openDB(device.database, 1, {
    upgrade(empty) {
      for (const table of ["scores", "waves", "replays", "aside"])
        empty.createObjectStore(table, { autoIncrement: true }).createIndex("id", "id");
    },
  });
  for (const row of archived)
    await old.add("scores", { id: `endless easy null ${row.points} ${row.at}`, row });
  old.close();
  await device.open();
  const { save } = await device.restart();
  expect(save.scores).toHaveLength(20);
  expect([undefined, true, 2].map((earlier) => bestOn(save, { ...BOARD, earlier }))).toEqual([0, 109, 209]);
});

test.each([
  [
    1,
    { ...FIRST, run: { ...FIRST.run, checkpoint: { ...FIRST.run.checkpoint, mode: "endless", stage: 7 } } },
    true,
  ],
  [2, { ...SECOND, run }, 2],
])("a suspended run of save %d goes on as a race, or ends on its old board", async (_, save, earlier) => {
  const game = await startGame(createDevice({ [KEY]: JSON.stringify(save) }));
  const [kept] = game.store.save.runs;
  const { score, stage } = save.run.checkpoint;
  expect(withRunEnded(game.store.save, kept).scores).toContainEqual(
    expect.objectContaining({ points: score, earlier }),
  );
  game.restore(kept);
  expect(game.run.world).toMatchObject({ mode: "endless", score, stage });
  game.fly(({ player }) => player.upgrades.length > 0, createPilot("expert", 1));
  expect([game.run.world.status, game.store.takeWarnings()]).toEqual(["playing", []]);
});

test("a replay opens, and is not called false", async () => {
  expect(verdictOn(await readReplayFile(new Blob([replay]))).type).toBe("otherRules");
});

test.each([
  ["https://example.test/?challenge=endless-hard-90210-123450-e66ibc", 90210],
  [challenge, run.checkpoint.seed],
])("a challenge is flown", async (link, seed) => {
  const game = await startGame(createDevice());
  game.start(optionsForChallenge(readLink(link).challenge));
  game.fly(600);
  expect(game.run.world).toMatchObject({ mode: "endless", seed, tick: 600, race: { alert: 1 } });
});
