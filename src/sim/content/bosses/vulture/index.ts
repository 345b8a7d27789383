import { boss } from "../../../ai/index.ts";
import { eachSide, MIDBOSS, MIDBOSS_HABITS } from "../frame.ts";
import { silo } from "../parts.ts";
import { circling } from "./circling.ts";
import { talons } from "./talons.ts";

export const vulture = boss({
  ...MIDBOSS,
  name: "vulture",
  thinks: "Rings you with crescents, then swoops and rakes.",
  beat: "Keep calm in the ring, and slip between the claws.",
  hp: [520, 800],
  stay: 44,
  size: [56, 34],
  mounts: eachSide(silo, 18, 10),
  habits: MIDBOSS_HABITS,
  attacks: [circling, talons],
});
