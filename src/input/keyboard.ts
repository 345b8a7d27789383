import { createButtonDrumming } from "./drumming.ts";
import { codeOf, createHeldKeys } from "./held-keys.ts";
import { type Action, type Bindings, isForTextBox, isShortcut, menuCommand } from "./keys.ts";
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

export function watchKeyboard({ bindings, isSteering, onBomb, onCommand }: KeyboardHooks): Keyboard {
  const held = createHeldKeys();
  const tapped = new Set<string>();
  const drumming = createButtonDrumming();

  /** This and `inMenu` return whether the key was the game's. */
  function inFlight(code: string, isRepeat: boolean): boolean {
    const keys = bindings();
    tapped.add(code);
    if (!isRepeat && keys.bomb.includes(code)) {
      drumming.note();
      onBomb();
    }
    if (!isRepeat && keys.pause.includes(code)) {
      drumming.stop();
      onCommand("pause");
    }
    return Object.values(keys).some((codes) => codes.includes(code));
  }

  function inMenu(code: string, isRepeat: boolean): boolean {
    const command = menuCommand(code, bindings());
    if (!command) return false;
    // Neither a key that is still down when the run ends, nor one that is still being drummed, may work the menus.
    if (isRepeat && !isDirection(command)) return true;
    if (!drumming.continues(bindings().bomb.includes(code))) onCommand(command);
    return true;
  }

  addEventListener("keydown", (event) => {
    const code = codeOf(event);
    const inUse = isSteering() ? Object.values(bindings()).flat() : [code];
    if (isShortcut(event, inUse) || event.defaultPrevented) return;
    if (event.target instanceof HTMLTextAreaElement && isForTextBox(event)) return;
    held.follow(event);
    if ((isSteering() ? inFlight : inMenu)(code, event.repeat)) event.preventDefault();
  });
  addEventListener("keyup", held.follow);
  // A key that is released while another window has the focus is never reported.
  addEventListener("blur", () => held.clear());

  return {
    isHeld: (action) =>
      held.size + tapped.size > 0 && bindings()[action].some((code) => held.has(code) || tapped.has(code)),
    forgetTaps: () => tapped.clear(),
  };
}
