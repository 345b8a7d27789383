import { boss } from "../../../ai/index.ts";
import { eachSide, MIDBOSS } from "../frame.ts";
import { gunpod } from "../parts.ts";
import { cellBlock } from "./cell-block.ts";
import { lockdown } from "./lockdown.ts";
import { command } from "./squad.ts";

export const warden = boss({
  ...MIDBOSS,
  // Translators: Named after a prison's governor.
  name: "warden",
  thinks: "Pens you behind bars for its squad, then boxes you in.",
  beat: "Pick the cell below it, and leave each box by its door.",
  hp: [400, 760],
  size: [58, 36],
  mounts: eachSide(gunpod, 22, 0),
  habits: command.habits,
  attacks: [cellBlock, lockdown],
});
