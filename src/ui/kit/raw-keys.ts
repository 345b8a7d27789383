import { useLayoutEffect } from "preact/hooks";

/** Gives a screen each key before the menus see it. They ignore one whose default is prevented. */
export function useRawKeys(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  }, [onKey]);
}
