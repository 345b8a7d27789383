import { ticks } from "../../field.ts";
import type { TwistDefinition } from "../../player/hooks.ts";
import { giveSupply, isUseful } from "../../player/pickups.ts";
import { gunDamage } from "./shared.ts";

const REFILL_TICKS = ticks(10);

export const bombardier: TwistDefinition = {
  title: "Bombardier",
  rule: "Your guns are weak, but a new bomb comes every 10 seconds. Spend them.",
  threat: 0.48,
  fired: gunDamage(0.55),
  flying(world) {
    if (world.tick % REFILL_TICKS === 0 && isUseful("bomb", world)) giveSupply(world, "bomb");
  },
  marks: ({ tick }) => [{ type: "refill", share: (tick % REFILL_TICKS) / REFILL_TICKS }],
};
