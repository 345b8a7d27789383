import { boss } from "../../../ai/index.ts";
import { eachSide, MIDBOSS, MIDBOSS_HABITS } from "../frame.ts";
import { gunpod } from "../parts.ts";
import { fishToss } from "./fish-toss.ts";
import { fullPouch } from "./full-pouch.ts";

export const pelican = boss({
  ...MIDBOSS,
  // Translators: A plane, named after the bird.
  name: "pelican",
  thinks: "Tosses fish, then pods. Once a gun is lost, it aims them.",
  beat: "Pick a lane as the fish fall, and keep back from the pods.",
  hp: [280, 470],
  size: [64, 28],
  mounts: eachSide(gunpod, 22, 4),
  habits: MIDBOSS_HABITS,
  attacks: [fishToss, fullPouch],
});
