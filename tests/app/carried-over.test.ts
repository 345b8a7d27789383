/** A run that release 0.1.0 left suspended. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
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

describe("one that was lost, and waits for a continue", () => {
  const save = JSON.parse(
    readFileSync(new URL("../fixtures/save-2-in-flight.json", import.meta.url), "utf8"),
  );
  save.run.checkpoint.lives = 0;

  /** It is opened twice, so the second time its world is one that this release has stored. */
  async function offer() {
    const device = createDevice({ [KEY]: JSON.stringify(save) });
    (await continueOn(device)).quit();
    const game = await continueOn(device);
    expect(game.state.value.phase).toBe("continueOffer");
    return game;
  }

  test("keeps its replay if it ends there", async () => {
    const game = await offer();
    game.giveUp();
    expect(game.store.save.replays).toMatchObject([{ ...save.run.exact.flown, rules: 1 }]);
  });

  test("says that it has no replay if it goes on, and leaves none", async () => {
    const game = await offer();
    game.useContinue();
    expect(game.state.value.notice).toBe("The run goes on, but will have no replay.");
    game.fly(() => false);
    game.giveUp();
    expect(game.store.save.replays).toEqual([]);
  });
});
