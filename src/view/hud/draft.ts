/** A draft: the bar that stars fill, the cards on offer, and the build that they would join. */

import type { Comp } from "kaboom";
import { msg, t } from "../../i18n/index.ts";
import {
  CARD,
  COMBINATION_RULES,
  completedBy,
  draftShare,
  HEIGHT,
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
import { type Block, memo, SMALL, shortened, stack, wrap, writeBlock } from "../text/index.ts";
import { writeAtFoot } from "./armament.ts";
import { buildHeight, drawBuild, drawIcon } from "./build.ts";
import { drawMeter, drawPrompt } from "./widgets.ts";

/** A card's face: the px above its title, between that and its summary, and below; and the room that it has for text. */
export const FACE = { above: 38, between: 5, below: 3, textWidth: CARD.width - 6 };
const WINDOW = { inset: 3, height: 31, colour: 0x173690, glows: [23, 18, 14] };
const BAR_WIDTH = 52;
/** The build ends here, just above cards on the high row. */
const BUILD_FOOT = 97;
/** Captions keep at least this far from the cards, in px. */
const TAB_ROOM = 42;
/** A card turns face up once it is this near its row, in px, and so clear of the HUD. */
const LANDED_PX = 6;
const DIM_TICKS = 30;
// Translators: One line on the field. At most 38 letters.
const PROMPT = msg("Fly into one card");
const STAR = still(spriteOf("star"));

const textOf = (text: string): Block => stack(wrap(SMALL, text, FACE.textWidth), 2);

/** An upgrade's words, and the height of a card that holds them. */
export const faceOf = memo((name: Upgrade) => {
  const title = textOf(t(UPGRADE_RULES[name].title));
  const summary = textOf(t(UPGRADE_RULES[name].summary));
  return { title, summary, height: FACE.above + title.height + FACE.between + summary.height + FACE.below };
});

/** Long words make all of a draft's cards taller by so many px, on the side that faces the plane. */
function growthOf({ offers }: World): number {
  let height = CARD.height;
  for (const { name } of offers) height = Math.max(height, faceOf(name).height);
  return height - CARD.height;
}

/** The card that the plane would reach by flying straight on. */
function cardAhead({ offers, player }: World): Offer | undefined {
  let nearest = offers[0];
  for (const offer of offers)
    if (nearest && Math.abs(offer.x - player.x) < Math.abs(nearest.x - player.x)) nearest = offer;
  return nearest;
}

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
  drawFrame(batch, x - width / 2, y - CARD.height / 2, width, CARD.height, rim);
}

function drawFrame(
  batch: Batch,
  left: number,
  top: number,
  width: number,
  height: number,
  rim: number,
): void {
  batch.box(left - 1, top, width + 2, height, tint(INK));
  batch.box(left, top - 1, width, height + 2, tint(INK));
  batch.box(left, top + 1, width, height - 2, tint(rim));
  batch.box(left + 1, top, width - 2, height, tint(rim));
  batch.box(left + 1, top + 1, width - 2, height - 2, tint(NAVY));
}

/**
 * What a card would do besides give its upgrade: complete combinations, or raise one that the plane has.
 * The count is a key, because a pick adds to the same list.
 */
const effectOf = memo((upgrades: readonly Upgrade[], _count: number, name: Upgrade) => {
  const made = completedBy(upgrades, name).map((each) => COMBINATION_RULES[each]);
  const related = [name, ...made.flatMap(({ needs }) => needs)];
  if (made.length > 0) {
    // Translators: On an upgrade's card, above the names of the combinations that it would complete. At most 11 letters.
    const lines = [t("Makes"), ...made.map(({ title }) => t(title))];
    return { related, tab: textOf(lines.join("\n")), colour: LIME };
  }
  const held = upgrades.filter((each) => each === name).length;
  if (held === 0) return { related, colour: CYAN };
  // Translators: On an upgrade's card: the level that it would reach. At most 11 letters.
  return { related, tab: textOf(t("Level {level}", { level: held + 1 })), colour: GREEN };
}, 6);

const effectIn = ({ player: { upgrades } }: World, { name }: Offer): ReturnType<typeof effectOf> =>
  effectOf(upgrades, upgrades.length, name);

const isLow = ({ race }: World): boolean => (race?.draft?.row ?? 0) > HEIGHT / 2;

/** The cards' half of the field, with their tabs, and the build. */
export function draftBoxes(world: World): Box[] {
  const draft = world.race?.draft;
  if (!draft) return [];
  const tabs = world.offers.map((offer) => (effectIn(world, offer).tab?.height ?? 0) + 8);
  const reach = CARD.height / 2 + growthOf(world) + Math.max(TAB_ROOM, ...tabs);
  return isLow(world) ? [band(0, BUILD_FOOT), band(draft.row - reach, HEIGHT)] : [band(0, draft.row + reach)];
}

