import { computed } from "@preact/signals";
import { keepNemesis, keepOffer, type Link, onLink } from "../platform/links.ts";
import { msg } from "../sim/internal.ts";
import type { GameFlow } from "./flow.ts";
import { optionsForMode } from "./run-options.ts";
import type { State } from "./state.ts";

const WAVE_WAITS = msg("A wave has arrived. It opens in the lab when you leave this run.");
const NEMESIS_WAITS = msg("A nemesis has arrived. You can fight it when you leave this run.");

/** Does what a link asks. A run in progress is paused and kept. */
export function followLink(state: State, game: GameFlow, link: Link): void {
  game.pause();
  if (link.type === "challenge") state.change({ challenge: link.challenge });
  else if (link.type === "lab")
    state.change({ lab: link, nemesis: undefined, replay: undefined, notice: state.value.run && WAVE_WAITS });
  else if (link.type === "nemesis")
    state.change({ nemesis: link.code, replay: undefined, notice: state.value.run && NEMESIS_WAITS });
  else if (link.type === "damaged") state.change({ notice: link.message });
  else game.request(optionsForMode(link.mode));
}

/** Follows the link that opened the page, and each that reaches it later. */
export function followLinks(state: State, game: GameFlow): void {
  onLink((link) => followLink(state, game, link));
  computed(() => state.value.challenge).subscribe(keepOffer);
  computed(() => state.value.nemesis).subscribe(keepNemesis);
}
