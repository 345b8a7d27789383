import { addBullet } from "../../bullets/add.ts";
import { perTick } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import type { TwistDefinition } from "../../player/hooks.ts";
import { FAIR_DISTANCE } from "./shared.ts";

export const revenge: TwistDefinition = {
  // Translators: As in having the last word.
  title: "Last Word",
  rule: "Whatever you shoot down fires back, unless you are close.",
  threat: 0.1,
  update(world) {
    const { player, progress, events } = world;
    for (const event of events) {
      if (event.type !== "kill" || progress.bossDown || distance(event, player) < FAIR_DISTANCE) continue;
      const { x, y, kind, id } = event;
      const share = perTick(85) / distance(event, player);
      const [vx, vy] = [(player.x - x) * share, (player.y - y) * share];
      addBullet(world, { x, y, vx, vy, shape: "small", by: kind, owner: id, grazed: false, script: null });
    }
  },
};
