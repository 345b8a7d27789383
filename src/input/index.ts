/** Every device becomes one `Input` a tick while a plane is flown, and menu commands the rest of the time. */
import type { Settings } from "../save/settings.ts";
import { type Input, type Player, type Point, WIDTH } from "../sim/internal.ts";
import { createAccumulator } from "./accumulator.ts";
import { guardDoubleTaps } from "./double-tap.ts";
import { STILL } from "./drag.ts";
import { createButtonDrumming, watchPointerDrumming } from "./drumming.ts";
import { IDLE_PAD, type Pad, type Press, watchGamepads } from "./gamepad.ts";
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
  /** Takes a gamepad's next button from the menus, or none if its stick is pushed first. Gives a way to stop. */
  captureButton(listener: (button?: number) => void): () => void;
  /** Sets the one listener for menu commands. */
  onCommand(listener: (command: Command) => void): void;
}

export function createControls(field: HTMLElement, settings: () => Settings): Controls {
  const accumulator = createAccumulator();
  let target: InputTarget | undefined;
  let toMenu: ((command: Command) => void) | undefined;
  let keypad = STILL;
  let pad = IDLE_PAD;
  let onCapture: ((button?: number) => void) | undefined;
  let isPadMuted = false;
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

  function onPadPresses(presses: Press[]): void {
    const isBomb = presses.includes("bomb");
    if (isBomb && target) {
      padDrumming.note();
      bomb();
      return;
    }
    if (presses.includes("pause")) padDrumming.stop();
    if (!target && padDrumming.continues(isBomb)) return;
    // In a menu, A and B do nothing else that they are mapped to.
    const own = !target && presses.find((press) => press === "select" || press === "back");
    for (const press of own ? [own] : presses) if (press !== "bomb") dispatch(press);
  }

  function onPadRead(latest: Pad, presses: Press[]): void {
    const button = latest.down.find((each) => !pad.down.includes(each));
    pad = latest;
    // A button that has just been mapped is still down, and must not do its new job yet.
    if (isPadMuted) isPadMuted = latest.down.length > 0;
    else if (button === undefined && presses.length === 0) return;
    else if (!onCapture) onPadPresses(presses);
    else {
      isPadMuted = true;
      onCapture(button);
    }
  }

  watchPointers({
    isSteering,
    isSecondTap: guardDoubleTaps(isSteering),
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
    buttons: () => settings().buttons,
    onRead: onPadRead,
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
    captureButton(listener) {
      onCapture = listener;
      return () => {
        onCapture = undefined;
      };
    },
    onCommand(listener) {
      toMenu = listener;
    },
  };
}
