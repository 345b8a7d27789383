import { boss } from "../../../ai/index.ts";
import { tailGun } from "../barrage.ts";
import { BOSS, eachSide } from "../frame.ts";
import { engine, gunpod } from "../parts.ts";
import { afterburner } from "./afterburner.ts";
import { carpetRun } from "./carpet-run.ts";
import { sonicBoom } from "./sonic-boom.ts";
import { wingbeat } from "./wingbeat.ts";

export const albatross = boss({
  ...BOSS,
  name: "albatross",
  thinks: "Beats its wings, lays a carpet of bombs, then turns into a jet.",
  beat: "Follow the gaps. A lost engine slows it, but skews its fire.",
  hp: [1100, 1200],
  size: [132, 36],
  mounts: [...eachSide(engine, 24, 8), ...eachSide(gunpod, 48, 2)],
  habits: [tailGun],
  attacks: [wingbeat, carpetRun, afterburner, sonicBoom],
});
