import { neededSupply } from "../../director/supplies.ts";
import { spawn } from "../../enemies/spawn.ts";
import { KEY_STEP, LANES, laneX, ticks } from "../../field.ts";
import { best, range } from "../../math/lists.ts";
import { between } from "../../math/random.ts";
import { dropPickup, PICKUP_FALL } from "../../player/pickups.ts";
import type { Enemy, World } from "../../world.ts";
import { type Behaviour, behaviour, madeBy, type Values } from "../behaviour.ts";
import { mayFire } from "../guns/ceasefire.ts";
import { count, px, pxPerSecond, seconds } from "../parameter.ts";
import { dismiss, flyTo } from "../steering.ts";
import { showTell } from "../tell.ts";

/** What a dropper carries. */
interface Payload {
  name: string;
  about: string;
  brings?: string;
  /** Whether one may be dropped at this x now. */
  allows(x: number, self: Enemy, world: World): boolean;
  /** How much it wants to drop one there. */
  appeal(x: number, world: World): number;
  release(self: Enemy, world: World): void;
  /** Whether what is left falls out when the dropper is shot down. */
  spills: boolean;
}

const LANE_XS = range(LANES).map((index) => laneX(index + 1));
const WARNING_SECONDS = 0.35;

type DropperValues = Values<"speed" | "depth" | "interval" | "load">;

const dropper = (payload: Payload): ((values?: DropperValues) => Behaviour) =>
  behaviour({
    name: payload.name,
    about: payload.about,
    brings: payload.brings,
    parameters: {
      speed: pxPerSecond(70, "Speed"),
      depth: px(60, "How far down the screen it works", { min: 30, max: 200 }),
      interval: seconds(0.6, "The wait over each spot", { min: WARNING_SECONDS }),
      load: count(6, "How many it carries"),
    },
    enter: (self, _world, { load }) => ({ x: self.x, wait: 0, left: load }),
    resume: (_self, _world, _params, memory) => memory,
    update(self, world, { speed, depth, interval }, memory) {
      if (memory.left === 0) dismiss(self);
      if (!flyTo(self, { x: memory.x, y: depth }, speed) || !mayFire(self, world)) return;
      if (memory.wait === ticks(WARNING_SECONDS)) showTell(self, world, "drop", WARNING_SECONDS);
      if (--memory.wait > 0) return;
      // The first time here it has only just arrived, and has chosen no spot yet.
      if (memory.wait === 0 && memory.left > 0 && payload.allows(memory.x, self, world)) {
        payload.release(self, world);
        memory.left--;
      }
      const allowed = LANE_XS.filter((x) => payload.allows(x, self, world));
      memory.x = best(allowed, (x) => payload.appeal(x, world)) ?? memory.x;
      memory.wait = ticks(interval);
    },
    exit(self, world, _params, { left }) {
      if (payload.spills && self.hp <= 0)
        for (let item = 0; item < left; item++) payload.release(self, world);
    },
  });

/** `mine` is the kind that it lays. */
export const dropMines = (mine: string, values?: DropperValues): Behaviour =>
  madeBy(
    dropMines,
    dropper({
      name: "dropMines",
      about: "Mines the lanes nearest the player, but always leaves two neighbouring lanes open.",
      brings: mine,
      allows(x, _self, { enemies }) {
        const mined = (lane: number): boolean =>
          enemies.some(({ kind, route }) => kind === mine && Math.abs(route.x - lane) < laneX(1) / 2);
        const open = LANE_XS.map((lane) => lane !== x && !mined(lane));
        return !mined(x) && open.some((free, index) => free && open[index + 1]);
      },
      appeal: (x, { player }) => -Math.abs(x - player.x),
      release: (self, world) => spawn(world, mine, self.target ?? self, { parent: self }),
      spills: false,
    })(values),
  );

export const dropSupplies = dropper({
  name: "dropSupplies",
  about: "Drops supplies away from the player, but never further than the player can fly before they pass.",
  allows(x, self, { player }) {
    const ticksToPass = (player.y - self.y) / PICKUP_FALL;
    return Math.abs(x - player.x) <= (KEY_STEP * ticksToPass) / 2;
  },
  appeal: (x, world) => Math.abs(x - world.player.x) * between(world, 0.3, 1),
  release: (self, world) => dropPickup(world, neededSupply(world), self),
  spills: true,
});
