/** Overlord has watched the whole run. It throws the player's own lanes back, and picks the tactic that hurts most. */
import {
  attack,
  behaviour,
  between,
  clamp,
  cos,
  count,
  countChildren,
  degrees,
  type Enemy,
  favouriteLane,
  gun,
  guns,
  laneX,
  type Message,
  minds,
  moves,
  msg,
  type Point,
  playStyleOf,
  radians,
  say,
  sin,
  type Tactic,
  traits,
  WIDTH,
  type World,
  withoutPart,
  withPart,
} from "../../../ai/index.ts";
import { rivalFile } from "../../rival/file.ts";
import { type BreakForecast, forecastBreak } from "../../rival/forecast.ts";
import { cannon, radar } from "../parts.ts";
import { hover } from "./shared.ts";

/** The bars take at least this many px to spread out to their lanes. */
const SHORTEST_DROP = 120;
/** Each bullet of a bar is this share of the first one's speed slower than the one before. */
const BAR_STEP = 0.05;

/** A bar chart in bullets: a stream down each lane, as long as that lane's weight. */
const chart = (name: string, about: string, weigh: (world: World) => number[]) =>
  gun({
    name,
    about,
    parameters: { longest: count(8, "How many bullets the longest bar has") },
    velocities(_angle, { longest }, self, world): Point[] {
      const weights = weigh(world);
      const most = Math.max(1, ...weights);
      const { player } = world;
      const drop = Math.max(SHORTEST_DROP, player.y - self.y);
      // The chart is shifted onto the player, or a seat between two lanes would be safe.
      const shift = player.x - laneX(clamp(Math.round(player.x / laneX(1)), 1, weights.length));
      return weights.flatMap((weight, lane) =>
        Array.from({ length: Math.round((longest * weight) / most) }, (_, place) => {
          const y = 1 - place * BAR_STEP;
          return { x: (y * (laneX(lane + 1) + shift - self.x)) / drop, y };
        }),
      );
    },
  })({ longest: [6, 11], windUp: 0.7, meanDelay: [5, 3.2], bulletSpeed: [70, 115], bullet: "large" });

const record = chart(
  "record",
  msg("Fires down each lane for as long as the player has used it."),
  ({ playStyle }) => playStyle.lanes,
);

const guess = chart("guess", msg("Fires down every other lane, for no reason."), (world) => {
  const odd = Math.floor(between(world, 0, 2));
  return world.playStyle.lanes.map((_, lane) => (lane % 2 === odd ? between(world, 0.4, 1) : 0));
});

/** It acts on a forecast of the player's break that has at least this chance. */
const CONFIDENT = 0.6;
/** How far to the side of its aim it cuts a break off, in degrees. */
const CUT_OFF = 9;

/** The break that Vixen's file foretells, while it has a radar to read that with. */
function foretoldBreak(self: Enemy, world: World): BreakForecast | undefined {
  const forecast = forecastBreak(rivalFile.get(world), world.player.x);
  return forecast.chance >= CONFIDENT && countChildren(self, world, radar.name) ? forecast : undefined;
}

const knowingFan = gun({
  name: "fan",
  about: "Bullets spread evenly about the aim, and one more on the side to which it expects a break.",
  parameters: {
    bullets: count(3, "How many bullets", { max: 15 }),
    spacing: degrees(18, "The angle between neighbours", { min: 2, max: 60 }),
  },
  velocities(angle, { bullets, spacing }, self, world) {
    const turns = Array.from(
      { length: bullets },
      (_, index) => radians(spacing) * (index - (bullets - 1) / 2),
    );
    const foretold = foretoldBreak(self, world);
    if (foretold) turns.push(-foretold.side * radians(CUT_OFF));
    return turns.map((turn) => ({ x: cos(angle + turn), y: sin(angle + turn) }));
  },
});

