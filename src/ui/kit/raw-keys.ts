import { useLayoutEffect, useRef } from "preact/hooks";

/** Gives a screen each key before the menus see it. They ignore one whose default is prevented. */
export function useRawKeys(onKey: (event: KeyboardEvent) => void): void {
  // An earlier listener can cause a redraw while a key is on its way, and a listener swapped then would miss it.
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => latest.current(event);
    addEventListener("keydown", listener, { capture: true });
    return () => removeEventListener("keydown", listener, { capture: true });
  }, []);
}
