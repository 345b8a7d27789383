const SHIFTS = ["ShiftLeft", "ShiftRight"];

/** The keys that are down, by their `code`. */
export interface HeldKeys extends ReadonlySet<string> {
  /** Takes in a `keydown` or a `keyup`. */
  follow(event: KeyboardEvent): void;
  clear(): void;
}

/** Some remote controls and on-screen keyboards give no `code`. Arrows, Enter and Escape have the same name as `key`. */
export const codeOf = ({ code, key }: KeyboardEvent): string => code || (key === " " ? "Space" : key);

/** With Num Lock on, Windows makes Shift and the number pad's 8 into an arrow, and says that Shift was let go. */
const hidesShift = (event: KeyboardEvent): boolean =>
  /^Numpad\d/.test(event.code) && !/\d/.test(event.key) && event.getModifierState("NumLock");

export function createHeldKeys(): HeldKeys {
  const held = new Set<string>();

  /**
   * Shift may send no event of its own: in Firefox when it resists fingerprinting, or if it was pressed in
   * another window. Every other key's events still say whether it is down, though not on which side.
   */
  function correctShift(isDown: boolean): void {
    if (!isDown) for (const shift of SHIFTS) held.delete(shift);
    else if (!SHIFTS.some((shift) => held.has(shift))) for (const shift of SHIFTS) held.add(shift);
  }

  function follow(event: KeyboardEvent): void {
    const code = codeOf(event);
    if (event.type === "keydown") held.add(code);
    // macOS reports no release for a key that was let go while Meta was down.
    else if (code.startsWith("Meta")) held.clear();
    else held.delete(code);
    correctShift(event.shiftKey || hidesShift(event));
  }

  return Object.assign(held, { follow });
}
