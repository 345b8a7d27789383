import { perTick } from "../../field.ts";
import { clamp } from "../../math/scalar.ts";
import { behaviour } from "../behaviour.ts";
import { px, pxPerSecond } from "../parameter.ts";

export const flaggedChase = behaviour({
  name: "flaggedChase",
  about: "A flagged plane slides towards the player's x as it descends, to ram. The others fly on.",
  chases: true,
  parameters: {
    slide: pxPerSecond(55, "Sideways speed"),
    commit: px(30, "How far above the player it stops steering"),
  },
  update(self, { player }, { slide, commit }) {
    if (!self.flagged || self.route.hold) return;
    const steering = self.entered && self.vy > 0 && self.y < player.y - commit;
    self.target = steering ? { x: player.x, y: player.y } : null;
    if (steering) self.vx = clamp(player.x - self.x, -perTick(slide), perTick(slide));
  },
});
