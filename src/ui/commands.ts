/** Keys, a gamepad and the phone's back button work the menus by pressing the same buttons as a finger does. */
import { isInPlay } from "../app/state.ts";
import { type Command, isDirection } from "../input/stick.ts";
import type { App } from "./context.ts";
import { highlighted, moveHighlight } from "./kit/focus.ts";

const backKey = (): HTMLElement | null => document.querySelector("[data-back]");

export function runCommand(command: Command, { state, game, audio }: App): void {
  audio.wake();
  if (isDirection(command)) {
    if (moveHighlight(command)) audio.click("move");
  } else if (command === "back") backKey()?.click();
  else if (command === "pause" && state.value.phase === "paused") game.resume();
  else highlighted()?.click();
}

/** The back button only ever leads outwards: from flight to the pause, and from there to the title. */
export function goBack({ state, game }: App): void {
  const { phase } = state.value;
  if (isInPlay(phase)) game.pause();
  else if (phase === "paused" && backKey()?.dataset.back === "0") game.quit();
  else backKey()?.click();
}
