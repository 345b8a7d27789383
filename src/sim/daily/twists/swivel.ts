import { clamp } from "../../math/scalar.ts";
import { cos, radians, sin } from "../../math/trig.ts";
import type { TwistDefinition } from "../../player/hooks.ts";

const GUN_DAMAGE = 1.2;

export const swivel: TwistDefinition = {
  title: "Swivel Guns",
  rule: "Your guns swing the way you fly. Sweep the sky with them.",
  threat: 0.28,
  fired({ playStyle }, _memory, shot) {
    shot.damage *= GUN_DAMAGE;
    const angle = radians(clamp(22 * playStyle.vx, -55, 55));
    const { vx, vy } = shot;
    shot.vx = vx * cos(angle) - vy * sin(angle);
    shot.vy = vx * sin(angle) + vy * cos(angle);
  },
};
