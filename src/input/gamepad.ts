import { length } from "../sim/math/geometry.ts";
import type { Point } from "../sim/world.ts";
import { type Command, DIRECTIONS, type Direction, isDirection, pushOf } from "./stick.ts";

/** Buttons of the W3C standard layout: A, B, Start, the shoulders and the direction pad. */
const BUTTONS = {
  select: [0],
  back: [1],
  pause: [9],
  focus: [4, 5, 6, 7],
  up: [12],
  down: [13],
  left: [14],
  right: [15],
};

/** A worn stick rests this far off centre. */
const DEAD_ZONE = 0.2;
/** How far the stick must lean to count as a direction in a menu. */
const MENU_LEAN = 0.6;
const REPEAT_MS = { first: 400, next: 130 };

export interface Pad {
  push: Point;
  focused: boolean;
  held: Command[];
}

export const IDLE_PAD: Pad = { push: { x: 0, y: 0 }, focused: false, held: [] };

export function readPad({ axes: [x = 0, y = 0], buttons }: Pick<Gamepad, "axes" | "buttons">): Pad {
  const isDown = (name: keyof typeof BUTTONS): boolean => BUTTONS[name].some((at) => buttons[at]?.pressed);
  const lean = length(x, y);
  // Speed starts from nothing at the dead zone's rim, so that fine movements are possible.
  const scale = lean > DEAD_ZONE ? (lean - DEAD_ZONE) / (1 - DEAD_ZONE) / lean : 0;
  const cross = pushOf(isDown);
  const push = { x: cross.x + x * scale, y: cross.y + y * scale };
  const leans: Record<Direction, number> = { up: -push.y, down: push.y, left: -push.x, right: push.x };
  const held = [
    ...DIRECTIONS.filter((direction) => leans[direction] > MENU_LEAN),
    ...(["select", "back", "pause"] as const).filter(isDown),
  ];
  return { push, focused: isDown("focus"), held };
}

/** Turns what is held at each moment into presses. A held direction repeats, as a key does. */
export function createRepeater(): (held: Command[], nowMs: number) => Command[] {
  const dueAt = new Map<Command, number>();
  return (held, nowMs) => {
    for (const command of dueAt.keys()) if (!held.includes(command)) dueAt.delete(command);
    const presses = held.filter((command) => nowMs >= (dueAt.get(command) ?? nowMs));
    for (const command of presses) {
      const wait = dueAt.has(command) ? REPEAT_MS.next : REPEAT_MS.first;
      dueAt.set(command, isDirection(command) ? nowMs + wait : Infinity);
    }
    return presses;
  };
}

/** Browsers send no events for a pad's buttons, so it is read every frame, but only while one is plugged in. */
export function watchGamepads(report: (pad: Pad, presses: Command[]) => void): void {
  const pressesOf = createRepeater();
  let frame = 0;

  function poll(nowMs: number): void {
    // Pages on plain HTTP have no `getGamepads` in some browsers.
    const pads = (navigator.getGamepads?.() ?? []).flatMap((pad) => (pad ? [readPad(pad)] : []));
    if (pads.length > 0) frame = requestAnimationFrame(poll);
    const pad = pads.find(({ push, held }) => push.x || push.y || held.length > 0) ?? IDLE_PAD;
    report(pad, pressesOf(pad.held, nowMs));
  }

  function start(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", start);
  start();
}
