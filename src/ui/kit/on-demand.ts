import { useLayoutEffect, useState } from "preact/hooks";
import { msg } from "../../i18n/index.ts";
import { useApp } from "../context.ts";

/** By loader, so that a screen which is returned to is there at once, with its highlight. */
const loaded = new WeakMap<object, unknown>();

const NOT_LOADED = {
  online: msg("That part of the game could not be loaded. Reload the game, and try again."),
  offline: msg("That part of the game is not on this device yet. Go online, and reload the game."),
};

/** Loads code that the title does not need. If it cannot be had, the player is told, and `onFailure` is called. */
export function useOnDemand<Module>(load: () => Promise<Module>, onFailure: () => void): Module | undefined {
  const { state } = useApp();
  const [module, setModule] = useState(loaded.get(load) as Module | undefined);
  useLayoutEffect(() => {
    const use = (result: Module): void => {
      loaded.set(load, result);
      setModule(result);
    };
    load().then(use, () => {
      state.change({ notice: NOT_LOADED[navigator.onLine ? "online" : "offline"] });
      onFailure();
    });
  }, []);
  return module;
}
