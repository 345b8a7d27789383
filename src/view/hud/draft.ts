/** A draft: the bar that stars fill, the cards on offer, and the build that they would join. */

import type { Comp } from "kaboom";
import { msg, t } from "../../i18n/index.ts";
import {
  best,
  CARD,
  COMBINATION_RULES,
  completedBy,
  draftShare,
  HEIGHT,
  type Message,
  modeOf,
  type Offer,
  type Point,
  ROUNDS,
  UPGRADE_RULES,
  type Upgrade,
  WIDTH,
  type World,
} from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { type Box, band } from "../captions/box.ts";
import { draws, follows, spawner } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { still } from "../frames.ts";
import type { Batch } from "../gl/batch.ts";
import { CYAN, GREEN, glow, INK, LIME, NAVY, SILVER, SLATE, STEEL, tint, WHITE } from "../gl/paint.ts";
import { Z } from "../layers.ts";
import { buildHeight, drawBuild, drawIcon } from "./build.ts";
import { SMALL, wrap, writeCentred } from "./text.ts";
import { drawMeter, drawPlate, plateWidth } from "./widgets.ts";

/** A card's face, in px from its top, and the room that it has for text. */
export const FACE = { title: 38, summary: 50, linePx: 9, lines: 5, textWidth: CARD.width - 6 };
const WINDOW = { inset: 3, height: 31, colour: 0x173690 };
const BAR_WIDTH = 52;
/** The build ends here, just above cards on the high row. */
const BUILD_FOOT = 97;
const TALLEST_TAB = 42;
/** A card turns face up once it is this near its row, in px, and so clear of the HUD. */
const LANDED_PX = 6;
const DIM_TICKS = 30;
// Translators: One line on the field. At most 38 letters.
const PROMPT = msg("Fly into one card");
const STAR = still(spriteOf("star"));

export const summaryLines = (summary: string): string[] =>
  wrap(SMALL, t(summary).toUpperCase(), FACE.textWidth);

/** The card that the plane would reach by flying straight on. */
const cardAhead = ({ offers, player }: World): Offer | undefined =>
  best(offers, ({ x }) => -Math.abs(x - player.x));

/** Each card is a game object, tagged `offer`. */
export const offerSpawner = (context: DrawContext): Comp =>
  spawner(
    context,
    ({ offers }) => offers,
    ({ name }) => name,
    ({ k }) => [
      "offer",
      k.pos(),
      k.fixed(),
      k.z(Z.offers),
      follows(context, (_, offer: Offer) => offer),
      draws(context, (_, { entity, pos }) => drawCard(context, entity, pos)),
    ],
  );

/** A card with nothing on it. It is narrower than its width while it turns over. */
export function drawBlank(batch: Batch, { x, y }: Point, width: number, rim: number): void {
  const { height } = CARD;
  const [left, top] = [x - width / 2, y - height / 2];
  batch.box(left - 1, top, width + 2, height, tint(INK));
  batch.box(left, top - 1, width, height + 2, tint(INK));
  batch.box(left, top + 1, width, height - 2, tint(rim));
  batch.box(left + 1, top, width - 2, height, tint(rim));
  batch.box(left + 1, top + 1, width - 2, height - 2, tint(NAVY));
}

/** What a card would do besides give its upgrade: complete combinations, or raise one that the plane has. */
export function tabOf(
  upgrades: readonly Upgrade[],
  name: Upgrade,
): { lines: string[]; colour: number } | undefined {
  const made = completedBy(upgrades, name).map((each) => t(COMBINATION_RULES[each].title).toUpperCase());
  // Translators: On an upgrade's card, above the names of the combinations that it would complete. At most 11 letters.
  if (made.length > 0) return { lines: [t("Makes").toUpperCase(), ...made], colour: LIME };
  const held = upgrades.filter((each) => each === name).length;
  // Translators: On an upgrade's card: the level that it would reach. At most 11 letters.
  return held > 0
    ? { lines: [t("Level {level}", { level: held + 1 }).toUpperCase()], colour: GREEN }
    : undefined;
}

const isLow = ({ race }: World): boolean => (race?.draft?.row ?? 0) > HEIGHT / 2;

/** The cards' half of the field, with their tabs, and the build. */
export function draftBoxes(world: World): Box[] {
  const draft = world.race?.draft;
  if (!draft) return [];
  const reach = CARD.height / 2 + TALLEST_TAB;
  return isLow(world) ? [band(0, BUILD_FOOT), band(draft.row - reach, HEIGHT)] : [band(0, draft.row + reach)];
}

