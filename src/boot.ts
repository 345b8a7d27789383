/** The page's first script is small, so that the sprites are painted and the language is fetched while the rest of the game downloads. */
import { sheet } from "../sprites/page/sheet.ts";
import { languageFor, loadLanguage } from "./i18n/download.ts";
import { closeStartScreen, showStartFailure, translateStartScreen } from "./platform/start-screen.ts";
import { storedLanguage } from "./save/key.ts";

const hasStyles = (): boolean => getComputedStyle(document.body).getPropertyValue("--night") !== "";

/** A script runs even if the style sheet before it has failed, and in WebKit even if it is still on its way. */
async function styles(): Promise<void> {
  if (!hasStyles()) await new Promise((resolve) => addEventListener("load", resolve));
  if (!hasStyles()) throw new Error("The style sheet could not be loaded");
  // The font then downloads beside the game. A failure shows in the menus, which have a fallback.
  document.fonts.load("1em Tiny5").catch(() => undefined);
}

const translate = async (): Promise<void> =>
  translateStartScreen(await loadLanguage(languageFor(storedLanguage())));

// The game asks for the language again, and tells the player if it cannot be had.
translate().catch(() => undefined);

// Painting the clouds, building the rules' content and making the audio context are slow, so they are done while the rest comes.
// If one fails, the game meets the same fault and reports it.
import("./view/terrain/clouds.ts").catch(() => undefined);
const audio = import("./sim/built-in.ts").then(() => new AudioContext()).catch(() => undefined);
const game = import("./main.ts");

Promise.all([game, game.then(({ loadingSite }) => loadingSite), audio, sheet, styles()]).then(
  ([{ start }, site, audioCtx]) =>
    start(site, audioCtx).then(closeStartScreen, (error) => showStartFailure("fault", error)),
  (error) => showStartFailure("download", error),
);
