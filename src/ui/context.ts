import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameFlow } from "../app/flow.ts";
import { changeSettings } from "../app/run-storage.ts";
import type { Services } from "../app/services.ts";
import type { Site } from "../app/site.ts";
import type { Settings } from "../save/settings.ts";
import type { LabModule } from "./lab-module.ts";

export interface App extends Services {
  game: GameFlow;
  /** Set on an author's site, whose stages take the game's place on the title screen. */
  site?: Site;
  loadLab(): Promise<LabModule>;
  /** Whether the phone's back button is for the game, or leaves the page. */
  guardBack(on: boolean): void;
}

export const AppContext = createContext<App>(undefined as never);

export const useApp = (): App => useContext(AppContext);

/** Gives the props that tie a `Choice` or a `Toggle` to a setting. */
export function useSetting<Name extends keyof Settings>(
  name: Name,
): { value: Settings[Name]; onChange(value: Settings[Name]): void } {
  const { store } = useApp();
  return { value: store.settings[name], onChange: (value) => changeSettings(store, { [name]: value }) };
}
