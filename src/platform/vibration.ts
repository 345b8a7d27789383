import type { GameEvent } from "../sim/internal.ts";

/** Ms on, off, on and so forth, the strongest first. */
const PATTERNS: [GameEvent["type"], number[]][] = [
  ["death", [160, 50, 220]],
  ["stageClear", [60, 40, 60, 40, 200]],
  ["bomb", [120]],
  ["warning", [80, 220, 80, 220, 80]],
  ["hurt", [70]],
  ["phase", [50]],
  ["shielded", [30]],
];

/** Buzzes for the strongest of a tick's events, where the device can. */
export function vibrateFor(events: GameEvent[]): void {
  if (events.length === 0) return;
  const pattern = PATTERNS.find(([felt]) => events.some(({ type }) => type === felt))?.[1];
  // Chrome logs an error for a buzz before the first touch, as when playing by gamepad.
  if (pattern && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
