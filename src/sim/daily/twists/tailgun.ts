import type { TwistDefinition } from "../../player/hooks.ts";
import { copyShot } from "../../player/weapons.ts";

export const tailgun: TwistDefinition = {
  // Translators: Pilots' slang for "look behind you".
  title: "Check Six",
  rule: "They come from behind too, and you have a tail gun. Keep off the bottom.",
  threat: 0.33,
  joiners: (_world, _memory, lane) => [
    { at: 1, enemy: "gnat", count: 4, formation: "column", lane, behind: true },
    { at: 6, enemy: "gnat", count: 3, spacing: 40, lane: 4, behind: true },
  ],
  fired: (world, _memory, shot) => copyShot(world, shot, { y: 2 * world.player.y - shot.y, vy: -shot.vy }),
};
