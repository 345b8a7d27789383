import { boss } from "../../../ai/index.ts";
import { eachSide, MIDBOSS, MIDBOSS_HABITS, onCentre } from "../frame.ts";
import { bay, gunpod } from "../parts.ts";
import { catherineWheel } from "./catherine-wheel.ts";
import { fireworks } from "./fireworks.ts";

export const zeppelin = boss({
  ...MIDBOSS,
  name: "zeppelin",
  thinks: "Lets off fireworks, and spins wheels of sparks as it burns.",
  beat: "Wait for the second burst, and keep far from each wheel.",
  hp: [360, 480],
  size: [44, 84],
  mounts: [...eachSide(gunpod, 22, 10), ...onCentre(bay, 30)],
  habits: MIDBOSS_HABITS,
  attacks: [fireworks, catherineWheel],
});
