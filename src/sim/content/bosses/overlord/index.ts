/** The last boss has watched the whole run, and picks the attack that punishes the player's habits most. */
import {
  clamp,
  countChildren,
  enemy,
  favouriteLane,
  guns,
  inPhases,
  minds,
  moves,
  playStyleOf,
  type Tactic,
  traits,
  WIDTH,
  type World,
} from "../../../ai/index.ts";
import { BOSS, eachSide, onCentre } from "../frame.ts";
import { cannon, gunpod, radar, silo } from "../parts.ts";

/** Without its radar it cannot read the player, and every tactic looks as good as the next. */
const against =
  (weakness: (world: World) => number): Tactic["score"] =>
  (self, world) =>
    countChildren(self, world, radar.name) ? clamp(weakness(world), 0, 1) : 0.5;

const hover = moves.sway({ depth: 92, swing: 22, speed: 40 });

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
        meanDelay: [2.2, 1.2],
        bulletSpeed: [110, 175],
        bullet: "dart",
      }),
    ],
  },
  // For one who sits still: walls that force a move.
  flush: {
    score: against((world) => 1.3 * playStyleOf(world).still),
    does: [
      hover,
      guns.wall({ gap: [76, 48], stray: [50, 75], meanDelay: [2.8, 1.6], bulletSpeed: [60, 100] }),
    ],
  },
  // For one who is always moving: fire at where they are going.
  ambush: {
    score: against((world) => 0.9 - playStyleOf(world).still),
    does: [
      hover,
      guns.fan({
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
    ...eachSide(cannon, 34, 26),
    ...eachSide(silo, 56, 8),
    ...eachSide(gunpod, 76, 0),
    ...onCentre(radar, 42),
  ],
  mind: {
    habits: [
      traits.phases({ phases: 4 }),
      traits.tactics(tactics, { rethink: 6, whim: [0.35, 0.15] }),
      inPhases(
        [2, 3],
        guns.burst({ beats: [2, 4], meanDelay: [3.5, 2], bulletSpeed: [80, 140], bullet: "large" }),
      ),
      inPhases(
        [3, 4],
        guns.spiral({
          aim: "straight",
          arms: [2, 3],
          beatDelay: 0.2,
          meanDelay: [3.5, 2],
          bulletSpeed: [50, 85],
        }),
      ),
      inPhases(
        [4],
        guns.spiral({
          aim: "straight",
          arms: [1, 3],
          beatDelay: 0.2,
          twist: -13,
          meanDelay: [3.5, 2],
          bulletSpeed: [50, 85],
        }),
      ),
    ],
    ...minds.commander({ arrive: [hover], tactics }),
  },
});
