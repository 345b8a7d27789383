import { boss } from "../../../ai/index.ts";
import { MIDBOSS, MIDBOSS_HABITS, onCentre } from "../frame.ts";
import { cannon, silo } from "../parts.ts";
import { tusk } from "./tusk.ts";
import { whaleSong } from "./whale-song.ts";

export const narwhal = boss({
  ...MIDBOSS,
  name: "narwhal",
  thinks: "Thrusts a beam that sheds shards, then sings in rings.",
  beat: "Step well off the line, and find each gap as the ring slows.",
  layer: "water",
  hp: [360, 580],
  size: [38, 96],
  mounts: [...onCentre(cannon, 30), ...onCentre(silo, -30)],
  habits: MIDBOSS_HABITS,
  attacks: [tusk, whaleSong],
});
