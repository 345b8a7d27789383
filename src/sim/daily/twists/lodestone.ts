import { perTick } from "../../field.ts";
import type { TwistDefinition } from "../../player/hooks.ts";
import { FAIR_DISTANCE } from "./shared.ts";

export const lodestone: TwistDefinition = {
  // Translators: A natural magnet.
  title: "Lodestone",
  rule: "Their bullets curve towards you. Draw them aside, then cut back.",
  threat: 0.29,
  update({ bullets, player }) {
    const pull = perTick(perTick(16));
    for (const bullet of bullets) {
      if (!bullet.script && player.y - bullet.y > FAIR_DISTANCE)
        bullet.vx += pull * Math.sign(player.x - bullet.x);
    }
  },
  marks: () => [{ type: "pull" }],
};
