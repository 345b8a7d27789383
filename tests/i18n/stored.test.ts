/** Nothing that is stored or sent depends on the language that it was made in. */
import { expect, test, vi } from "vitest";
import { challengeFrom, replayOf } from "../../src/app/run-replay.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { challengeLink } from "../../src/platform/links.ts";
import { replayFile } from "../../src/replay/file.ts";
import { exportFile } from "../../src/save/transfer.ts";
import { startGame } from "../app/tab.ts";
import { createDevice } from "../save/device.ts";
import { speak } from "./stub-language.ts";

vi.useFakeTimers({ toFake: ["Date"], now: new Date(2027, 2, 1, 12) });
vi.spyOn(Math, "random").mockReturnValue(0.25);

const contentsOf = async (file) => [file.name, await file.text()];

async function allMadeBy(mode, until) {
  const game = await startGame(createDevice());
  game.start({ mode, level: "normal" });
  game.fly(until, createPilot("regular", 1));
  game.pause();
  const { run, store } = game;
  const suspended = JSON.stringify(store.save);
  game.giveUp();
  return {
    suspended,
    link: challengeLink(challengeFrom(run), "https://example.com/"),
    replay: await contentsOf(replayFile(replayOf(run))),
    backup: await contentsOf(exportFile(store.save)),
  };
}

test.each([
  ["campaign", 1200, /"heard":\["/],
  ["daily", 1200, /"calendar":\{"2027-03-01"/],
  ["arms-race", ({ stage }) => stage === 2, /"nemesis":/],
])("a run of %s leaves the same bytes in any language", async (mode, until, held) => {
  const english = await allMadeBy(mode, until);
  expect(english.backup[1]).toMatch(held);
  // It has other digits, separators and dates.
  speak("ar-EG");
  expect(await allMadeBy(mode, until)).toEqual(english);
});
