/** Every device becomes one `Input` a tick while a plane is flown, and menu commands the rest of the time. */
import type { Settings } from "../save/settings.ts";
import { type Input, type Player, type Point, WIDTH } from "../sim/internal.ts";
import { createAccumulator } from "./accumulator.ts";
import { guardDoubleTaps } from "./double-tap.ts";
import { STILL } from "./drag.ts";
import { createButtonDrumming, watchPointerDrumming } from "./drumming.ts";
import { IDLE_PAD, watchGamepads } from "./gamepad.ts";
import { watchKeyboard } from "./keyboard.ts";
import { watchPointers } from "./pointers.ts";
import { type Command, pushOf, stickStep } from "./stick.ts";

/** What the devices steer: a run, or a scene in the lab. */
export interface InputTarget {
  /** The plane being flown. There is none during a countdown, when fingers may land but move nothing. */
  plane(): Player | undefined;
  pause(): void;
}

export interface Controls {
  /** Hands the devices to a target, or back to the menus. */
  setTarget(target: InputTarget | undefined): void;
  read(plane: Player): Input;
  lead(): Point;
  /** The on-screen Bomb is pressed. */
  bomb(): void;
  /** The direction held on the on-screen keypad. */
  press(push: Point): void;
  /** Sets the one listener for menu commands. */
  onCommand(listener: (command: Command) => void): void;
}

export function createControls(field: HTMLElement, settings: () => Settings): Controls {
  const accumulator = createAccumulator();
  let target: InputTarget | undefined;
  let toMenu: ((command: Command) => void) | undefined;
  let keypad = STILL;
  let pad = IDLE_PAD;
  const padDrumming = createButtonDrumming();
  const pointerDrumming = watchPointerDrumming();

  // Measuring at each move of a finger would make the browser lay the page out there and then.
  let fieldWidth = WIDTH;
  new ResizeObserver(() => {
    fieldWidth = field.getBoundingClientRect().width;
  }).observe(field);

  const isSteering = (): boolean => target !== undefined;
  const isDragging = (): boolean => settings().scheme === "drag";

  function bomb(): void {
    if (target?.plane()) accumulator.bomb();
  }

  function bombByPointer(): void {
    pointerDrumming.noteBomb();
    bomb();
  }

  function dispatch(command: Command): void {
    if (!target) toMenu?.(command);
    else if (command === "pause") target.pause();
  }

  /** In flight a gamepad's two menu buttons both bomb. */
  function onPadPress(command: Command): void {
    const isBomb = command === "select" || command === "back";
    if (command === "pause") padDrumming.stop();
    if (target && isBomb) {
      padDrumming.note();
      bomb();
    } else if (target || !padDrumming.continues(isBomb)) dispatch(command);
  }

  watchPointers({
    isSteering,
    isSecondTap: guardDoubleTaps(),
    onDrag({ x, y }) {
      const plane = target?.plane();
      if (!plane || !isDragging()) return;
      const scale = (settings().sensitivity * WIDTH) / fieldWidth;
      accumulator.drag({ x: x * scale, y: y * scale }, plane);
    },
    onBomb() {
      // Two thumbs may share a keypad.
      if (isDragging()) bombByPointer();
    },
    onLift() {
      if (settings().pauseOnLift && isDragging()) target?.pause();
    },
  });
  const keyboard = watchKeyboard({
    bindings: () => settings().keys,
    isSteering,
    onBomb: bomb,
    onCommand: dispatch,
  });
  // Turning the phone moves the field and the softkeys from under the thumbs.
  matchMedia("(orientation: portrait)").addEventListener("change", () => target?.pause());
  watchGamepads({
    onRead(latest, presses) {
      pad = latest;
      presses.forEach(onPadPress);
    },
    onLost: () => target?.pause(),
  });

  return {
    setTarget(next) {
      target = next;
      keypad = STILL;
      accumulator.clear();
      keyboard.forgetTaps();
      pointerDrumming.setInMenus(!next);
    },
    read(plane) {
      const step = stickStep(
        [pushOf(keyboard.isHeld), keypad, pad.push],
        keyboard.isHeld("focus") || pad.focused,
      );
      keyboard.forgetTaps();
      return accumulator.take(step, plane);
    },
    lead: () => accumulator.lead,
    bomb: bombByPointer,
    press(push) {
      keypad = push;
    },
    onCommand(listener) {
      toMenu = listener;
    },
  };
}
