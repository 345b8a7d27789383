/** The text that has a place of its own, which every other keeps out of: the HUD, cards, choices and the radio. */

import { FACE_SIZE } from "../../../sprites/faces.ts";
import { t } from "../../i18n/index.ts";
import { choiceIn, HEIGHT, isForkOpen, kindIn, modeOf, WIDTH, type World } from "../../sim/internal.ts";
import { buildHeight } from "../hud/build.ts";
import { CHOICE_BOX } from "../hud/choice.ts";
import { draftBoxes } from "../hud/draft.ts";
import { FORK_BOX } from "../hud/fork.ts";
import { REPORT_HEIGHT } from "../hud/report.ts";
import { wrap } from "../hud/text.ts";
import type { DisplaySettings } from "../types.ts";
import { type Box, band } from "./box.ts";
import { bodyFont } from "./label.ts";

/** The HUD's rows, and all that is off the field beyond them. */
const HUD_TOP = band(-HEIGHT, HEIGHT + 58);
const HUD_FOOT = band(HEIGHT - 33, HEIGHT);
/** Where the view shows what is said, if the page does not. */
export const RADIO_BOX = band(HUD_FOOT.top - FACE_SIZE, FACE_SIZE);

export interface Card {
  box: Box;
  /** Its sentence, and the px from one line of it to the next. */
  lines: string[];
  linePx: number;
}

const CARD_TEXT_WIDTH = WIDTH - 28;

export const hasCard = ({ status, progress: { phase } }: World): boolean =>
  status === "playing" && (phase === "briefing" || phase === "warning" || phase === "tally");

/** The card of a phase that has one. */
export function cardOf(world: World, display: DisplaySettings): Card {
  const font = bodyFont(display);
  const linePx = font.height + 4;
  function card(top: number, height: number, text?: string): Card {
    const lines = text === undefined ? [] : wrap(font, t(text).toUpperCase(), CARD_TEXT_WIDTH);
    return { box: band(top, height + lines.length * linePx), lines, linePx };
  }
  const { progress, player } = world;
  if (progress.phase === "warning") return card(100, 76, kindIn(world, progress.boss).thinks);
  if (progress.phase === "tally")
    return card(84, modeOf(world).medals ? 164 : 112 + buildHeight(player.upgrades));
  const { text, isReport } = modeOf(world).briefing(world);
  return isReport ? card(76, 49 + REPORT_HEIGHT) : card(104, 55, text);
}

export function reservedIn(world: World, display: DisplaySettings): Box[] {
  const boxes = [HUD_TOP, HUD_FOOT, ...draftBoxes(world)];
  if (hasCard(world)) boxes.push(cardOf(world, display).box);
  if (isForkOpen(world)) boxes.push(FORK_BOX);
  if (choiceIn(world)) boxes.push(CHOICE_BOX);
  return boxes;
}