function drawCard({ batch, world, time, display }: DrawContext, offer: Offer, at: Point): void {
  if (Math.abs(at.y - (world.race?.draft?.row ?? at.y)) > LANDED_PX) {
    drawBlank(batch, at, CARD.width, STEEL);
    return;
  }
  const { title, summary, height: needed } = faceOf(offer.name);
  const { tab, colour } = effectIn(world, offer);
  const isAhead = cardAhead(world) === offer;
  const growth = growthOf(world);
  const tallness = CARD.height + growth;
  const left = at.x - CARD.width / 2;
  const top = at.y - CARD.height / 2 - (isLow(world) ? growth : 0);

  // The tab is on the side that faces the plane.
  if (tab) {
    const height = tab.height + 6;
    const tabTop = isLow(world) ? top - height : top + tallness;
    batch.box(left, tabTop - 1, CARD.width, height + 2, tint(INK));
    batch.box(left + 1, tabTop, CARD.width - 2, height, tint(colour));
    batch.box(left + 2, tabTop + 1, CARD.width - 4, height - 2, tint(INK));
    writeBlock(batch, tab, tabTop + 3, WHITE, at.x);
  }
  if (isAhead) batch.box(left - 2, top - 2, CARD.width + 4, tallness + 4, tint(WHITE));
  drawFrame(batch, left, top, CARD.width, tallness, isAhead || tab ? colour : STEEL);

  const { inset, height } = WINDOW;
  const width = CARD.width - 2 * inset;
  batch.box(left + inset, top + inset, width, height, tint(WINDOW.colour));
  for (const spread of WINDOW.glows)
    batch.box(at.x - spread, top + inset, 2 * spread, height, glow(colour, isAhead ? 0.13 : 0.07));
  for (let y = 1; y < height; y += 2) batch.box(left + inset, top + inset + y, width, 1, tint(INK, 0.2));
  const bob = isAhead && !display.calm ? Math.round(Math.sin(time / 9)) : 0;
  drawIcon(batch, UPGRADE_RULES[offer.name].icon, at.x, top + inset + height / 2 + bob, 2, WHITE);

  const under = top + FACE.above + title.height;
  writeBlock(batch, title, top + FACE.above, CYAN, at.x);
  batch.box(left + 8, under + 2, CARD.width - 16, 1, tint(SLATE));
  writeBlock(batch, summary, under + FACE.between + (tallness - needed) / 2, isAhead ? WHITE : SILVER, at.x);
}

/** Dims the field behind the cards, and shows the build. Before the first pick there is none, so it says what to do. */
export function drawDraft({ batch, world }: DrawContext): void {
  const draft = world.race?.draft;
  if (!draft || world.offers.length === 0) return;
  const { upgrades } = world.player;
  batch.box(0, 0, WIDTH, HEIGHT, tint(INK, 0.4 * Math.min(1, draft.age / DIM_TICKS)));
  if (upgrades.length === 0) {
    drawPrompt(batch, PROMPT, draft.row + (isLow(world) ? -1 : 1) * (CARD.height / 2 + growthOf(world) + 16));
    return;
  }
  const ahead = cardAhead(world);
  drawBuild(batch, upgrades, BUILD_FOOT - buildHeight(upgrades), ahead && effectIn(world, ahead).related);
}

// Translators: At the foot of the field. At most 13 letters, with its numbers.
const roundOf = memo((round: number, hasEnd: boolean) => {
  const text = hasEnd
    ? t("Round {round}/{rounds}", { round, rounds: ROUNDS })
    : t("Round {round}", { round });
  return shortened(SMALL, text, WIDTH / 2);
}, 1);

/** The round, and under it the bar, which leads from a star to a card. `x` is its middle. */
export function drawDraftBar(context: DrawContext, { x, y }: Point): void {
  const { batch, world, time, display } = context;
  if (!world.race) return;
  const share = draftShare(world);
  const left = x - BAR_WIDTH / 2;
  const right = left + BAR_WIDTH;
  writeAtFoot(context, roundOf(world.stage, modeOf(world).stages === "all"), y - 11, SILVER);
  drawMeter(batch, left, y, BAR_WIDTH, 5, share, share < 1 ? LIME : WHITE);
  batch.sprite(STAR, left - 7, y + 2);
  const top = y - 4 - (share === 1 && !display.calm ? Math.floor(time / 15) % 2 : 0);
  batch.box(right + 2, top - 1, 10, 13, tint(INK));
  batch.box(right + 3, top, 8, 11, tint(share < 1 ? STEEL : WHITE));
  batch.box(right + 4, top + 1, 6, 4, tint(share < 1 ? SLATE : CYAN));
  for (let row = 6; row <= 8; row += 2) batch.box(right + 4, top + row, 6, 1, tint(SLATE));
}
