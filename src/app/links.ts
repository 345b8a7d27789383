import { takeLink } from "../platform/links.ts";
import type { Game } from "./game.ts";
import { sortieFor } from "./sortie.ts";
import type { State } from "./state.ts";

/** Does what the address asks, now and later: a link that differs only after `#` does not load the page again. */
export function followLinks(state: State, game: Game): void {
  function follow(): void {
    const link = takeLink();
    if (!link) return;
    game.pause();
    if (link.type === "challenge") state.change({ challenge: link.challenge });
    else if (link.type === "wave") state.change({ waveCode: link.code });
    else if (link.type === "damaged") state.change({ notice: link.message });
    else game.request(sortieFor(link.mode));
  }
  follow();
  addEventListener("hashchange", follow);
}
