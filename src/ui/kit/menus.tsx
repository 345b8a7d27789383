/** A stack of screens. To add a screen, write a component round `Screen` and `open` it from another. */
import { createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { highlight, highlightIndex } from "./focus.ts";

export interface Menus {
  open(screen: VNode): void;
  close(): void;
  /** How many screens lie under this one. */
  depth: number;
}

const MenusContext = createContext<Menus>(undefined as never);

export const useMenus = (): Menus => useContext(MenusContext);

/** Shows `root`, or the last screen opened from it. Going back restores the highlight. */
export function MenuStack({ root }: { root: VNode }): VNode {
  const [{ opened, restore }, setState] = useState({
    opened: [] as { screen: VNode; from: number }[],
    restore: -1,
  });
  const menus: Menus = {
    open: (screen) => setState({ opened: [...opened, { screen, from: highlightIndex() }], restore: -1 }),
    close: () => setState({ opened: opened.slice(0, -1), restore: opened.at(-1)?.from ?? -1 }),
    depth: opened.length,
  };
  useLayoutEffect(() => highlight(restore), [opened]);
  return (
    <MenusContext.Provider key={opened.length} value={menus}>
      {opened.at(-1)?.screen ?? root}
    </MenusContext.Provider>
  );
}
