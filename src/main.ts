import { sheet } from "../sprites/page/sheet.ts";
import { exposeDebug } from "./app/debug.ts";
import { syncDevice } from "./app/device.ts";
import { createGameFlow, type GameFlow } from "./app/flow.ts";
import { createLanguages } from "./app/languages.ts";
import { followLinks } from "./app/links.ts";
import type { Services } from "./app/services.ts";
import type { Site } from "./app/site.ts";
import { createState } from "./app/state.ts";
import { createAudio } from "./audio/index.ts";
import { createControls } from "./input/index.ts";
import { polledGamepads } from "./platform/gamepads.ts";
import { watchInstall } from "./platform/install.ts";
import { SITE } from "./platform/site.ts";
import { watchUpdates } from "./platform/updates.ts";
import { within } from "./platform/within.ts";
import { openStore } from "./save/open-store.ts";
import { sentences } from "./sim/internal.ts";
import { mountUi } from "./ui/index.tsx";
import { createView } from "./view/index.ts";
import type { View } from "./view/types.ts";

/** When the view cannot start there is nothing to draw on, but the menus can still say so. */
const NO_VIEW: View = { play() {}, setDisplay() {} };

/** After this the game starts in English, and changes when its language comes. */
const LANGUAGE_WAIT_MS = 5000;

const field = document.getElementById("field") as HTMLElement;
const state = createState();
const opening = openStore((warning) => {
  const earlier = state.peek().warning;
  state.change({ warning: earlier ? sentences(earlier, warning) : warning });
});
const installer = watchInstall();

/** An author's stages, on a page that has them. A top-level `await` here would make the bundler cut the game into many small files. */
export const loadingSite = SITE && import("./app/site.ts").then(({ loadSite }) => SITE && loadSite(SITE));

/** Resolves once there is a menu. */
export async function start(site: Site | undefined, audioCtx?: AudioContext): Promise<void> {
  let game: GameFlow | undefined;

  const view = await createView(field, sheet, {
    audioCtx,
    onError(error) {
      console.error(error);
      game?.fail("crash");
    },
    getGamepads: polledGamepads,
    onContextLost: () => game?.pause(),
    onContextRefused: () => game?.fail("noWebGl"),
  }).catch((error) => void console.warn(error));

  const store = await opening;
  const languages = createLanguages(store, state);
  const updates = watchUpdates(languages.wanted);
  await within(LANGUAGE_WAIT_MS, languages.ready);
  const services: Services = {
    state,
    store,
    view: view ?? NO_VIEW,
    installer,
    updates,
    languages,
    audio: createAudio(view?.kaboom.audioCtx),
    controls: createControls(field, () => store.settings),
    debug: exposeDebug(() => state.value.run?.world, view),
  };
  game = createGameFlow(services);
  syncDevice(services, game);
  if (!services.debug) site?.keepRecords(services);

  if (!view) game.fail(document.createElement("canvas").getContext("webgl") ? "crash" : "noWebGl");
  else followLinks(state, game);

  mountUi(document.getElementById("ui") as HTMLElement, {
    ...services,
    game,
    site,
    loadLab: () => import("./lab/index.ts"),
  });
}
