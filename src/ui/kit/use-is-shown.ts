import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Whether the styles give an element any room. It never makes the browser lay the page out. */
export function useIsShown(element: RefObject<Element | null>): boolean {
  const [isShown, setShown] = useState(false);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setShown((entry?.contentRect.width ?? 0) > 0));
    observer.observe(element.current as Element);
    return () => observer.disconnect();
  }, [element]);
  return isShown;
}
