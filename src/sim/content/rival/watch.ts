/** How Vixen watches a whole run. Each study waits for the player to have a choice, and notes what comes of it. */
import {
  distance,
  HEIGHT,
  kindIn,
  onField,
  PICKUP_FALL,
  type Point,
  ticks,
  WIDTH,
  type World,
} from "../../ai/index.ts";
import { note, noteTrack } from "./file.ts";

/** A choice that the player is making: where the plane was as it began, and the tick by which it is made. */
interface Trial extends Point {
  until: number;
  /** A number that its study needs again, such as how far the plane broke. */
  about: number;
}

interface Study {
  open(world: World): Trial | undefined;
  /** Takes a note if the choice has been made, and tells whether the trial is over. */
  judge(world: World, trial: Trial, isTime: boolean): boolean;
}

/** What she has in hand between one look and the next. */
export interface Watch {
  trials: Partial<Record<keyof typeof STUDIES, Trial>>;
  /** The player's hits when she last looked. */
  hits: number;
}

/** She looks only this often, which keeps the watching cheap. */
const LOOK_TICKS = 6;
const PLACE_TICKS = ticks(2.5);

const trialOf = ({ player: { x, y }, tick }: World, lasts: number, about = 0): Trial => ({
  x,
  y,
  until: tick + Math.round(lasts),
  about,
});

/** Above the first of these heights the plane is high, and below the second it is along the bottom. */
export const HEIGHTS = { high: 270, bottom: 350 };

export function noteSeat(world: World): void {
  note(world, "seat", "LMR".charAt((3 * world.player.x) / WIDTH));
}

function notePlace(world: World): void {
  const { player } = world;
  noteSeat(world);
  note(world, "height", player.y < HEIGHTS.high ? "H" : player.y < HEIGHTS.bottom ? "L" : "B");
  noteTrack(world, player);
}

/** Nearer than this to a side of the screen, in px, the plane has only one way to go. */
const ROOM = 32;
/** A shot that will pass within this many px is at the plane, and a plane that moves less has not broken. */
export const ON_THE_LINE = 6;
/** A shot is a choice while it is between so many ticks away. */
const DUE = { least: ticks(0.25), most: ticks(1.1) };
/** A plane that is moving faster than this, in px a tick, is already on its way somewhere. */
const SETTLED = 0.9;
/** Within this many px of the middle, neither side is inwards. */
export const MIDDLE = 20;

export const hasRoom = ({ x }: Point): boolean => x > ROOM && x < WIDTH - ROOM;

/** Starts to watch for a break from a shot that arrives in so many ticks. */
export function watchBreak(world: World, due: number): void {
  if (hasRoom(world.player)) world.watch.trials.dodge ??= trialOf(world, Math.min(due, DUE.most));
}

const dodge: Study = {
  open(world) {
    const { player, playStyle, bullets } = world;
    if (!hasRoom(player) || Math.abs(playStyle.vx) > SETTLED) return undefined;
    for (const { x, y, vx, vy } of bullets) {
      // A shot from the side has no left and right.
      if (vy <= Math.abs(vx) * 0.7) continue;
      const due = (player.y - y) / vy;
      if (due > DUE.least && due <= DUE.most && Math.abs(x + vx * due - player.x) <= ON_THE_LINE)
        return trialOf(world, due);
    }
    return undefined;
  },
  judge(world, { x }, isTime) {
    const moved = world.player.x - x;
    if (!isTime || Math.abs(moved) < ON_THE_LINE || world.player.blast > 0) return isTime;
    note(world, "dodge", moved < 0 ? "L" : "R");
    if (Math.abs(x - WIDTH / 2) > MIDDLE) note(world, "room", moved < 0 === x > WIDTH / 2 ? "I" : "O");
    world.watch.trials.next ??= trialOf(world, ticks(0.8), moved);
    return true;
  },
};

/** A plane has come back once it has undone this share of its break. */
export const BACK = 0.65;

const next: Study = {
  open: () => undefined,
  judge(world, { x, about: moved }, isTime) {
    const isBack = (x - world.player.x) / moved > BACK;
    if (isBack || isTime) note(world, "next", isBack ? "B" : "S");
    return isBack || isTime;
  },
};

/** A plane that is lower than this has room to climb, and one that rises so many px has climbed. */
const CLIMB = { from: 300, px: 24 };
/** So many stars, each with less than this long left, are a temptation. */
const STARS = { least: 3, ticksLeft: ticks(3) };

