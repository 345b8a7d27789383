import { kindIn } from "../../game-content.ts";
import { distance } from "../../math/geometry.ts";
import { best } from "../../math/lists.ts";
import { sideOf } from "../../math/scalar.ts";
import { cos, DOWN, radians, sin, UP } from "../../math/trig.ts";
import type { Point } from "../../world.ts";
import { behaviour } from "../behaviour.ts";
import { pxPerSecond } from "../parameter.ts";
import { flyAlong, flyTo, inReach } from "../steering.ts";
import { HEALING_GAP, isMedic } from "../traits/heal.ts";

/** A patient stops this many px short of where the medic wants it, or each would push the other across the screen. */
const SHORT = 4;

const SLANT = radians(35);

/** Up the screen and to the side away from the player, or down it if up would take it nearer the player. */
function courseAwayFrom(player: Point, self: Point): number {
  const slant = sideOf(self.x - player.x) * SLANT;
  const gain = cos(UP + slant) * (self.x - player.x) + sin(UP + slant) * (self.y - player.y);
  return gain >= 0 ? UP + slant : DOWN - slant;
}

export const flee = behaviour({
  name: "flee",
  about: "Runs to the nearest medic, or off the screen and away from the player if there is none.",
  parameters: { speed: pxPerSecond(100, "Speed") },
  update(self, world, { speed }) {
    const { enemies, player } = world;
    const medic = best(
      enemies.filter((other) => other !== self && isMedic(other, world)),
      (other) => -distance(self, other),
    );
    const near = kindIn(world, self.kind).halfWidth + HEALING_GAP + SHORT;
    self.target = null;
    if (!medic) flyAlong(self, courseAwayFrom(player, self), speed);
    else if (distance(self, medic) > near) flyTo(self, inReach(medic.x, medic.y), speed);
  },
});
