import { useLayoutEffect } from "preact/hooks";
import { isCalm } from "../../app/device.ts";
import { createShow } from "../../app/shows.ts";
import type { Module, Plane } from "../../sim/internal.ts";
import { useApp } from "../context.ts";

/** Flies a plane, or one of its modules, on the field for as long as the screen is open. */
export function useShow(plane: Plane, module?: Module): void {
  const { view, game, store } = useApp();
  useLayoutEffect(() => view.play(createShow(plane, module, isCalm(store.settings))), [plane, module]);
  useLayoutEffect(() => game.restoreView, []);
}
