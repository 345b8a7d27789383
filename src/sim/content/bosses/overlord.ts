/** The last boss has watched the whole run, and picks the attack that punishes the player's habits most. */
import { inPhases } from "../../ai/behaviour.ts";
import { burst, fan, ring, spiral, wall } from "../../ai/guns/volleys.ts";
import { chooseTactic, commanderStates, type Tactic } from "../../ai/minds/tactics.ts";
import { station, sway } from "../../ai/movement/station.ts";
import { countChildren } from "../../ai/steering.ts";
import { phases } from "../../ai/support/boss.ts";
import { enemy } from "../../enemies/kind.ts";
import { WIDTH } from "../../field.ts";
import { clamp } from "../../math/scalar.ts";
import { favouriteLane, shareOfRun } from "../../player/habits.ts";
import type { World } from "../../world.ts";
import { BOSS, eachSide, onCentre } from "./frame.ts";

/** Without its radar it cannot read the player, and every tactic looks as good as the next. */
const against =
  (habit: (world: World) => number): Tactic["score"] =>
  (self, world) =>
    countChildren(self, world, "radar") ? clamp(habit(world), 0, 1) : 0.5;

const hover = sway({ depth: 92, swing: 22, speed: 40 });

const tactics: Record<string, Tactic> = {
  // For a player with a favourite lane: move over it and rake it.
  sweep: {
    score: against((world) => 1.8 * favouriteLane(world).share),
    does: [
      station((_, world) => ({ x: clamp(favouriteLane(world).x, 60, WIDTH - 60), y: 92 }), { speed: 60 }),
      fan({
        aim: "straight",
        bullets: [3, 5],
        spacing: 6,
        beats: [4, 8],
        windUp: 0.9,
        meanDelay: [2.2, 1.2],
        bulletSpeed: [110, 175],
        bullet: "dart",
      }),
    ],
  },
  // For one who sits still: walls that force a move.
  flush: {
    score: against((world) => 1.3 * shareOfRun(world, world.habits.still)),
    does: [hover, wall({ gap: [76, 48], stray: [50, 75], meanDelay: [2.8, 1.6], bulletSpeed: [60, 100] })],
  },
  // For one who is always moving: fire at where they are going.
  ambush: {
    score: against((world) => 0.9 - shareOfRun(world, world.habits.still)),
    does: [
      hover,
      fan({
        aim: "leading",
        bullets: [3, 5],
        spacing: 20,
        beats: [2, 4],
        meanDelay: [2, 1],
        bulletSpeed: [85, 150],
        bullet: "dart",
      }),
    ],
  },
  // For one who flies up close: rings, which are densest there.
  repel: {
    score: against((world) => 0.15 + 2 * shareOfRun(world, world.habits.forward)),
    does: [
      sway({ depth: 110, swing: 22, speed: 40 }),
      ring({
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

export const overlord = enemy({
  ...BOSS,
  name: "overlord",
  thinks: "Has watched your whole run, and picks the attack that punishes your habits.",
  beat: "Fly unlike yourself, or shoot off its radar so that it has to guess.",
  points: 20_000,
  stay: 150,
  hp: [1900, 3400],
  size: [160, 64],
  mounts: [
    ...eachSide("cannon", 34, 26),
    ...eachSide("silo", 56, 8),
    ...eachSide("gunpod", 76, 0),
    ...onCentre("radar", 42),
  ],
  mind: {
    habits: [
      phases({ phases: 4 }),
      chooseTactic(tactics, { rethink: 6, whim: [0.35, 0.15] }),
      inPhases(
        [2, 3],
        burst({ beats: [2, 4], meanDelay: [3.5, 2], bulletSpeed: [80, 140], bullet: "large" }),
      ),
      inPhases(
        [3, 4],
        spiral({ aim: "straight", arms: [2, 3], beatDelay: 0.2, meanDelay: [3.5, 2], bulletSpeed: [50, 85] }),
      ),
      inPhases(
        [4],
        spiral({
          aim: "straight",
          arms: [1, 3],
          beatDelay: 0.2,
          twist: -13,
          meanDelay: [3.5, 2],
          bulletSpeed: [50, 85],
        }),
      ),
    ],
    states: commanderStates([hover], tactics),
  },
});
