import { perTick } from "../../field.ts";
import { length } from "../../math/geometry.ts";
import type { TwistDefinition } from "../../player/hooks.ts";
import type { World } from "../../world.ts";
import { gunDamage } from "./shared.ts";

/** In px a second. Under it, a resting finger's tremble still counts as holding still. */
const STILL_SPEED = 25;

const isSteady = ({ playStyle }: World): boolean =>
  length(playStyle.vx, playStyle.vy) <= perTick(STILL_SPEED);

export const sniper: TwistDefinition = {
  title: "Sniper",
  rule: "Your guns fire only while you hold still, and hit twice as hard.",
  threat: 0.25,
  fired: gunDamage(2),
  mayFire: isSteady,
  marks: (world) => [{ type: "sight", live: isSteady(world) }],
};
