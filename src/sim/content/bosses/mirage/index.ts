import { boss, moves, traits } from "../../../ai/index.ts";
import { tailGun } from "../barrage.ts";
import { BOSS, eachSide } from "../frame.ts";
import { engine, gunpod } from "../parts.ts";
import { doubleImage } from "./double-image.ts";
import { hallOfMirrors } from "./hall-of-mirrors.ts";
import { heatHaze } from "./heat-haze.ts";
import { sandstorm } from "./sandstorm.ts";

export const mirage = boss({
  ...BOSS,
  name: "mirage",
  thinks: "Dodges your fire behind a phantom, a haze and a sandstorm.",
  beat: "Tire it out, or shoot off its engines to shorten its sidestep.",
  hp: [1250, 1520],
  size: [88, 34],
  mounts: [...eachSide(engine, 18, -14), ...eachSide(gunpod, 36, -2)],
  habits: [
    tailGun,
    moves.dodge({
      sidestep: 70,
      dodgeSpeed: 200,
      warning: 0.3,
      cooldown: 0.9,
      stamina: [2, 4],
      recovery: 0.2,
    }),
    traits.needsEngines(engine.name),
  ],
  attacks: [doubleImage, heatHaze, sandstorm, hallOfMirrors],
});
