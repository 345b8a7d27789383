/** What follows a pick: the cards turn away, the icon drops into the plane, and a combination that it makes is named. */
import {
  CARD,
  COMBINATION_RULES,
  type Combination,
  clamp,
  lerp,
  type Offer,
  ticks,
  UPGRADE_RULES,
  WIDTH,
} from "../../sim/internal.ts";
import { TURN } from "../frames.ts";
import { CYAN, GOLD, glow, STEEL, WHITE } from "../gl/paint.ts";
import { drawIcon, drawTile } from "../hud/build.ts";
import { drawBlank } from "../hud/draft.ts";
import { LARGE, SMALL, widthOf, writeCentred } from "../hud/text.ts";
import { drawBand } from "../hud/widgets.ts";
import { easeOut } from "./particles.ts";
import { createPool, type Pool, type Timed } from "./pool.ts";

export interface Pick extends Timed {
  offers: Offer[];
  taken?: Offer;
}

export interface Formed extends Timed {
  name?: Combination;
}

export const PICK_TICKS = ticks(0.9);
const FORMED_TICKS = ticks(2.8);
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

/** Between the two rows that cards land on, so the plane is clear of it on either. */
const BAND = { middle: 230, height: 48, openTicks: 8 };
/** The upgrades meet as the fanfare begins. */
const MEET_TICKS = ticks(0.55);

/** A card may make two combinations, and the second waits its turn. */
export function addFormed(formed: Pool<Formed>, now: number, name: Combination): void {
  const born = Math.max(now, ...formed.items.map((each) => each.born + each.life));
  formed.add({ born, life: FORMED_TICKS, name });
}

export const createFormed = (): Pool<Formed> =>
  createPool<Formed>(2, { born: 0, life: 0 }, ({ batch, display }, { name, life }, age) => {
    const { title, summary, icon, needs } = COMBINATION_RULES[name as Combination];
    const { middle, height, openTicks } = BAND;
    const open = clamp(Math.min(age, life - age) / openTicks, 0, 1);
    drawBand(batch, middle, height * open, GOLD);
    if (open < 1) return;
    if (age < MEET_TICKS) {
      const apart = display.calm ? 36 : 140 * (1 - (age / MEET_TICKS) ** 2);
      needs.forEach((need, index) => {
        drawTile(
          batch,
          UPGRADE_RULES[need].icon,
          WIDTH / 2 + apart * (index - (needs.length - 1) / 2),
          middle,
          2,
          CYAN,
        );
      });
      return;
    }
    const text = title.toUpperCase();
    const burst = easeOut(Math.min(1, (age - MEET_TICKS) / 24));
    if (!display.calm)
      batch.box(
        (WIDTH / 2) * (1 - burst),
        middle - height / 2,
        WIDTH * burst,
        height,
        glow(GOLD, 0.5 * (1 - burst)),
      );
    drawIcon(batch, icon, (WIDTH - widthOf(LARGE, text)) / 2 - 3, middle - 7, 2, GOLD);
    writeCentred(batch, LARGE, text, middle - 14, GOLD, WIDTH / 2 + 14);
    writeCentred(batch, SMALL, summary.toUpperCase(), middle + 11);
  });
