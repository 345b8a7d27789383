/** Words that go with something on the field for as long as it lasts. */
import { msg, msgIn } from "../../i18n/index.ts";
import { WEAPON_NAMES } from "../../i18n/names.ts";
import {
  bodyOf,
  cycleOf,
  distance,
  duelNotes,
  type Enemy,
  isInCloud,
  isSupply,
  kindIn,
  LEAVE,
  type Message,
  onField,
  orderOf,
  type Point,
  RESCUE_RADIUS,
  ticks,
  type World,
} from "../../sim/internal.ts";
import { guessWords } from "../craft/guesses.ts";
import { hasSearchlight } from "../craft/sight.ts";
import { CYAN, GREEN, ORANGE, WHITE } from "../gl/paint.ts";
import type { Style, Words } from "./label.ts";
import type { Scene } from "./scene.ts";

export interface Sign extends Words {
  style: Style;
  /** What it is about, and how far it keeps from there in px: below, or above if that is negative. */
  at: Point;
  gap: number;
}

/** A sign about the plane, or about a place where it may be, keeps this far off. */
const PLANE_GAP = 18;
/** Above an enemy's own sign. */
const ORDER_GAP = 22;
/** A tactic's name stays up long enough to read, even once the attack that it brings shows a tell of its own. */
const ORDER_TICKS = ticks(2);
/** A ghost is named for this long after take-off, so that it is not taken for an enemy, unless it is so near the plane. */
const GHOST = { ticks: ticks(7), px: 30 };

// Translators: A small sign beside the plane or a pilot to be rescued. Hidden: the plane is in a cloud. Hold: stay here to rescue.
const WORDS = {
  tooClose: msg("Too close! Back off"),
  hidden: msgIn("a sign on the field", "Hidden"),
  stranded: msg("SOS"),
  rescuing: msgIn("a sign on the field", "Hold"),
};

// Translators: The tactic that a boss has chosen, on a sign above it. One word. Sweep: rakes a lane. Flush: forces the player out. Repel: drives them back. Lure: feigns weakness. Double: a second shot. Bait: a pickup as a trap.
const ORDERS = new Map<string, Message>([
  ["sweep", msgIn("a tactic", "Sweep")],
  ["flush", msgIn("a tactic", "Flush")],
  ["ambush", msgIn("a tactic", "Ambush")],
  ["repel", msgIn("a tactic", "Repel")],
  ["punish", msgIn("a tactic", "Punish")],
  ["lure", msgIn("a tactic", "Lure")],
  ["raid", msgIn("a tactic", "Raid")],
  ["flak", msgIn("a tactic", "Flak")],
  ["double", msgIn("a tactic", "Double")],
  ["bait", msgIn("a tactic", "Bait")],
  ["decoy", msgIn("a tactic", "Decoy")],
  ["feint", msgIn("a tactic", "Feint")],
  ["barrage", msgIn("a tactic", "Barrage")],
  // Translators: A squad leader's order, on a sign above it: close in from both sides. One word.
  ["pincer", msgIn("a tactic", "Pincer")],
  // Translators: A squad leader's order, on a sign above it: cover a damaged ally. One word.
  ["screen", msgIn("a tactic", "Screen")],
  // Translators: A squad leader's order, on a sign above it. One word.
  ["retreat", msgIn("a tactic", "Retreat")],
]);

const plate = (text: Message, colour: number, at: Point, gap: number): Sign => ({
  ...{ text, colour, at, gap },
  style: "plate",
});

export const isOrdering = (enemy: Enemy, world: World): boolean =>
  enemy.tell === "order" ||
  (enemy.state !== LEAVE && enemy.stateAge < ORDER_TICKS && orderOf(enemy, world) === enemy.state);

/** Those about the fight, from the most pressing. They come before a caption. */
export function warningsIn({ world, plane }: Scene): Sign[] {
  const { enemies, player } = world;
  const signs: Sign[] = [];
  const isFlying = player.respawnTicks === 0;
  if (isFlying && enemies.some((enemy) => distance(enemy, plane) < enemy.dangerRadius))
    signs.push(plate(WORDS.tooClose, ORANGE, plane, PLANE_GAP));
  for (const enemy of enemies) {
    const guess = enemy.boards.duel && !enemy.dismissed && duelNotes.get(enemy).guess;
    const words = guess && guessWords(guess, world);
    if (words) signs.push(plate(words, ORANGE, guess, -PLANE_GAP));
    if (!onField(enemy) || !isOrdering(enemy, world)) continue;
    const { halfHeight } = bodyOf(kindIn(world, enemy.kind), enemy);
    signs.push(plate(ORDERS.get(enemy.state) ?? enemy.state, ORANGE, enemy, -halfHeight - ORDER_GAP));
  }
  if (isFlying && isInCloud(world) && enemies.some(hasSearchlight))
    signs.push(plate(WORDS.hidden, CYAN, plane, PLANE_GAP));
  return signs;
}

/** Those that only say what something is. They come after a caption. */
export function namesIn({ world, plane, ghost }: Scene): Sign[] {
  const signs: Sign[] = [];
  for (const at of world.rescues)
    signs.push(
      plate(
        distance(at, plane) > RESCUE_RADIUS ? WORDS.stranded : WORDS.rescuing,
        GREEN,
        at,
        -RESCUE_RADIUS - 2,
      ),
    );
  for (const at of world.pickups) {
    const cycle = isSupply(at) && cycleOf(at);
    if (cycle) signs.push({ text: WEAPON_NAMES[cycle.weapon], colour: WHITE, style: "bare", at, gap: 16 });
  }
  const at = ghost && world.tick < Math.min(GHOST.ticks, ghost.ticks) && ghost.placeAt(world.tick);
  if (at && distance(at, plane) >= GHOST.px)
    signs.push({ text: ghost.name, colour: CYAN, style: "bare", at, gap: 15 });
  return signs.length > 0 ? signs.filter((sign) => onField(sign.at)) : signs;
}
