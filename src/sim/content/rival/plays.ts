/** The attack that uses each claim: the move that sets it up, and where and when she expects the player. */
import { clamp, type Enemy, HEIGHT, type Point, ticks, WIDTH, type World } from "../../ai/index.ts";
import type { ClaimName } from "./claims.ts";
import { rivalFile } from "./file.ts";
import { forecastBreak, inwardsFrom } from "./forecast.ts";
import { CLOSE, duelNotes, type Mark, openGuessOf } from "./guess.ts";
import { AFTER_HIT, BACK, HEIGHTS, hasRoom, ON_THE_LINE } from "./watch.ts";

/** In seconds from when she shows her guess: she fires, and the plane is looked for from one time until another. */
type Timing = readonly [fires: number, from: number, until: number];

interface Play {
  /**
   * The order that begins it. Three are not given, but wait for their moment: `cut` for an aimed shot, `punish` for
   * a hit and `lure` for a reload.
   */
  order: "cut" | "punish" | "lure" | "raid" | "flak" | "double" | "bait" | "decoy" | "feint";
  timing: Timing;
  /** Nothing, if this is no moment for it. `from` is where the plane was as the move began. */
  mark(self: Enemy, world: World, from: Point): Mark | undefined;
}

const patch = (x: number, y: number, halfWidth: number, halfHeight = halfWidth): Mark => ({
  x,
  y,
  halfWidth,
  halfHeight,
});

/** How far to the side of a shot a break is looked for, in px. */
const BREAK = 70;

/** `side` is where the habit would take the plane: -1 is the screen's left. She waits until her forecast agrees. */
const cut = (side?: (world: World) => number): Play => ({
  order: "cut",
  timing: [0.05, 0.55, 0.85],
  mark(_self, world) {
    const { player } = world;
    const { side: towards } = forecastBreak(rivalFile.get(world), player.x);
    if (!hasRoom(player) || (side && side(world) !== towards)) return undefined;
    const [middle, halfWidth] = [(BREAK + ON_THE_LINE) / 2, (BREAK - ON_THE_LINE) / 2];
    return patch(player.x + towards * middle, player.y, halfWidth, 44);
  },
});

/** The middle of each third of the screen. */
export const SEAT_X = { L: WIDTH / 6, M: WIDTH / 2, R: (5 * WIDTH) / 6 };
/** A raid's mark reaches from here to the foot of the screen. */
const RAID_TOP = 150;

const raid = (x: number): Play => ({
  order: "raid",
  timing: [0.8, 0.8, 1.1],
  mark: () => patch(x, (RAID_TOP + HEIGHT) / 2, WIDTH / 6, (HEIGHT - RAID_TOP) / 2),
});

const flak = (top: number, bottom: number): Play => ({
  order: "flak",
  timing: [0.9, 0.9, 1.2],
  mark: () => patch(WIDTH / 2, (top + bottom) / 2, WIDTH / 2, (bottom - top) / 2),
});

/** The second half of a double: the plane has broken from her shot by `moved` px. */
const double = (timing: Timing, place: (from: Point, moved: number) => Mark): Play => ({
  order: "double",
  timing,
  mark(_self, { player }, from) {
    const moved = player.x - from.x;
    return Math.abs(moved) < ON_THE_LINE ? undefined : place({ x: from.x, y: player.y }, moved);
  },
});

const bait = (fires: number): Play => ({
  order: "bait",
  timing: [fires, 0.8, fires + 1],
  mark: (self) => patch(self.x, 250, 48, 56),
});

/** Her decoys fall this many px to the far side of the player. */
const DECOY_GAP = 60;

export const decoyX = (self: Enemy, { player }: World): number =>
  clamp(player.x + (player.x < self.x ? -DECOY_GAP : DECOY_GAP), 16, WIDTH - 16);

const decoy = (x: (self: Enemy, world: World) => number): Play => ({
  order: "decoy",
  timing: [1, 0.8, 1.6],
  mark: (self, world) => patch(x(self, world), world.player.y, 26, 44),
});

const punish = (down: number): Play => ({
  order: "punish",
  timing: [0.9, AFTER_HIT.seconds - 0.2, AFTER_HIT.seconds + 0.2],
  mark(_self, { player: { x, y } }) {
    const { still } = AFTER_HIT;
    return down === 0 ? patch(x, y, still) : patch(x, Math.min(y + down * (still + 32), HEIGHT - 16), 44, 32);
  },
});

export const PLAYS: Record<ClaimName, Play> = {
  "sits-left": raid(SEAT_X.L),
  "sits-middle": raid(SEAT_X.M),
  "sits-right": raid(SEAT_X.R),
  "breaks-left": cut(() => -1),
  "breaks-right": cut(() => 1),
  alternates: cut((world) => (rivalFile.get(world).dodge.endsWith("L") ? 1 : -1)),
  "breaks-inward": cut(({ player }) => inwardsFrom(player.x)),
  "keeps-a-rhythm": cut(),
  "flies-high": flak(HEIGHTS.high - 90, HEIGHTS.high),
  "flies-low": flak(HEIGHTS.high, HEIGHTS.bottom),
  "hugs-bottom": flak(HEIGHTS.bottom, HEIGHT),
  "doubles-back": double([0.5, 0.3, 1], ({ x, y }, moved) =>
    patch(x + (1 - BACK) * moved - Math.sign(moved) * 28, y, 28, 40),
  ),
  "stays-out": double([0.5, 0.7, 0.8], ({ x, y }, moved) =>
    patch(x + (1 - BACK) * moved + Math.sign(moved) * 40, y, 40),
  ),
  "climbs-for-stars": bait(3.2),
  "chases-supplies": bait(1.7),
  "big-first": decoy((self) => self.x),
  "small-first": decoy(decoyX),
  "freezes-when-hit": punish(0),
  "backs-off-when-hit": punish(1),
  "charges-when-hit": punish(-1),
  "rushes-reloads": {
    order: "lure",
    timing: [1.05, 0, 1.5],
    mark: ({ x, y }) => patch(x, y + 0.7 * CLOSE, 60, 0.3 * CLOSE),
  },
  "bombs-barrages": {
    order: "feint",
    timing: [0.5, 0, 2.2],
    mark: (_self, { player: { x, y } }) => patch(x, y, 28),
  },
};

/** How long her fire takes to pass the mark, in seconds. */
const PASSES = { darts: 0.9, rest: 1.7 };

/** Shows her guess for the claim that she is counting on, if this is a moment for it, or moves the one that she is showing. */
export function showGuess(self: Enemy, world: World, from: Point = world.player): void {
  const { intent: claim } = duelNotes.get(self);
  const madeAt = openGuessOf(self)?.madeAt ?? world.tick;
  const mark = claim && PLAYS[claim].mark(self, world, from);
  if (!claim || !mark) {
    duelNotes.set(self, { guess: null });
    return;
  }
  const { tick } = world;
  const [fires, first, last] = PLAYS[claim].timing;
  const passesAt = tick + ticks(fires + (PLAYS[claim].order === "cut" ? PASSES.darts : PASSES.rest));
  const times = {
    passesAt,
    firesAt: tick + ticks(fires),
    from: tick + ticks(first),
    until: tick + ticks(last),
  };
  duelNotes.set(self, { guess: { ...mark, ...times, claim, madeAt, verdict: "open", settledAt: 0 } });
}
