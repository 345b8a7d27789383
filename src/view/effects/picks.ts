/** What follows a pick: the cards turn away, and the icon drops into the plane. */
import { CARD, lerp, type Offer, TURN, ticks, UPGRADE_RULES } from "../../sim/internal.ts";
import { CYAN, glow, STEEL, WHITE } from "../gl/paint.ts";
import { drawTile } from "../hud/build.ts";
import { drawBlank } from "../hud/draft.ts";
import { easeOut } from "./particles.ts";
import { createPool, type Pool, type Timed } from "./pool.ts";

export interface Pick extends Timed {
  offers: Offer[];
  taken?: Offer;
}

export const PICK_TICKS = ticks(0.9);
const TURN_TICKS = 10;
/** How far above the plane the icon hangs, in px, and the ticks that it then takes to drop in. */
const HOVER = 34;
const DROP_TICKS = 10;
const SPARKS = 10;

export const createPicks = (): Pool<Pick> =>
  createPool<Pick>(
    1,
    { born: 0, life: 0, offers: [] },
    ({ batch, plane, display }, { offers, taken, life }, age) => {
      const card = taken as Offer;
      const width = 2 * Math.round((CARD.width / 2) * (1 - age / TURN_TICKS));
      if (width > 2)
        for (const offer of offers) drawBlank(batch, offer, width, offer.name === card.name ? WHITE : STEEL);
      const risen = easeOut(Math.min(1, age / TURN_TICKS));
      const dropped = Math.max(0, 1 - (life - age) / DROP_TICKS);
      const x = lerp(card.x, plane.x, risen);
      const y = lerp(card.y, plane.y, risen) - HOVER * (1 - dropped * dropped);
      for (let spark = 0; spark < SPARKS && !display.calm; spark++) {
        const angle = (TURN * spark) / SPARKS + age / 14;
        const reach = lerp(58, 4, age / life);
        batch.arc(x, y, reach, reach + 3, glow(CYAN), angle, angle + 0.3);
      }
      drawTile(batch, UPGRADE_RULES[card.name].icon, x, y, dropped > 0.3 ? 1 : 2, CYAN);
    },
  );
