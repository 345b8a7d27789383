import { useEffect, useState } from "preact/hooks";
import { useApp } from "../context.ts";

/** Loads code that the title does not need. If it cannot be had, the player is told, and `onFailure` is called. */
export function useOnDemand<Module>(
  load: () => Promise<Module>,
  name: string,
  onFailure: () => void,
): Module | undefined {
  const { state } = useApp();
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    load().then(setModule, () => {
      state.change({ notice: `${name} could not be loaded. Go online, and reload the game.` });
      onFailure();
    });
  }, []);
  return module;
}
