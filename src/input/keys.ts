/** Keys are known by `KeyboardEvent.code`, their place on the board, so WASD is the same shape in every layout. */
import type { Settings } from "../save/settings.ts";
import { type Command, DIRECTIONS } from "./stick.ts";

export type Bindings = Settings["keys"];
export type Action = keyof Bindings;

/** These work in menus however the rest are mapped, so no mapping can lock a player out. */
const MENU_KEYS: Record<string, Command> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "select",
  NumpadEnter: "select",
  Numpad5: "select",
  Space: "select",
  Escape: "back",
  Backspace: "back",
};

export const menuCommand = (code: string, bindings: Bindings): Command | undefined =>
  MENU_KEYS[code] ?? [...DIRECTIONS, "pause" as const].find((action) => bindings[action].includes(code));

const MODIFIERS = { Control: "ctrlKey", Alt: "altKey", Meta: "metaKey" } as const;

/** Whether a key press is the browser's: Ctrl, Alt or Meta is down, and is not among the keys `inUse`. */
export const isShortcut = (event: KeyboardEvent, inUse: string[]): boolean =>
  Object.entries(MODIFIERS).some(
    ([name, flag]) => event[flag] && !inUse.some((code) => code.startsWith(name)),
  );

/** The `keyCode` of a key that an input method has taken. Safari gives no other sign for the one that ends a word. */
const INPUT_METHOD = 229;
const LEAVING_KEYS = ["ArrowUp", "ArrowDown", "Escape"];

/** A text box keeps every key but those that leave it, and those too while they choose a word or select text. */
export const isForTextBox = ({ key, keyCode, isComposing, shiftKey }: KeyboardEvent): boolean =>
  isComposing || keyCode === INPUT_METHOD || shiftKey || !LEAVING_KEYS.includes(key);

/** The Latin capital that a key types. For a key of another alphabet, it is the one printed beside it on the keycap. */
export function letterOf({ key, code }: KeyboardEvent): string {
  if (key.length !== 1) return "";
  const unaccented = key.toUpperCase().normalize("NFD").charAt(0);
  return /\P{ASCII}/u.test(unaccented) && code.startsWith("Key") ? keyName(code) : unaccented;
}

/** Makes `code` the key or button for `action`. An action that would be left with none gets the one that was freed. */
export function rebind<Code>(
  bindings: Record<Action, Code[]>,
  action: Action,
  code: Code,
): Record<Action, Code[]> {
  const freed = bindings[action].filter((each) => each !== code).slice(0, 1);
  const entries = Object.entries(bindings).map(([other, codes]) => {
    const kept = other === action ? [code] : codes.filter((each) => each !== code);
    return [other, kept.length > 0 ? kept : freed];
  });
  return Object.fromEntries(entries);
}

/** `KeyW` is "W", `ArrowUp` is "Up" and `Numpad8` is "Num 8". */
export const keyName = (code: string): string =>
  code
    .replace(/^(Key|Digit|Arrow)/, "")
    .replace("Numpad", "Num")
    .replace(/([a-z])([A-Z\d])/g, "$1 $2");
