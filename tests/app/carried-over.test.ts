/** A run that release 0.1.0 left suspended. */
import { expect, test } from "vitest";
import { haulNote, heldNote } from "../../src/career/medal-notes.ts";
import { NOTHING_EARNED } from "../../src/save/save.ts";
import { createDevice, KEY, VERSION_2 } from "../save/device.ts";
import { startGame } from "./tab.ts";

async function continueOn(device) {
  const game = await startGame(device);
  game.restore(game.store.save.runs[0]);
  return game;
}

test("a medal that it had won is not said to be an old one, since it may have been a first", async () => {
  const device = createDevice({ [KEY]: VERSION_2 });
  (await continueOn(device)).leave();
  const { world, earned } = (await continueOn(device)).run;
  const notes = (earned) => [heldNote("survivor", world.cleared[0], earned), haulNote(1, earned)];
  expect(notes(earned)).toEqual(["Won.", "Medals in this run: 1."]);
  expect(notes(NOTHING_EARNED)).toEqual(["Won again.", "Medals in this run: 1. New: 0."]);
});
