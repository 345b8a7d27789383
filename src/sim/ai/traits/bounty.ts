import { type Feat, payFeat } from "../../player/score.ts";
import type { Enemy, World } from "../../world.ts";
import { type Behaviour, behaviour } from "../behaviour.ts";
import { checkFeat } from "../feats.ts";
import { defences } from "./defences.ts";

export function bounty(feat: Feat, isEarned: (self: Enemy, world: World) => boolean = () => true): Behaviour {
  checkFeat("traits.bounty", feat);
  return behaviour({
    name: "bounty",
    about:
      "Marks it with white brackets, and pays a feat if it is shot down, while `isEarned(self, world)` holds or is left out.",
    update(self, world) {
      defences.set(self, { bounty: Boolean(isEarned(self, world)) });
    },
    exit(self, world) {
      defences.set(self, { bounty: false });
      if (self.hp <= 0 && isEarned(self, world)) payFeat(world, feat, self);
    },
  })();
}
