import { WIDTH } from "../../field.ts";
import type { TwistDefinition } from "../../player/hooks.ts";
import { copyShot } from "../../player/weapons.ts";

const GUN_DAMAGE = 0.6;

export const mirror: TwistDefinition = {
  title: "Mirror",
  rule: "Your reflection flies the other side, with half of your fire.",
  threat: 0.45,
  fired(world, _memory, shot) {
    shot.damage *= GUN_DAMAGE;
    copyShot(world, shot, { x: WIDTH - shot.x, vx: -shot.vx });
  },
  marks: () => [{ type: "reflection" }],
};
