/**
 * A player in trouble presses Bomb over and over, and goes on for a while after the last plane is lost.
 * Until they stop, or reach for something else, those presses must not work the menu that has appeared.
 */
import { type Area, areaAround, createShield } from "./shield.ts";

/** The longest gap between two presses of someone who has not stopped. */
const DRUM_MS = 1000;

/** For keys and a gamepad. */
export interface ButtonDrumming {
  /** Call for each bomb in flight. */
  note(): void;
  /** The player has asked for a menu. */
  stop(): void;
  /** Call for each press in a menu. Whether it only goes on from the bombing. */
  continues(isBomb: boolean): boolean;
}

export function createButtonDrumming(): ButtonDrumming {
  let until = 0;

  function note(): void {
    until = Date.now() + DRUM_MS;
  }

  function stop(): void {
    until = 0;
  }

  return {
    note,
    stop,
    continues(isBomb) {
      const continues = isBomb && Date.now() < until;
      if (continues) note();
      else stop();
      return continues;
    },
  };
}

/** For fingers and the mouse. */
export interface PointerDrumming {
  /** The press that has just landed is a bomb. */
  noteBomb(): void;
  /** While there are menus, a shield covers the place that is being drummed on. */
  setInMenus(inMenus: boolean): void;
}

/** Round the pointer, and all of the button that it presses. */
function areaOf({ clientX: x, clientY: y, target }: PointerEvent): Area {
  const near = areaAround({ x, y });
  const button = (target as Element).closest("button")?.getBoundingClientRect() ?? near;
  return {
    left: Math.min(near.left, button.left),
    top: Math.min(near.top, button.top),
    right: Math.max(near.right, button.right),
    bottom: Math.max(near.bottom, button.bottom),
  };
}

const holds = ({ left, top, right, bottom }: Area, { clientX: x, clientY: y }: PointerEvent): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

export function watchPointerDrumming(): PointerDrumming {
  const shield = createShield();
  let latest: { event: PointerEvent; at: number } | undefined;
  let drum: { area: Area; until: number } | undefined;

  function onPress(event: PointerEvent): void {
    latest = { event, at: Date.now() };
    if (!drum || !holds(drum.area, event)) return;
    // This also counts the taps of a second finger after the first has lifted, which no longer bomb.
    if (latest.at < drum.until) drum.until = latest.at + DRUM_MS;
    if (shield.isUp()) shield.raise(drum.area, DRUM_MS);
  }

  addEventListener("pointerdown", onPress, { capture: true });

  return {
    noteBomb() {
      if (latest) drum = { area: areaOf(latest.event), until: latest.at + DRUM_MS };
    },
    setInMenus(inMenus) {
      const remainingMs = (drum?.until ?? 0) - Date.now();
      if (!inMenus) shield.lower();
      else if (drum && remainingMs > 0) shield.raise(drum.area, remainingMs);
    },
  };
}
