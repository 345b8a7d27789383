/** The game's flow in one tab, with no picture or sound. */
import { vi } from "vitest";
import { createGameFlow } from "../../src/app/flow.ts";
import { suspendIfDue } from "../../src/app/run-storage.ts";
import { createState } from "../../src/app/state.ts";
import { reckless } from "../replay/replays.ts";

vi.stubGlobal("location", { search: "" });

const nothing = () => {};

export function gameIn(store) {
  const state = createState();
  let control = reckless;
  const game = createGameFlow({
    state,
    store,
    view: { play: nothing },
    audio: { click: nothing, hear: nothing, playTune: nothing },
    controls: { setTarget: nothing, read: () => control(state.value.run.world) },
  });
  store.update((save) => ({ ...save, settings: { ...save.settings, vibration: false } }));
  return {
    ...game,
    store,
    state,
    get run() {
      return state.value.run;
    },
    /** Flies so many ticks, or until a condition holds, with no countdown. It stops if the run does. */
    fly(until, pilot = reckless) {
      const { world } = state.value.run;
      const last = world.tick + until;
      const isDone = typeof until === "number" ? () => world.tick >= last : () => until(world);
      control = pilot;
      if (state.value.phase === "countdown") state.change({ phase: "flying" });
      while (state.value.phase === "flying" && !isDone()) {
        state.value.playable.advance();
        // In a page, a timer does this.
        suspendIfDue(store, state.value.run);
      }
    },
    leave() {
      game.pause();
      game.quit();
    },
  };
}

export const startGame = async (device) => gameIn(await device.restart());
