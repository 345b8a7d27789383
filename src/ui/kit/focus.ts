/** The highlight is the browser's own focus, so touch, keys, a gamepad and a screen reader all share it. */
import type { Direction } from "../../input/stick.ts";
import { nearest } from "./nearest.ts";

export const STOP = ".screen-body :is(button, textarea, [tabindex])";

export const DISABLED = "[aria-disabled=true]";

const stops = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(STOP)];

export const highlighted = (): HTMLElement | null => document.activeElement?.closest(STOP) ?? null;

export const highlightIndex = (): number => stops().indexOf(highlighted() as HTMLElement);

/** Without an index, highlights the stop marked `data-first`, or else the first that can be used. */
export function highlight(index = -1): void {
  const all = stops();
  const stop =
    all[index] ??
    all.find(({ dataset }) => dataset.first === "true") ??
    all.find((each) => !each.matches(DISABLED)) ??
    all[0];
  stop?.focus({ preventScroll: true });
  stop?.scrollIntoView({ block: "nearest" });
}

/** Moves the highlight, unless the highlighted row has an arrow for that direction. Returns whether it moved. */
export function moveHighlight(direction: Direction): boolean {
  const from = highlighted();
  const arrow = from?.querySelector<HTMLElement>(`[data-arrow=${direction}]`);
  if (arrow) {
    arrow.click();
    return false;
  }
  const boxes = stops().map((stop) => stop.getBoundingClientRect());
  const index = from ? nearest(from.getBoundingClientRect(), boxes, direction) : 0;
  if (index >= 0) highlight(index);
  return index >= 0;
}
