import { boss, guns } from "../../../ai/index.ts";
import { medic } from "../../enemies/thinkers/medic.ts";
import { tailGun } from "../barrage.ts";
import { BOSS, eachSide } from "../frame.ts";
import { bay, cannon, gunpod } from "../parts.ts";
import { broadside } from "./broadside.ts";
import { maelstrom } from "./maelstrom.ts";
import { spinalCannon } from "./spinal-cannon.ts";
import { undertow } from "./undertow.ts";

export const leviathan = boss({
  ...BOSS,
  name: "leviathan",
  thinks: "Calls in medics to repair it, and hides a cannon in its hull.",
  beat: "Shoot each medic as it comes, and keep ahead of the beam.",
  layer: "water",
  hp: [1160, 1240],
  size: [84, 120],
  mounts: [...eachSide(bay, 20, 48), ...eachSide(cannon, 38, 20), ...eachSide(gunpod, 38, -20)],
  habits: [guns.summon(medic.name, { interval: [13, 9], cap: [1, 2], stock: 3 }), tailGun],
  attacks: [broadside, maelstrom, spinalCannon, undertow],
});
