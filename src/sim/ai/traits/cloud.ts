import { addCloud } from "../../cover.ts";
import { behaviour } from "../behaviour.ts";
import { px } from "../parameter.ts";

export const bringsCloud = behaviour({
  name: "bringsCloud",
  about: "Arrives with a low cloud, which drifts in from the far side and hides a player who is in it.",
  parameters: { cloudDepth: px(310, "How far down the screen the cloud is", { min: 100, max: 380 }) },
  enter(self, world, { cloudDepth }) {
    addCloud(world, -self.route.side, cloudDepth);
    return {};
  },
  update() {},
});
