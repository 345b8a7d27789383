import { spawn } from "../../enemies/spawn.ts";
import { ticks } from "../../field.ts";
import { type Behaviour, behaviour, madeBy, type Values } from "../behaviour.ts";
import { mayFire } from "../guns/ceasefire.ts";
import { count, seconds } from "../parameter.ts";
import { countChildren } from "../steering.ts";
import { showTell } from "../tell.ts";

const WARNING_SECONDS = 0.5;

export const summon = (kind: string, values?: Values<"interval" | "cap" | "stock">): Behaviour =>
  madeBy(
    summon,
    behaviour({
      name: "summon",
      about: "Launches escorts or missiles one at a time, up to a cap.",
      brings: kind,
      parameters: {
        interval: seconds(2, "The time between launches", { min: WARNING_SECONDS }),
        cap: count(3, "The most that it has in the air at once", { max: 8 }),
        stock: count(12, "How many it has in all", { max: 40 }),
      },
      enter: (_self, _world, { interval }) => ({
        wait: ticks(Math.max(interval / 2, WARNING_SECONDS)),
        launched: 0,
      }),
      resume: (_self, _world, _params, { wait, launched }) => ({
        wait: Math.max(wait, ticks(WARNING_SECONDS)),
        launched,
      }),
      update(self, world, { interval, cap, stock }, memory) {
        if (memory.launched >= stock || !mayFire(self, world) || countChildren(self, world, kind) >= cap)
          return;
        if (memory.wait === ticks(WARNING_SECONDS)) showTell(self, world, "summon", WARNING_SECONDS);
        if (--memory.wait > 0) return;
        spawn(world, kind, self, { parent: self, rank: memory.launched++ });
        memory.wait = ticks(interval);
      },
    })(values),
  );

export const escort = (kind: string, values?: Values<"escorts">): Behaviour =>
  madeBy(
    escort,
    behaviour({
      name: "escort",
      about: "Arrives with a squad.",
      brings: kind,
      parameters: { escorts: count(4, "The size of the squad", { max: 6 }) },
      enter(self, world, { escorts }) {
        for (let rank = 0; rank < escorts; rank++) {
          const pair = 1 + Math.floor(rank / 2);
          const x = self.x + (rank % 2 ? 22 : -22) * pair;
          spawn(world, kind, { x, y: self.y - 12 * pair }, { parent: self, rank });
        }
        return {};
      },
      update() {},
    })(values),
  );