function drawCard({ batch, world, time, display }: DrawContext, offer: Offer, at: Point): void {
  if (Math.abs(at.y - (world.race?.draft?.row ?? at.y)) > LANDED_PX) {
    drawBlank(batch, at, CARD.width, STEEL);
    return;
  }
  const { title, summary, icon } = UPGRADE_RULES[offer.name];
  const tab = tabOf(world.player.upgrades, offer.name);
  const isAhead = cardAhead(world) === offer;
  const colour = tab?.colour ?? CYAN;
  const [left, top] = [at.x - CARD.width / 2, at.y - CARD.height / 2];

  // The tab is on the side that faces the plane.
  if (tab) {
    const height = tab.lines.length * FACE.linePx + 4;
    const tabTop = isLow(world) ? top - height : top + CARD.height;
    batch.box(left, tabTop - 1, CARD.width, height + 2, tint(INK));
    batch.box(left + 1, tabTop, CARD.width - 2, height, tint(colour));
    batch.box(left + 2, tabTop + 1, CARD.width - 4, height - 2, tint(INK));
    for (const [row, line] of tab.lines.entries())
      writeCentred(batch, SMALL, line, tabTop + 3 + row * FACE.linePx, WHITE, at.x);
  }
  if (isAhead) batch.box(left - 2, top - 2, CARD.width + 4, CARD.height + 4, tint(WHITE));
  drawBlank(batch, at, CARD.width, isAhead || tab ? colour : STEEL);

  const { inset, height } = WINDOW;
  const width = CARD.width - 2 * inset;
  batch.box(left + inset, top + inset, width, height, tint(WINDOW.colour));
  for (const spread of [23, 18, 14])
    batch.box(at.x - spread, top + inset, 2 * spread, height, glow(colour, isAhead ? 0.13 : 0.07));
  for (let y = 1; y < height; y += 2) batch.box(left + inset, top + inset + y, width, 1, tint(INK, 0.2));
  const bob = isAhead && !display.calm ? Math.round(Math.sin(time / 9)) : 0;
  drawIcon(batch, icon, at.x, top + inset + height / 2 + bob, 2, WHITE);

  writeCentred(batch, SMALL, t(title).toUpperCase(), top + FACE.title, CYAN, at.x);
  batch.box(left + 8, top + FACE.summary - 3, CARD.width - 16, 1, tint(SLATE));
  const lines = summaryLines(summary);
  const first = top + FACE.summary + ((FACE.lines - lines.length) * FACE.linePx) / 2;
  for (const [row, line] of lines.entries())
    writeCentred(batch, SMALL, line, first + row * FACE.linePx, isAhead ? WHITE : SILVER, at.x);
}

/** Dims the field behind the cards, and shows the build. Before the first pick there is none, so it says what to do. */
export function drawDraft({ batch, world }: DrawContext): void {
  const draft = world.race?.draft;
  if (!draft || world.offers.length === 0) return;
  const { upgrades } = world.player;
  batch.box(0, 0, WIDTH, HEIGHT, tint(INK, 0.4 * Math.min(1, draft.age / DIM_TICKS)));
  if (upgrades.length === 0) {
    const middle = draft.row + (isLow(world) ? -1 : 1) * (CARD.height / 2 + 16);
    const prompt = t(PROMPT).toUpperCase();
    drawPlate(batch, prompt, Math.round((WIDTH - plateWidth(prompt)) / 2), middle, WHITE);
    return;
  }
  const name = cardAhead(world)?.name;
  const related = name
    ? [name, ...completedBy(upgrades, name).flatMap((each) => COMBINATION_RULES[each].needs)]
    : [];
  drawBuild(batch, upgrades, BUILD_FOOT - buildHeight(upgrades), related);
}

// Translators: At the foot of the field. At most 13 letters, with its numbers.
const roundOf = (round: number, hasEnd: boolean): Message =>
  hasEnd ? msg("Round {round}/{rounds}", { round, rounds: ROUNDS }) : msg("Round {round}", { round });

/** The round, and under it the bar, which leads from a star to a card. `x` is its middle. */
export function drawDraftBar({ batch, world, time, display }: DrawContext, { x, y }: Point): void {
  if (!world.race) return;
  const { stage } = world;
  const share = draftShare(world);
  const [left, right] = [x - BAR_WIDTH / 2, x + BAR_WIDTH / 2];
  const round = t(roundOf(stage, modeOf(world).stages === "all")).toUpperCase();
  writeCentred(batch, SMALL, round, y - 11, SILVER, x);
  drawMeter(batch, left, y, BAR_WIDTH, 5, share, share < 1 ? LIME : WHITE);
  batch.sprite(STAR, left - 7, y + 2);
  const top = y - 4 - (share === 1 && !display.calm ? Math.floor(time / 15) % 2 : 0);
  batch.box(right + 2, top - 1, 10, 13, tint(INK));
  batch.box(right + 3, top, 8, 11, tint(share < 1 ? STEEL : WHITE));
  batch.box(right + 4, top + 1, 6, 4, tint(share < 1 ? SLATE : CYAN));
  for (const row of [6, 8]) batch.box(right + 4, top + row, 6, 1, tint(SLATE));
}
