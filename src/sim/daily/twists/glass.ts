import type { TwistDefinition } from "../../player/hooks.ts";
import { gunDamage } from "./shared.ts";

export const glass: TwistDefinition = {
  // Translators: Players' slang for strong but fragile.
  title: "Glass Cannon",
  rule: "One hit costs a life, but you have two more and triple the fire.",
  threat: 0.48,
  fired: gunDamage(3),
  fitted({ player }) {
    Object.assign(player, { hp: 1, maxHp: 1, lives: player.lives + 2 });
    return {};
  },
};