/** Without its radar it cannot read the player, and every tactic looks as good as the next. */
const against =
  (weakness: (world: World) => number): Tactic["score"] =>
  (self, world) =>
    countChildren(self, world, radar.name) ? clamp(weakness(world), 0, 1) : 0.5;

const tactics: Record<string, Tactic> = {
  // For a player with a favourite lane: move over it and rake it.
  sweep: {
    score: against((world) => 1.8 * favouriteLane(world).share),
    does: [
      moves.station((_, world) => ({ x: clamp(favouriteLane(world).x, 60, WIDTH - 60), y: 92 }), {
        speed: 60,
      }),
      guns.fan({
        aim: "straight",
        bullets: [3, 5],
        spacing: 6,
        beats: [4, 8],
        windUp: 0.9,
        meanDelay: [2.8, 1.5],
        bulletSpeed: [110, 175],
        bullet: "dart",
      }),
    ],
  },
  // For one who sits still: walls that force a move.
  flush: {
    score: against((world) => 1.3 * playStyleOf(world).still),
    does: [hover, guns.wall({ gap: [76, 48], stray: [50, 75], meanDelay: [3.6, 2], bulletSpeed: [60, 100] })],
  },
  // For one who is always moving: fire at where they are going.
  ambush: {
    score: against((world) => 0.9 - playStyleOf(world).still),
    does: [
      hover,
      knowingFan({
        aim: "leading",
        bullets: [3, 5],
        spacing: 20,
        beats: [2, 4],
        meanDelay: [2.8, 1.4],
        bulletSpeed: [85, 150],
        bullet: "dart",
      }),
    ],
  },
  // For one who flies up close: rings, which are densest there.
  repel: {
    score: against((world) => 0.15 + 2 * playStyleOf(world).forward),
    does: [
      moves.sway({ depth: 110, swing: 22, speed: 40 }),
      guns.ring({
        bullets: [14, 30],
        beats: [2, 3],
        beatDelay: 0.3,
        twist: 6,
        meanDelay: [2, 1],
        bulletSpeed: [60, 110],
        accuracy: 0.8,
      }),
    ],
  },
};

const asPercent = (share: number): { percent: number } => ({ percent: Math.round(100 * share) });

/** The habit that each tactic punishes. It quotes the figure, so what it says is so however slight the habit. */
// Translators: The Overlord says it, of the player's flying. "Her file" is Vixen's notes on which way the player dodges.
const HABITS: Record<string, (world: World, self: Enemy) => Message> = {
  sweep: (world) => msg("One lane, {percent}% of the time.", asPercent(favouriteLane(world).share)),
  flush: (world) => msg("You sit still {percent}% of the time.", asPercent(playStyleOf(world).still)),
  ambush(world, self) {
    const foretold = foretoldBreak(self, world);
    if (!foretold)
      return msg("You are moving {percent}% of the time.", asPercent(1 - playStyleOf(world).still));
    const chance = asPercent(foretold.chance);
    return foretold.side < 0
      ? msg("Her file says left, {percent}% sure.", chance)
      : msg("Her file says right, {percent}% sure.", chance);
  },
  repel: (world) => msg("You fly close {percent}% of the time.", asPercent(playStyleOf(world).forward)),
};

const nameHabit = behaviour({
  name: "nameHabit",
  about: "Says on the radio which habit its new tactic punishes.",
  update(self, world) {
    const text = self.stateAge === 0 && HABITS[self.state]?.(world, self);
    if (text) say(self, world, { speaker: "overlord", text });
  },
});

export const knowYourEnemy = attack({
  name: "knowYourEnemy",
  title: "Know Your Enemy",
  share: 2,
  idleParts: [cannon.name],
  mind: minds.commander({ arrive: [hover], tactics }),
  does: [
    traits.tactics(tactics, { rethink: 4, whim: [0.35, 0.15] }),
    withPart(radar.name, nameHabit()),
    withPart(radar.name, record),
    withoutPart(radar.name, guess),
  ],
});