/** She also watches with no stars about, or a plane that is always up and down would seem to want them. */
const climb: Study = {
  open(world) {
    const { player, pickups, enemies } = world;
    if (player.y < CLIMB.from || enemies.length === 0 || Math.abs(world.playStyle.vy) > SETTLED)
      return undefined;
    let stars = 0;
    for (const each of pickups)
      if (each.supply === "star" && each.pull === 0 && each.y < player.y && each.left < STARS.ticksLeft)
        stars++;
    return stars === 0 || stars >= STARS.least ? trialOf(world, ticks(2), stars) : undefined;
  },
  judge(world, { y, about: stars }, isTime) {
    const hasClimbed = world.player.y < y - CLIMB.px;
    if (hasClimbed || isTime) note(world, "climb", hasClimbed ? "Y" : "N", stars > 0 ? "s" : "e");
    return hasClimbed || isTime;
  },
};

/** A supply is a choice as it falls past this height, if it is so many px to one side. It is had from within `reach`. */
const SUPPLY = { height: 170, aside: 50, reach: 42 };

const supply: Study = {
  open({ pickups, player, tick }) {
    const passing = pickups.find(
      ({ supply: name, x, y }) =>
        name !== "star" &&
        y >= SUPPLY.height &&
        y < SUPPLY.height + LOOK_TICKS * PICKUP_FALL &&
        Math.abs(x - player.x) > SUPPLY.aside,
    );
    if (!passing) return undefined;
    const { x, y } = passing;
    return { x, y, until: tick + Math.round((HEIGHT - y) / PICKUP_FALL), about: 0 };
  },
  judge(world, { x, until }, isTime) {
    const y = HEIGHT - (until - world.tick) * PICKUP_FALL;
    const isTaken = distance(world.player, { x, y }) < SUPPLY.reach;
    if (isTaken || isTime) note(world, "supply", isTaken ? "Y" : "N");
    return isTaken || isTime;
  },
};

/** An enemy must be this many px above the plane to be shot at, and this many aside to take a turn towards. */
const TARGET = { above: 40, aside: 15 };

const target: Study = {
  open(world) {
    const { player, enemies } = world;
    // How far to the right the nearest of each is.
    let [big, small] = [WIDTH, WIDTH];
    for (const enemy of enemies) {
      if (enemy.y > player.y - TARGET.above || !onField(enemy)) continue;
      const { role } = kindIn(world, enemy.kind);
      const aside = enemy.x - player.x;
      if (role === "fodder" && Math.abs(aside) < Math.abs(small)) small = aside;
      if ((role === "regular" || role === "midboss") && Math.abs(aside) < Math.abs(big)) big = aside;
    }
    const isChoice =
      big * small < 0 &&
      Math.max(big, small) < WIDTH &&
      Math.min(Math.abs(big), Math.abs(small)) > TARGET.aside;
    return isChoice ? trialOf(world, ticks(1), Math.sign(big)) : undefined;
  },
  judge(world, { x, about: bigSide }, isTime) {
    const towardsBig = (world.player.x - x) * bigSide;
    if (isTime && Math.abs(towardsBig) >= TARGET.aside) note(world, "target", towardsBig > 0 ? "B" : "S");
    return isTime;
  },
};

/** What the plane does after a hit is judged this much later, and within this many px it has kept still. */
export const AFTER_HIT = { seconds: 1.2, still: 24 };

const hurt: Study = {
  open(world) {
    const { player, watch } = world;
    const isFresh = player.hits > watch.hits && player.invulnerableTicks > ticks(AFTER_HIT.seconds);
    return isFresh ? trialOf(world, ticks(AFTER_HIT.seconds)) : undefined;
  },
  judge(world, trial, isTime) {
    if (!isTime) return false;
    const { player } = world;
    const [across, down] = [player.x - trial.x, player.y - trial.y];
    const moved = Math.abs(across) > Math.abs(down) ? "S" : down > 0 ? "B" : "A";
    note(world, "hurt", distance(player, trial) < AFTER_HIT.still ? "K" : moved);
    return true;
  },
};

const STUDIES = { next, dodge, climb, supply, target, hurt };
const STUDY_NAMES = Object.keys(STUDIES) as (keyof typeof STUDIES)[];

export const createWatch = (): Watch => ({ trials: {}, hits: 0 });

/** Call it on every tick. */
export function watchPlayer(world: World): void {
  const { tick, player, watch, enemies } = world;
  if (tick % LOOK_TICKS !== 0) return;
  if (player.respawnTicks > 0) Object.assign(watch, createWatch());
  else {
    if (tick % PLACE_TICKS === 0 && enemies.length > 0) notePlace(world);
    for (const name of STUDY_NAMES) {
      const [study, trial] = [STUDIES[name], watch.trials[name]];
      const opened = trial ? undefined : study.open(world);
      if (opened) watch.trials[name] = opened;
      else if (trial && study.judge(world, trial, tick >= trial.until)) delete watch.trials[name];
    }
  }
  watch.hits = player.hits;
}
