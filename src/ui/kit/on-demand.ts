import { useEffect, useState } from "preact/hooks";
import { useApp } from "../context.ts";

/** By loader, so that a screen which is returned to is there at once, with its highlight. */
const loaded = new WeakMap<object, unknown>();

/** Loads code that the title does not need. If it cannot be had, the player is told, and `onFailure` is called. */
export function useOnDemand<Module>(
  load: () => Promise<Module>,
  name: string,
  onFailure: () => void,
): Module | undefined {
  const { state } = useApp();
  const [module, setModule] = useState(loaded.get(load) as Module | undefined);
  useEffect(() => {
    const use = (result: Module): void => {
      loaded.set(load, result);
      setModule(result);
    };
    load().then(use, () => {
      state.change({ notice: `${name} could not be loaded. Go online, and reload the game.` });
      onFailure();
    });
  }, []);
  return module;
}
