/**
 * The last boss: three attacks from the flying fortress, and three from the winged eye inside it, or four on hard.
 * A run with no continue then meets its bare mind, which has three more.
 */
import { boss } from "../../../ai/index.ts";
import { BOSS, eachSide, onCentre } from "../frame.ts";
import { cannon, gunpod, radar, silo } from "../parts.ts";
import { checkmate } from "./checkmate.ts";
import { collapse } from "./collapse.ts";
import { crossfire } from "./crossfire.ts";
import { evilEye } from "./evil-eye.ts";
import { guillotine } from "./guillotine.ts";
import { knowYourEnemy } from "./know-your-enemy.ts";
import { lastLight } from "./last-light.ts";
import { supernova } from "./supernova.ts";
import { totalRecall } from "./total-recall.ts";
import { VIXENS_PART } from "./vixen.ts";
import { yourShadow } from "./your-shadow.ts";

export const overlord = boss({
  ...BOSS,
  // Translators: The enemy: a computer that was built as a flight tutor. The story calls it by this name.
  name: "overlord",
  thinks: "Turns your whole run against you. Its hull hides something worse.",
  beat: "Fly unlike yourself. Walk with its wheel, and never double back.",
  points: 20_000,
  stay: 240,
  hp: [5200, 5300],
  size: [160, 64],
  mounts: [
    ...eachSide(cannon, 34, 26),
    ...eachSide(silo, 56, 8),
    ...eachSide(gunpod, 76, 0),
    ...onCentre(radar, 42),
  ],
  habits: VIXENS_PART,
  attacks: [
    knowYourEnemy,
    crossfire,
    guillotine,
    evilEye,
    yourShadow,
    lastLight,
    checkmate,
    totalRecall,
    collapse,
    supernova,
  ],
});
