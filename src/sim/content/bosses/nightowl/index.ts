import { boss } from "../../../ai/index.ts";
import { tailGun } from "../barrage.ts";
import { BOSS, eachSide, onCentre } from "../frame.ts";
import { gunpod, radar, silo } from "../parts.ts";
import { constellation } from "./constellation.ts";
import { featherStorm } from "./feather-storm.ts";
import { keenEars } from "./keen-ears.ts";
import { searchlight } from "./searchlight.ts";

export const nightowl = boss({
  ...BOSS,
  // Translators: A plane that hunts by night, named after the owl.
  name: "nightowl",
  thinks: "Hunts by searchlight, and burns whatever it lights.",
  beat: "Keep out of the light, and shoot off the radar to shorten it.",
  hp: [1470, 1750],
  size: [72, 56],
  mounts: [...onCentre(radar, 34), ...eachSide(gunpod, 26, 10), ...eachSide(silo, 42, 2)],
  habits: [tailGun],
  attacks: [searchlight, constellation, featherStorm, keenEars],
});
