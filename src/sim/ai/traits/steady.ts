import { LEVEL_RULES } from "../../director/levels.ts";
import { modeOf } from "../../game-content.ts";
import { behaviour } from "../behaviour.ts";

export const steady = behaviour({
  name: "steady",
  about:
    "It gains no skill from later stages or from a risen threat, except in the Arms Race and the second loop.",
  enter(self, world) {
    const { adaptive, threat, level } = world;
    if (modeOf(world).steadyKinds)
      self.skill = adaptive ? Math.min(threat, LEVEL_RULES[level].start) : threat;
    return {};
  },
  update() {},
});
