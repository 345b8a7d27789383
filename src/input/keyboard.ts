import { type Action, type Bindings, isShortcut, menuCommand } from "./keys.ts";
import { type Command, isDirection } from "./stick.ts";

interface KeyboardHooks {
  bindings(): Bindings;
  isSteering(): boolean;
  onBomb(): void;
  onCommand(command: Command): void;
}

export interface Keyboard {
  isHeld(action: Action): boolean;
  /** Call after each tick. Until then a key counts as held, however briefly it was. */
  forgetTaps(): void;
}

/** A text box keeps every key but those that leave it. */
const LEAVING_KEYS = ["ArrowUp", "ArrowDown", "Escape"];

export function watchKeyboard({ bindings, isSteering, onBomb, onCommand }: KeyboardHooks): Keyboard {
  const held = new Set<string>();
  const tapped = new Set<string>();

  function inFlight({ code, repeat }: KeyboardEvent): boolean {
    const keys = bindings();
    tapped.add(code);
    if (!repeat && keys.bomb.includes(code)) onBomb();
    if (!repeat && keys.pause.includes(code)) onCommand("pause");
    return Object.values(keys).some((codes) => codes.includes(code));
  }

  function inMenu({ code, repeat, target }: KeyboardEvent): boolean {
    if (target instanceof HTMLTextAreaElement && !LEAVING_KEYS.includes(code)) return false;
    const command = menuCommand(code, bindings());
    // A bomb key that is still down when the run ends must not click through the menus.
    if (command && (!repeat || isDirection(command))) onCommand(command);
    return command !== undefined;
  }

  addEventListener("keydown", (event) => {
    const inUse = isSteering() ? Object.values(bindings()).flat() : [event.code];
    if (isShortcut(event, inUse) || event.defaultPrevented) return;
    held.add(event.code);
    if (isSteering() ? inFlight(event) : inMenu(event)) event.preventDefault();
  });
  addEventListener("keyup", ({ code }) => {
    // macOS reports no release for a key that was let go while Meta was down.
    if (code.startsWith("Meta")) held.clear();
    else held.delete(code);
  });
  // A key that is released while another window has the focus is never reported.
  addEventListener("blur", () => held.clear());

  return {
    isHeld: (action) =>
      held.size + tapped.size > 0 && bindings()[action].some((code) => held.has(code) || tapped.has(code)),
    forgetTaps: () => tapped.clear(),
  };
}
