import { perTick, ticks } from "../../field.ts";
import { between } from "../../math/random.ts";
import { TURN } from "../../math/trig.ts";
import { behaviour } from "../behaviour.ts";
import { seconds } from "../parameter.ts";
import { flyAlong } from "../steering.ts";
import { showTell } from "../tell.ts";

const SPEED = 70;
const TURNS_A_SECOND = 0.9;

export const reel = behaviour({
  name: "reel",
  about: "Flies in small circles when its state begins, in place of what the behaviours before it set.",
  parameters: { panic: seconds(1.4, "How long it circles") },
  enter: (_self, world) => ({ course: between(world, 0, TURN) }),
  update(self, world, { panic }, memory) {
    if (self.stateAge >= ticks(panic)) return;
    memory.course += (self.id % 2 ? 1 : -1) * TURN * perTick(TURNS_A_SECOND);
    flyAlong(self, memory.course, SPEED);
    showTell(self, world, "flee", 0.1);
  },
});
