/**
 * Decides what text is on the field, and where. It draws nothing. Room goes first to the plane and to the text that has a
 * place of its own, then to warnings, the one caption, names and numbers. What finds no room is not shown.
 */

import { language } from "../../i18n/language.ts";
import {
  best,
  HEIGHT,
  type Message,
  type Point,
  type Speech,
  ticks,
  WIDTH,
  type World,
} from "../../sim/internal.ts";
import { hasCard } from "../hud/card-layout.ts";
import { radioPanelOf } from "../hud/radio.ts";
import { type Box, boxAt, overlapsAny, type Size, touches } from "./box.ts";
import { dangersIn, hasBoss, isCrossed } from "./dangers.ts";
import { type Label, labelOf } from "./label.ts";
import { gainIn, type News, newsOf, RANKS } from "./news.ts";
import { reservedIn } from "./reserved.ts";
import type { Scene } from "./scene.ts";
import { namesIn, type Sign, warningsIn } from "./signs.ts";

export interface Placed {
  label: Label;
  box: Box;
  /** The ticks at which it came and will go. A sign has neither. */
  from?: number;
  until?: number;
  /** An enemy is in its box, so it is drawn under all aircraft. Otherwise it is over the player's fire. */
  isUnder?: boolean;
}

type Timed = Placed & { from: number; until: number };

export interface Captions {
  waiting: { news: News; since: number }[];
  caption?: Timed & { news: News };
  /** When each large caption and card of the last minute came. */
  largeAt: number[];
  hadCard: boolean;
  /** What has been shown in this stage, and is shown only once. */
  told: Set<Message>;
  numbers: Timed[];
  /** The last thing that an enemy said. */
  radio?: Speech & { until: number };
}

const MINUTE = ticks(60);
const ORDER = Object.keys(RANKS);
const PLANE: Size = { width: 32, height: 32 };
/** Where a caption would rather be: below where enemies come in, and above where the plane mostly flies. */
const HOME: Point = { x: WIDTH / 2, y: 170 };
/** Places are tried on a grid of this many px. */
const GRID = { x: 60, y: 20 };
/** A place is worse by so many px of distance for each danger that is about to cross it, and for being close to the plane. */
const COST = { danger: 60, plane: 120 };
const CLOSE_PX = 50;
const LOOK_AHEAD = [15, 30, 45];
/** A caption waits this long for a place with no danger in it, before it takes the one with fewest. */
const PATIENCE = ticks(0.7);
const NUMBERS = { most: 3, ticks: ticks(0.7), reach: 60 };
const RADIO_TICKS = ticks(3);
const NO_TEXT: Placed[] = [];

export const createCaptions = (): Captions => ({
  waiting: [],
  largeAt: [],
  hadCard: false,
  told: new Set(),
  numbers: [],
});

/** What the view must show on its own radio. A draft's cards need the room. */
export const radioLine = ({ radio }: Captions, { world, hasOwnRadio }: Scene): Speech | undefined =>
  radio && !hasOwnRadio && world.tick < radio.until && world.offers.length === 0 ? radio : undefined;

/** The boxes that are spoken for, and the text that has been given some of them. */
interface Layout {
  taken: Box[];
  placed: Placed[];
}

function claim({ taken, placed }: Layout, text: Placed, world: World): boolean {
  if (overlapsAny(text.box, taken)) return false;
  taken.push(text.box);
  placed.push({ ...text, isUnder: text.isUnder || isCrossed(text.box, world) });
  return true;
}

/** A sign tries its own side of what it is about, a line further out, and then the same on the other side. */
function hang(layout: Layout, sign: Sign, { world, display }: Scene): void {
  const { at, gap, style } = sign;
  const label = labelOf(sign, style, display);
  const near = gap + (Math.sign(gap) * label.height) / 2;
  const far = near + Math.sign(gap) * GRID.y;
  [near, far, -near, -far].some((down) =>
    claim(layout, { label, box: boxAt({ x: at.x, y: at.y + down }, label) }, world),
  );
}

/** All that comes before the caption. */
function firstClaims(captions: Captions, scene: Scene): Layout {
  const { world, display, plane, covered = [] } = scene;
  const layout = { taken: [...reservedIn(world, display), ...covered, boxAt(plane, PLANE)], placed: [] };
  const radio = radioLine(captions, scene);
  if (radio) layout.taken.push(radioPanelOf(radio).box);
  for (const sign of warningsIn(scene)) hang(layout, sign, scene);
  return layout;
}

function claimAll(captions: Captions, scene: Scene): Layout {
  const { world } = scene;
  const { caption, numbers } = captions;
  const layout = firstClaims(captions, scene);
  if (caption && !hasBoss(caption.box, world)) claim(layout, caption, world);
  for (const sign of namesIn(scene)) hang(layout, sign, scene);
  for (const number of numbers) claim(layout, number, world);
  return layout;
}

/** The text to draw in a frame. When a run is over, the page's banner has the field. */
export function layOut(captions: Captions, scene: Scene): Placed[] {
  const { caption, numbers } = captions;
  if (caption && caption.label.language !== language.value) setAgain(caption, scene);
  const hasText = caption || numbers.length > 0 || warningsIn(scene).length > 0 || namesIn(scene).length > 0;
  return hasText && scene.world.status === "playing" ? claimAll(captions, scene).placed : NO_TEXT;
}

