/** Keys are known by `KeyboardEvent.code`, their place on the board, so WASD is the same shape in every layout. */

import { msg, t } from "../i18n/index.ts";
import type { Settings } from "../save/settings.ts";
import { type Message, msgTable } from "../sim/internal.ts";
import { type Command, DIRECTIONS } from "./stick.ts";

export type Bindings = Settings["keys"];
export type Action = keyof Bindings;

export const ACTION_NAMES: Record<Action, Message> = {
  up: msg("Up"),
  down: msg("Down"),
  // Translators: A way to steer, and its arrow key.
  left: msg("Left"),
  // Translators: A way to steer, and its arrow key.
  right: msg("Right"),
  // Translators: The key that is held to fly slowly and precisely.
  focus: msg("Focus"),
  bomb: msg("Bomb"),
  pause: msg("Pause"),
};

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

/** The Latin capital, stop or dash that a key types. A letter key that types none gives the Latin letter on its cap. */
export function letterOf({ key, code }: KeyboardEvent): string {
  const typed = key.length === 1 ? key.toUpperCase().normalize("NFD").charAt(0) : "";
  return code.startsWith("Key") && !/[A-Z.-]/.test(typed) ? code.slice(-1) : typed;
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

// Translators: A key, as a keyboard in your language marks it.
const KEY_WORDS: Record<string, string> = msgTable({
  Space: "Space",
  Enter: "Enter",
  Escape: "Escape",
  Backspace: "Backspace",
  Shift: "Shift",
  Control: "Control",
});

/** These need no translation. */
const KEY_SIGNS: Record<string, string> = {
  ...{ Backquote: "`", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Backslash: "\\" },
  ...{ Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Slash: "/" },
  ...{ Add: "+", Subtract: "-", Multiply: "*", Divide: "/", Decimal: "." },
};

/** `KeyW` is "W", `ArrowUp` is "Up" and `Numpad8` is "Num 8". A rare key goes by its code. */
export function keyName(code: string): string {
  const name = code.replace(/^(Key|Digit)/, "");
  const sign = KEY_SIGNS[name];
  if (sign) return sign;
  const word = code.startsWith("Arrow")
    ? ACTION_NAMES[code.slice(5).toLowerCase() as Action]
    : KEY_WORDS[name];
  if (word) return t(word);
  // Translators: A key of the number pad, as in "Num 8".
  if (/^Numpad./.test(code)) return t("Num {key}", { key: keyName(code.slice(6)) });
  const [, modifier, side] = code.match(/^(\w+)(Left|Right)$/) ?? [];
  // Translators: One of a pair of keys, as in "Shift Left".
  if (modifier) return t(side === "Left" ? "{key} Left" : "{key} Right", { key: keyName(modifier) });
  return name.replace(/([a-z])([A-Z\d])/g, "$1 $2");
}
