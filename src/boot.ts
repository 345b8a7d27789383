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
}

const translate = async (): Promise<void> =>
  translateStartScreen(await loadLanguage(languageFor(storedLanguage())));

// The game asks for the language again, and tells the player if it cannot be had.
translate().catch(() => undefined);

const game = import("./main.ts");

Promise.all([game, game.then(({ loadingSite }) => loadingSite), sheet, styles()]).then(
  ([{ start }, site]) => start(site).then(closeStartScreen, (error) => showStartFailure("fault", error)),
  (error) => showStartFailure("download", error),
);
