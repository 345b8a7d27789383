import { awardFeat, type Feat } from "../../player/score.ts";
import type { Enemy, World } from "../../world.ts";
import { type Behaviour, behaviour } from "../behaviour.ts";

export const bounty = (
  feat: Feat,
  isEarned: (self: Enemy, world: World) => boolean = () => true,
): Behaviour =>
  behaviour({
    name: "bounty",
    about:
      "Pays a feat if it is shot down while this runs, and `isEarned(self, world)` holds or is left out.",
    update() {},
    exit(self, world) {
      if (self.hp <= 0 && isEarned(self, world)) awardFeat(world, feat, self);
    },
  })();
