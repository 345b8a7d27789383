/** What release 0.1.0 made. Its rules are version 1. */
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { expect, test } from "vitest";
import { readLink } from "../../src/platform/links.ts";
import { readReplayFile } from "../../src/replay/file.ts";
import { verdictOn } from "../../src/replay/verify.ts";
import { withRunEnded } from "../../src/save/runs.ts";
import { createDevice, KEY } from "../save/device.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const REPLAY = fixture("replay-1.json");
const { ghost, terms } = JSON.parse(REPLAY);

test("its replay opens, and is not called false for playing out differently now", async () => {
  const replay = await readReplayFile(new Blob([REPLAY]));
  expect(replay).toMatchObject({ rules: 1, ghost, terms: { lineup: { waveThreats: terms.lineup.notes } } });
  expect(verdictOn(replay).type).toBe("otherRules");
});

test("its challenge opens", () => {
  expect(readLink(fixture("challenge-2.txt").trim()).challenge).toMatchObject({
    rules: 1,
    score: ghost.score,
    plane: "needle",
    lineup: { waveThreats: terms.lineup.notes },
    ghost: { ticks: ghost.ticks },
  });
});

test("its suspended run goes on from its wave, or ends with its replay", async () => {
  const text = fixture("save-2-in-flight.json");
  const { checkpoint, exact } = JSON.parse(text).run;
  const store = await createDevice({ [KEY]: text }).open();
  expect(store.resume()).toMatchObject({ score: checkpoint.score, progress: { wave: checkpoint.wave } });
  const { replays } = withRunEnded(store.save, store.save.runs[0]);
  expect(replays).toMatchObject([{ ...exact.flown, rules: 1, left: true }]);
  expect(store.takeWarnings()).toEqual([]);
});

test("the replays in its archive are read, and its own tabs are then shut out", async () => {
  const device = createDevice();
  const { format: _, version: __, checksum: ___, ...row } = JSON.parse(REPLAY);
  const old = await openDB(device.database, 1, {
    upgrade(empty) {
      for (const table of ["scores", "waves", "replays", "aside"])
        empty.createObjectStore(table, { autoIncrement: true }).createIndex("id", "id");
    },
  });
  await old.add("replays", { id: "mission ace 2", row });
  old.close();
  const store = await device.open();
  expect([store.save.replays, store.takeWarnings()]).toEqual([
    [await readReplayFile(new Blob([REPLAY]))],
    [],
  ]);
  await expect(openDB(device.database, 1)).rejects.toMatchObject({ name: "VersionError" });
});
