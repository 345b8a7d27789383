import { nemesisOf } from "softkey-squadron";
import { expect, test } from "vitest";
import { close } from "../../src/app/run-storage.ts";
import { NO_ROOM_FOR_NEMESIS } from "../../src/save/local-save.ts";
import { KEPT_NEMESES, nemesesIn } from "../../src/save/nemeses.ts";
import { readSave } from "../../src/save/read-save.ts";
import { exportCode, exportFile } from "../../src/save/transfer.ts";
import { range } from "../../src/sim/internal.ts";
import { inEnglish } from "../../src/sim/message.ts";
import { createDevice, runOf } from "./device.ts";
import { bredWorld } from "./races.ts";

const WORLD = bredWorld(2, { alert: 3 });
const PACK = nemesisOf(WORLD);
const OWN = { name: PACK.name, pack: JSON.stringify(PACK) };

const end = (store, startedAt, world = WORLD) =>
  close(store, { ...runOf(world, { startedAt }), trail: undefined }, true);
const times = ({ save }) => nemesesIn(save).map(({ nemesis }) => nemesis.at);

test("the last few are kept, and the player's own waves stay, even one of the same name", async () => {
  const device = createDevice();
  const store = await device.open();
  store.update((save) => ({ ...save, waves: [OWN] }));
  for (const index of range(KEPT_NEMESES + 2)) end(store, index + 1);
  const after = await device.restart();
  expect(times(after)).toEqual(range(KEPT_NEMESES).map((index) => KEPT_NEMESES + 2 - index));
  expect(after.save.waves).toContainEqual(OWN);
  const [{ pack, nemesis }] = nemesesIn(after.save);
  expect(JSON.parse(pack)).toEqual({
    ...PACK,
    stages: [{ ...PACK.stages[0], landscape: expect.any(String) }],
  });
  expect(nemesis).toMatchObject({ title: PACK.name, alert: 3, round: 2, won: false });
});

test("two tabs keep one each, and a run that ends in both keeps that of its later round", async () => {
  const device = createDevice();
  const [left, right] = [await device.open(), await device.open()];
  end(left, 1);
  end(right, 2, bredWorld(3, { alert: 3 }));
  end(left, 2);
  const { save } = await device.restart();
  expect(nemesesIn(save).map(({ nemesis }) => [nemesis.at, nemesis.round])).toEqual([
    [2, 3],
    [1, 2],
  ]);
});

test.each([
  ["a file", exportFile],
  ["a code", exportCode],
])("an import from %s loses none of either device's, and adds none twice", async (_, exported) => {
  const [ours, theirs] = [await createDevice().open(), await createDevice().open()];
  for (const index of range(KEPT_NEMESES)) end(ours, index + 10);
  end(theirs, 1);
  theirs.update((save) => ({ ...save, waves: [OWN, ...save.waves] }));
  for (const _ of range(2)) await ours.importFrom(await exported(theirs.save));
  expect([times(ours).length, times(ours).at(-1)]).toEqual([KEPT_NEMESES + 1, 1]);
  expect(ours.save.waves).toContainEqual(OWN);
});

test("with no room for a nemesis the score is still saved, the player is told, and it is saved once there is room", async () => {
  const device = Object.assign(createDevice(), { quota: 2500, isArchiveFull: true });
  const store = await device.open();
  end(store, 1);
  await device.settle();
  expect(store.takeWarnings()).toEqual([NO_ROOM_FOR_NEMESIS]);
  expect(readSave([...device.items.values()][0]).save).toMatchObject({
    scores: [{ points: 5000 }],
    waves: [],
  });
  device.isArchiveFull = false;
  store.update((save) => save);
  expect(times(await device.restart())).toEqual([1]);
});

test("one that is damaged costs only itself", async () => {
  const store = await createDevice().open();
  for (const at of [1, 2]) end(store, at);
  const { save, problem } = readSave(
    JSON.stringify(store.save).replace('"round":2,"won"', '"round":"two","won"'),
  );
  expect(inEnglish(problem)).toContain("waves.0.nemesis.round");
  expect([times({ save }), save.scores.length]).toEqual([[1], 2]);
});
