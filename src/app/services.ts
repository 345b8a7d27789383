import type { Audio } from "../audio/index.ts";
import type { Controls } from "../input/index.ts";
import type { Installer } from "../platform/install.ts";
import type { Updates } from "../platform/updates.ts";
import type { Store } from "../save/store.ts";
import type { View } from "../view/types.ts";
import type { Debug } from "./debug.ts";
import type { Languages } from "./languages.ts";
import type { State } from "./state.ts";

/** The parts that main.ts makes, for the game and the menus to use. */
export interface Services {
  state: State;
  store: Store;
  view: View;
  audio: Audio;
  controls: Controls;
  installer: Installer;
  updates: Updates;
  languages: Languages;
  debug: Debug | undefined;
}
