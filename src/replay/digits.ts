/** Whole numbers as base-64 digits that are safe in a link. */
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

export const BASE = DIGITS.length;

export function toDigits(value: number, width: number): string {
  let text = "";
  for (let place = width - 1; place >= 0; place--) text += DIGITS[Math.floor(value / BASE ** place) % BASE];
  return text;
}

export function fromDigits(text: string, start: number, width: number): number {
  let value = 0;
  for (let index = start; index < start + width; index++)
    value = value * BASE + DIGITS.indexOf(text[index] ?? "A");
  return value;
}
