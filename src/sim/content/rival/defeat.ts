/**
 * What follows a duel. Beaten, Vixen tumbles before she gets away. The last duel leaves her adrift however it ends,
 * and the player flies into one of two rings, to shoot her down or to spare her.
 */
import {
  awardFeat,
  behaviour,
  blackboard,
  clamp,
  count,
  distance,
  type Enemy,
  flyTo,
  harm,
  type Point,
  perTick,
  pxPerSecond,
  sin,
  ticks,
  truce,
  WIDTH,
  type World,
} from "../../ai/index.ts";
import { noteEnd } from "./file.ts";

export const FATES = ["spared", "downed"] as const;
export type Fate = (typeof FATES)[number];

/** `fate` is empty until the player has chosen. */
export const vixensFate = blackboard({ name: "vixens-fate", scope: "run", initial: { fate: "" } });

export const fateOf = (world: World): Fate | undefined =>
  FATES.find((fate) => fate === vixensFate.get(world).fate);

const adrift = blackboard({
  name: "adrift",
  scope: "enemy",
  initial: {
    /** Her side of the screen, -1 or 1, while the choice is open. Otherwise 0. */
    side: 0,
    /** The ticks for which it has been open, and for which the plane has held each ring. */
    age: 0,
    spared: 0,
    downed: 0,
  },
});

const LAST_MEETING = 3;
/** How long the fight stops for a defeat, and again once the choice is made. */
const TRUCE_SECONDS = 2.5;
const TUMBLE_TICKS = ticks(2);
/** The rings' distance from the middle, depth and radius, and the depth at which she drifts, in px. */
const RING = { aside: 62, y: 236, radius: 26 };
const DRIFT_Y = 160;
/** The rings open after a pause, and one must be held, so that no dodge that was under way can choose. */
const PAUSE_TICKS = ticks(1.2);
const HOLD_TICKS = ticks(0.9);
/** A player who has chosen neither by then has held their fire, which spares her. */
const CHOICE_TICKS = ticks(9);
/** How long the player's last burst takes to reach her. */
const BURST_TICKS = ticks(0.4);
/** How fast what she dropped comes to the plane, in px a tick. */
const GIFT_STEP = 4;
/** It pays about what shooting her down does, with the stars that spills. */
const SPARED = { name: "spared", title: "Spared", points: 5000 };

export interface Choice {
  vixen: Enemy;
  /** `held` is from 0 to 1. */
  rings: (Point & { fate: Fate; radius: number; held: number })[];
  /** The share of the time to choose that is left. */
  left: number;
}

/** The ring that shoots her down is on her tail. */
const ringFor = (fate: Fate, side: number): Point => ({
  x: WIDTH / 2 + (fate === "downed" ? side : -side) * RING.aside,
  y: RING.y,
});

/** The choice that the player has now, if any. */
export function choiceIn({ enemies }: World): Choice | undefined {
  const vixen = enemies.find((enemy) => adrift.get(enemy).age > PAUSE_TICKS);
  const board = vixen && adrift.get(vixen);
  if (!vixen || !board?.side) return undefined;
  return {
    vixen,
    rings: FATES.map((fate) => ({
      ...ringFor(fate, board.side),
      fate,
      radius: RING.radius,
      held: board[fate] / HOLD_TICKS,
    })),
    left: 1 - (board.age - PAUSE_TICKS) / (CHOICE_TICKS - PAUSE_TICKS),
  };
}

/** Rocks her wings as she sinks. */
function tumble(self: Enemy, age: number, speed: number): void {
  self.vx = 0.9 * perTick(speed) * sin(age / 5) * (1 - age / TUMBLE_TICKS);
  self.vy = clamp(DRIFT_Y - self.y, 0, 0.8 * perTick(speed));
}

/** Or a player who went after her shield might be led into a ring. */
function handOverPickups({ pickups, player }: World): void {
  for (const pickup of pickups) {
    const share = Math.min(1, GIFT_STEP / Math.max(1, distance(pickup, player)));
    pickup.x += (player.x - pickup.x) * share;
    pickup.y += (player.y - pickup.y) * share;
  }
}

/** One tick of the open choice. Gives her fate once that is settled. */
function awaitChoice(self: Enemy, world: World, speed: number): Fate | undefined {
  const { player } = world;
  const board = adrift.get(self);
  const { side, age } = board;
  truce(world, 0.5);
  handOverPickups(world);
  flyTo(self, { x: ringFor("downed", side).x + 4 * sin(age / 14), y: DRIFT_Y }, speed);
  const isIn = (fate: Fate): boolean =>
    age > PAUSE_TICKS && player.respawnTicks === 0 && distance(player, ringFor(fate, side)) <= RING.radius;
  const holding = (fate: Fate): number => clamp(board[fate] + (isIn(fate) ? 1 : -2), 0, HOLD_TICKS);
  const held = { spared: holding("spared"), downed: holding("downed") };
  adrift.set(self, { age: age + 1, ...held });
  return FATES.find((fate) => held[fate] === HOLD_TICKS) ?? (age >= CHOICE_TICKS ? "spared" : undefined);
}

function settle(self: Enemy, world: World, fate: Fate): void {
  adrift.set(self, { side: 0 });
  vixensFate.set(world, { fate });
  noteEnd(world, fate === "downed" ? "shotDown" : "spared");
  if (fate === "downed") world.player.reload = 0;
  else {
    awardFeat(world, SPARED, world.player);
    truce(world, TRUCE_SECONDS);
  }
}

/** It goes last among her habits, so that it sees her driven off and has the last word on her guard. */
export const defeat = behaviour({
  name: "defeat",
  about: "Stops the fight when it is beaten. After the last duel the player shoots it down or spares it.",
  parameters: {
    meeting: count(LAST_MEETING, "Which duel this is", { max: LAST_MEETING }),
    drift: pxPerSecond(110, "Top speed, once the duel is over"),
  },
  bends: true,
  enter(_self, world, { meeting }) {
    // A continue brings the last duel round again.
    if (meeting === LAST_MEETING) vixensFate.set(world, { fate: "" });
    /** `age` is the ticks since the step began. */
    return { step: "duel" as "duel" | "tumble" | "choice" | Fate, age: 0 };
  },
  update(self, world, { meeting, drift }, memory) {
    const begin = (step: typeof memory.step): void => void Object.assign(memory, { step, age: 0 });
    if (memory.step === "duel") {
      const isBeaten = world.events.some((event) => event.type === "bonus" && event.bonus === "drivenOff");
      if (meeting === LAST_MEETING && (isBeaten || self.state === "leave")) {
        // One who was only outlasted drops nothing, and is no kill.
        Object.assign(self, { cargo: null, tallied: false });
        // She drifts away from the plane, so that shooting her down takes a flight across the screen.
        adrift.set(self, { side: world.player.x < WIDTH / 2 ? 1 : -1 });
        begin("choice");
      } else if (isBeaten) {
        truce(world, TRUCE_SECONDS);
        begin("tumble");
      } else return;
    }
    const age = memory.age++;
    self.guard = memory.step === "downed" ? null : 0;
    if (memory.step === "choice") {
      const fate = awaitChoice(self, world, drift);
      if (!fate) return;
      settle(self, world, fate);
      begin(fate);
    } else if (memory.step === "downed" && age >= BURST_TICKS) {
      harm(self, world, self.hp);
      truce(world, TRUCE_SECONDS);
    } else if (age < TUMBLE_TICKS) tumble(self, age, drift);
  },
});
