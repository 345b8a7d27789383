import { t } from "../i18n/index.ts";
import { pollGamepads } from "../platform/gamepads.ts";
import type { Settings } from "../save/settings.ts";
import { length, type Point } from "../sim/internal.ts";
import { ACTION_NAMES } from "./keys.ts";
import { type Command, DIRECTIONS, type Direction, isDirection, pushOf } from "./stick.ts";

type Buttons = Settings["buttons"];

/** A and B work the menus however the rest are mapped, so no mapping can lock a player out. */
const MENU_BUTTONS = { select: [0], back: [1] };

/** The buttons of the W3C standard layout, as an Xbox pad marks them. Its cross comes next. */
const MARKS = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Start", "LS", "RS"];

export function buttonName(button: number): string {
  const direction = DIRECTIONS[button - MARKS.length];
  return direction ? t(ACTION_NAMES[direction]) : (MARKS[button] ?? t("Button {button}", { button }));
}

/** One button can make two: A is both `select` and `bomb`. */
export type Press = Command | "bomb";

/** A worn stick rests this far off centre. */
const DEAD_ZONE = 0.2;
/** How far the stick must lean to count as a direction in a menu. */
const MENU_LEAN = 0.6;
/** An axis that stays centred for this many readings is a stick. A pedal only passes through. */
const READINGS_AT_REST = 10;
const REPEAT_MS = { first: 400, next: 130 };

export interface Pad {
  push: Point;
  focused: boolean;
  held: Press[];
  /** The numbers of the buttons that are down. */
  down: number[];
}

/** What a device reports at one moment. */
interface Reading {
  axes: readonly number[];
  buttons: readonly { pressed: boolean }[];
}

export const IDLE_PAD: Pad = { push: { x: 0, y: 0 }, focused: false, held: [], down: [] };

export function readPad({ axes: [x = 0, y = 0], buttons }: Reading, mapped: Buttons): Pad {
  const down = buttons.flatMap(({ pressed }, at) => (pressed ? at : []));
  const bindings = { ...mapped, ...MENU_BUTTONS };
  const isDown = (name: keyof typeof bindings): boolean => bindings[name].some((at) => down.includes(at));
  const lean = length(x, y);
  // Speed starts from nothing at the dead zone's rim, so that fine movements are possible.
  const scale = lean > DEAD_ZONE ? (lean - DEAD_ZONE) / (1 - DEAD_ZONE) / lean : 0;
  const cross = pushOf(isDown);
  const push = { x: cross.x + x * scale, y: cross.y + y * scale };
  const leans: Record<Direction, number> = { up: -push.y, down: push.y, left: -push.x, right: push.x };
  const held = [
    ...DIRECTIONS.filter((direction) => leans[direction] > MENU_LEAN),
    ...(["select", "back", "pause", "bomb"] as const).filter(isDown),
  ];
  return { push, focused: isDown("focus"), held, down };
}

/**
 * A device with no standard layout may be a wheel, pedals or a panel of switches, whose axes rest at an end and
 * whose buttons stay on. This filters its readings: each axis and button is ignored until it has been seen at rest.
 */
export function createRestFilter(first: Reading): (reading: Reading) => Reading {
  const isCentred = (axis: number): boolean => Math.abs(axis) <= DEAD_ZONE;
  const readingsNeeded: number[] = first.axes.map((axis) => (isCentred(axis) ? 0 : READINGS_AT_REST));
  const released = new Set<number>();
  return ({ axes, buttons }) => ({
    axes: axes.map((axis, at) => {
      const needed = readingsNeeded[at];
      if (!needed) return axis;
      readingsNeeded[at] = isCentred(axis) ? needed - 1 : READINGS_AT_REST;
      return 0;
    }),
    buttons: buttons.map(({ pressed }, at) => {
      if (!pressed) released.add(at);
      return { pressed: pressed && released.has(at) };
    }),
  });
}

/** Turns what is held at each moment into presses. A held direction repeats, as a key does. */
export function createRepeater(): (held: Press[], nowMs: number) => Press[] {
  const dueAt = new Map<Press, number>();
  return (held, nowMs) => {
    for (const command of dueAt.keys()) if (!held.includes(command)) dueAt.delete(command);
    const presses = held.filter((command) => nowMs >= (dueAt.get(command) ?? nowMs));
    for (const command of presses) {
      const wait = dueAt.has(command) ? REPEAT_MS.next : REPEAT_MS.first;
      dueAt.set(command, command !== "bomb" && isDirection(command) ? nowMs + wait : Infinity);
    }
    return presses;
  };
}

interface GamepadHooks {
  buttons(): Buttons;
  onRead(pad: Pad, presses: Press[]): void;
  /** A device has been unplugged, or its battery has run out. */
  onLost(): void;
}

/** Browsers send no events for a pad's buttons, so it is read every frame, but only while one is plugged in. */
export function watchGamepads({ buttons, onRead, onLost }: GamepadHooks): void {
  const pressesOf = createRepeater();
  const filters = new Map<number, ReturnType<typeof createRestFilter>>();
  let frame = 0;

  function read(device: Gamepad): Pad {
    if (device.mapping !== "") return readPad(device, buttons());
    const filter = filters.get(device.index) ?? createRestFilter(device);
    filters.set(device.index, filter);
    return readPad(filter(device), buttons());
  }

  function poll(nowMs: number): void {
    const pads = pollGamepads().map(read);
    if (pads.length > 0) frame = requestAnimationFrame(poll);
    const pad = pads.find(({ push, down }) => push.x || push.y || down.length > 0) ?? IDLE_PAD;
    onRead(pad, pressesOf(pad.held, nowMs));
  }

  function start(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", start);
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    filters.delete(gamepad.index);
    onLost();
  });
  start();
}
