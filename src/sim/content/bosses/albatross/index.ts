import { enemy, guns, moves, on, traits, when } from "../../../ai/index.ts";
import { BOSS, eachSide } from "../frame.ts";
import { engine, gunpod } from "../parts.ts";

export const albatross = enemy({
  ...BOSS,
  name: "albatross",
  thinks: "Fans, then walls, then everything it has left.",
  beat: "Each engine you shoot off slows its swing.",
  hp: [900, 2000],
  size: [132, 36],
  mounts: [...eachSide(engine, 24, 8), ...eachSide(gunpod, 48, 2)],
  mind: {
    habits: [traits.phases(), traits.needsEngines(engine.name)],
    states: {
      cruise: {
        does: [
          moves.sway({ depth: 96, swing: 36, speed: 42 }),
          guns.fan({
            bullets: [4, 9],
            spacing: [22, 13],
            beats: [1, 3],
            beatDelay: 0.4,
            meanDelay: [2.4, 1.3],
            bulletSpeed: [65, 120],
            accuracy: 0.85,
            bullet: "large",
          }),
        ],
        exits: [on(when.reachedPhase(2), "barrage")],
      },
      barrage: {
        does: [
          moves.sway({ depth: 88, swing: 20, speed: 42 }),
          guns.wall({ gap: [84, 48], stray: [35, 70], meanDelay: [3.2, 1.7], bulletSpeed: [58, 100] }),
          guns.burst({
            beats: [1, 4],
            meanDelay: [3.5, 1.6],
            bulletSpeed: [80, 150],
            accuracy: [0.6, 0.9],
            bullet: "dart",
          }),
        ],
        exits: [on(when.reachedPhase(3), "burning")],
      },
      burning: {
        does: [
          moves.sway({ depth: 104, swing: 44, speed: 60 }),
          guns.spiral({ arms: [2, 5], meanDelay: [1.8, 0.7], bulletSpeed: [58, 110] }),
          guns.fan({ bullets: [1, 3], meanDelay: [3, 1.5], bulletSpeed: [75, 135], bullet: "large" }),
        ],
      },
    },
  },
});
