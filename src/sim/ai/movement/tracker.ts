import { behaviour } from "../behaviour.ts";
import { pxPerSecond } from "../parameter.ts";
import { flyTo } from "../steering.ts";

export const tracker = behaviour({
  name: "tracker",
  about: "Moves straight at the player at one speed.",
  parameters: { speed: pxPerSecond(60, "Speed") },
  update(self, { player }, { speed }) {
    flyTo(self, player, speed);
  },
});
