/** The draft: stars fill a bar, the sky clears, and cards drift in and wait for the plane to fly into one. */
import { dismiss } from "../ai/steering.ts";
import { HEIGHT, ticks, WIDTH } from "../field.ts";
import { contentIn } from "../game-content.ts";
import { lerp } from "../math/scalar.ts";
import { takeUpgrade } from "../player/upgrading.ts";
import type { Offer, Point, World } from "../world.ts";
import { termsOf } from "./alerts.ts";
import { deal } from "./deal.ts";
import { raceOf } from "./race.ts";

export interface Draft {
  age: number;
  /** Its age at which it ends. That comes soon after a card is taken. */
  endsAt: number;
  /** The height at which the cards come to rest. */
  row: number;
  /** The ticks for which the plane has been on a card ever since that landed, or null once it has been clear of them all. */
  underfoot: number | null;
}

/** A card's size, and that of the middle part of it, which the plane must reach, in px. */
export const CARD = { width: 74, height: 96, coreWidth: 56, coreHeight: 76 };

/** The stars that the first draft takes, and how many more each takes than the last. */
const COST = { first: 22, step: 5 };
/** However few stars it catches, a plane has this many picks for each round of a race. */
const FEWEST_A_ROUND = 2;
/** Cards land on the row that is further from the plane. */
const ROWS = { high: 150, low: 310 };
const LANDING_TICKS = ticks(0.9);
/** A card that lands on the plane is taken only if the plane stays there this long. */
const UNDERFOOT_TICKS = ticks(1.5);
/** After a pick, the plane has this long to get back to where it likes to fly. */
const REST_TICKS = ticks(1);
/** Cards that nobody takes leave, so that every run ends. They come again after the next wave. */
const PATIENCE_TICKS = ticks(60);

const costOf = (world: World): number =>
  Math.round((COST.first + COST.step * raceOf(world).bought) * termsOf(world).draftCost);

/** How full the bar is, from 0 to 1. */
export const draftShare = (world: World): number =>
  raceOf(world).owed > 0 ? 1 : Math.min(1, raceOf(world).stars / costOf(world));

/** A plane that has too few upgrades as a round begins, or as its boss comes, is owed a draft. So is one that starts late. */
export function catchUp(world: World): void {
  const { stage, progress, player } = world;
  const rounds = Math.min(contentIn(world).stages.length, stage - (progress.wave < progress.waves ? 1 : 0));
  if (player.upgrades.length < FEWEST_A_ROUND * rounds && draftShare(world) < 1) raceOf(world).owed++;
}

export const isDraftDue = (world: World): boolean => draftShare(world) === 1 && deal(world).length > 0;

/** Sends away what is left of the last wave, and brings the cards once it has gone. */
export function clearSkyForDraft(world: World): void {
  world.bullets.length = 0;
  world.enemies.forEach(dismiss);
  if (world.enemies.length > 0 || world.player.respawnTicks > 0) return;
  const row = world.player.y > (ROWS.high + ROWS.low) / 2 ? ROWS.high : ROWS.low;
  const draft = { age: 0, endsAt: PATIENCE_TICKS, row, underfoot: 0 };
  raceOf(world).draft = draft;
  world.offers = deal(world).map((name, index, { length }) => ({
    name,
    x: WIDTH / 2 + (CARD.width + 4) * (index - (length - 1) / 2),
    y: heightOf(draft),
  }));
  world.events.push({ type: "draft" });
}

/** They come in from the nearer edge, so never across the plane. */
function heightOf({ age, row }: Draft): number {
  const left = Math.max(0, 1 - age / LANDING_TICKS);
  return lerp(row, row === ROWS.high ? -CARD.height / 2 : HEIGHT + CARD.height / 2, left * left);
}

const isOn = (card: Point, plane: Point): boolean =>
  Math.abs(card.x - plane.x) <= CARD.coreWidth / 2 && Math.abs(card.y - plane.y) <= CARD.coreHeight / 2;

/** One tick of an open draft. True if the cards have given up waiting. */
export function updateDraft(world: World, draft: Draft): boolean {
  draft.age++;
  for (const offer of world.offers) offer.y = heightOf(draft);
  if (draft.age < LANDING_TICKS) return false;
  const card = world.offers.find((offer) => isOn(offer, world.player));
  if (!card) draft.underfoot = null;
  else if (draft.underfoot === null || ++draft.underfoot > UNDERFOOT_TICKS) take(world, draft, card);
  if (draft.age < draft.endsAt) return false;
  const wasIgnored = world.offers.length > 0;
  raceOf(world).draft = null;
  world.offers = [];
  return wasIgnored;
}

function take(world: World, draft: Draft, { name, x, y }: Offer): void {
  const race = raceOf(world);
  if (race.owed > 0) race.owed--;
  else {
    race.stars -= costOf(world);
    race.bought++;
  }
  draft.endsAt = draft.age + REST_TICKS;
  world.offers = [];
  world.events.push({ type: "upgrade", name, x, y });
  for (const formed of takeUpgrade(world, name))
    world.events.push({ type: "combination", name: formed, x, y });
}
