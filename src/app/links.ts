import { computed } from "@preact/signals";
import { keepOffer, onLink } from "../platform/links.ts";
import type { GameFlow } from "./flow.ts";
import { optionsForMode } from "./run-options.ts";
import type { State } from "./state.ts";

const WAVE_WAITS = "A wave has arrived. It opens in the lab when you leave this run.";

/** Does what each link asks. A run in progress is paused and kept. */
export function followLinks(state: State, game: GameFlow): void {
  onLink((link) => {
    game.pause();
    if (link.type === "challenge") state.change({ challenge: link.challenge });
    else if (link.type === "lab") state.change({ lab: link, notice: state.value.run && WAVE_WAITS });
    else if (link.type === "damaged") state.change({ notice: link.message });
    else game.request(optionsForMode(link.mode));
  });
  computed(() => state.value.challenge).subscribe(keepOffer);
}
