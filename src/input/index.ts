/** Every device becomes one `Input` a tick while a plane is flown, and menu commands the rest of the time. */
import type { Settings } from "../platform/settings.ts";
import { WIDTH } from "../sim/field.ts";
import type { Input, Player, Point } from "../sim/world.ts";
import { STILL } from "./drag.ts";
import { IDLE_PAD, watchGamepads } from "./gamepad.ts";
import { createHelm } from "./helm.ts";
import { watchKeyboard } from "./keyboard.ts";
import { watchPointers } from "./pointers.ts";
import { type Command, pushOf, stickStep } from "./stick.ts";

/** Whoever has the controls. */
export interface Cockpit {
  /** The plane being flown. There is none during a countdown, when fingers may land but move nothing. */
  plane(): Player | undefined;
  pause(): void;
}

export interface Controls {
  /** Hands the devices to a cockpit, or back to the menus. */
  engage(cockpit: Cockpit | undefined): void;
  read(plane: Player): Input;
  lead(): Point;
  bomb(): void;
  /** The direction held on the on-screen keypad. */
  press(push: Point): void;
  /** Sets the one listener for menu commands. */
  onCommand(listener: (command: Command) => void): void;
}

export function createControls(field: HTMLElement, settings: () => Settings): Controls {
  const helm = createHelm();
  let cockpit: Cockpit | undefined;
  let toMenu: ((command: Command) => void) | undefined;
  let keypad = STILL;
  let pad = IDLE_PAD;

  const isSteering = (): boolean => cockpit !== undefined;
  const isDragging = (): boolean => settings().scheme === "drag";

  function bomb(): void {
    if (cockpit?.plane()) helm.bomb();
  }

  /** In flight a gamepad's two menu buttons both bomb. */
  function obey(command: Command): void {
    if (!cockpit) toMenu?.(command);
    else if (command === "pause") cockpit.pause();
    else if (command === "select" || command === "back") bomb();
  }

  watchPointers({
    isSteering,
    onDrag({ x, y }) {
      const plane = cockpit?.plane();
      if (!plane || !isDragging()) return;
      const scale = (settings().sensitivity * WIDTH) / field.getBoundingClientRect().width;
      helm.drag({ x: x * scale, y: y * scale }, plane);
    },
    onBomb() {
      // Two thumbs may share a keypad.
      if (isDragging()) bomb();
    },
    onLift() {
      if (settings().pauseOnLift && isDragging()) cockpit?.pause();
    },
  });
  const keyboard = watchKeyboard({
    bindings: () => settings().keys,
    isSteering,
    onBomb: bomb,
    onCommand: obey,
  });
  watchGamepads((latest, presses) => {
    pad = latest;
    presses.forEach(obey);
  });

  return {
    engage(next) {
      cockpit = next;
      keypad = STILL;
      helm.clear();
      keyboard.forgetTaps();
    },
    read(plane) {
      const step = stickStep(
        [pushOf(keyboard.isHeld), keypad, pad.push],
        keyboard.isHeld("focus") || pad.focused,
      );
      keyboard.forgetTaps();
      return helm.take(step, plane);
    },
    lead: () => helm.lead,
    bomb,
    press(push) {
      keypad = push;
    },
    onCommand(listener) {
      toMenu = listener;
    },
  };
}