/** Puts a caption into the language that was chosen while it was up. */
function setAgain(caption: NonNullable<Captions["caption"]>, { display }: Scene): void {
  const { left, top, width, height } = caption.box;
  caption.label = labelOf(caption.news, caption.label.style, display);
  caption.box = boxAt({ x: left + width / 2, y: top + height / 2 }, caption.label);
}

/** Of the free places within `reach` of a point, the one with the fewest dangers, and then the best to be read in. */
function findPlace(
  size: Size,
  at: Point,
  taken: Box[],
  { world, plane }: Scene,
  reach = HEIGHT,
): Box | undefined {
  const places: { box: Box; cost: number }[] = [];
  for (let down = -reach; down <= reach; down += GRID.y) {
    for (const across of [0, -GRID.x, GRID.x]) {
      const box = boxAt({ x: at.x + across, y: at.y + down }, size);
      if (overlapsAny(box, taken) || hasBoss(box, world)) continue;
      let cost = Math.abs(down) + Math.abs(across) + 2 * HEIGHT * dangersIn(box, world);
      for (const ahead of LOOK_AHEAD) cost += COST.danger * dangersIn(box, world, ahead);
      places.push({ box, cost: cost + (touches(box, plane.x, plane.y, CLOSE_PX) ? COST.plane : 0) });
    }
  }
  return best(places, ({ cost }) => -cost)?.box;
}

function takeIn(captions: Captions, world: World): void {
  const { tick, events } = world;
  for (const event of events) {
    if (event.type === "stageStart") captions.told.clear();
    if (event.type === "radio" && "id" in event) captions.radio = { ...event, until: tick + RADIO_TICKS };
    const news = newsOf(event, world);
    if (news) captions.waiting.push({ news, since: tick });
  }
  if (captions.waiting.length > 0)
    captions.waiting = captions.waiting
      .filter(({ news, since }) => tick - since <= ticks(RANKS[news.rank].waits))
      .filter(({ news }) => !captions.told.has(news.text))
      .sort((a, b) => ORDER.indexOf(a.news.rank) - ORDER.indexOf(b.news.rank));
  while (tick - (captions.largeAt[0] ?? tick) >= MINUTE) captions.largeAt.shift();
  // One card may follow straight on from another.
  if (hasCard(world) && (!captions.hadCard || world.progress.elapsed === 0)) captions.largeAt.push(tick);
  captions.hadCard = hasCard(world);
}

function beginCaption(captions: Captions, scene: Scene): void {
  const { world, display } = scene;
  const next = captions.waiting[0];
  if (!next) return;
  const { news, since } = next;
  const { large, seconds } = RANKS[news.rank];
  const isLarge = captions.largeAt.length < large && !hasCard(world);
  const label = labelOf(news, isLarge ? "title" : "plate", display);
  const box = findPlace(label, news.at ?? HOME, claimAll(captions, scene).taken, scene);
  if (!box || (dangersIn(box, world) > 0 && world.tick - since < PATIENCE)) return;
  captions.waiting.shift();
  captions.caption = { news, label, box, from: world.tick, until: world.tick + ticks(seconds) };
  if (isLarge) captions.largeAt.push(world.tick);
  if (news.once) captions.told.add(news.text);
}

/** A caption steps aside for whatever comes before it, and shrinks for a card. Once it has gone under an enemy, it stays there. */
function giveWay(caption: NonNullable<Captions["caption"]>, taken: Box[], scene: Scene): void {
  const { world, display } = scene;
  const { news, label, box } = caption;
  const shrinks = label.style === "title" && hasCard(world);
  if (shrinks || overlapsAny(box, taken) || hasBoss(box, world)) {
    const next = shrinks ? labelOf(news, "plate", display) : label;
    const place = findPlace(next, news.at ?? HOME, taken, scene);
    if (place) Object.assign(caption, { label: next, box: place });
    else if (shrinks) caption.until = world.tick;
    // With no place it is hidden, and its time stands still for as long as it could have waited.
    else if (world.tick - caption.from < ticks(RANKS[news.rank].waits)) caption.until++;
  }
  caption.isUnder ||= isCrossed(caption.box, world);
}

/** A number goes as soon as anything else wants its place. */
function updateNumbers(captions: Captions, scene: Scene): void {
  const { world, display } = scene;
  const gain = gainIn(world);
  if (!gain && captions.numbers.length === 0) return;
  const { taken, placed } = claimAll(captions, scene);
  const isClear = (box: Box): boolean => dangersIn(box, world) === 0;
  captions.numbers = captions.numbers.filter(
    ({ box, until }) => world.tick < until && isClear(box) && placed.some((each) => each.box === box),
  );
  if (!gain) return;
  const label = labelOf(gain, "bare", display);
  const box = findPlace(label, gain.at, taken, scene, NUMBERS.reach);
  if (!box || !isClear(box)) return;
  const number = { label, box, from: world.tick, until: world.tick + NUMBERS.ticks };
  captions.numbers = [...captions.numbers, number].slice(-NUMBERS.most);
}

/** Call it after every tick. */
export function updateCaptions(captions: Captions, scene: Scene): void {
  takeIn(captions, scene.world);
  const { caption } = captions;
  if (caption) giveWay(caption, firstClaims(captions, scene).taken, scene);
  if (caption && scene.world.tick >= caption.until) captions.caption = undefined;
  if (!captions.caption) beginCaption(captions, scene);
  updateNumbers(captions, scene);
}
