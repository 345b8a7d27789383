/** The page's first script is small, so that the sprites are painted while the rest of the game downloads. */
import { sheet } from "../sprites/page/sheet.ts";
import { closeStartScreen, showStartFailure } from "./platform/start-screen.ts";

const hasStyles = (): boolean => getComputedStyle(document.body).getPropertyValue("--night") !== "";

/** A script runs even if the style sheet before it has failed, and in WebKit even if it is still on its way. */
async function styles(): Promise<void> {
  if (!hasStyles()) await new Promise((resolve) => addEventListener("load", resolve));
  if (!hasStyles()) throw new Error("The style sheet could not be loaded");
}

Promise.all([import("./main.ts"), sheet, styles()]).then(
  ([{ start }]) => start().then(closeStartScreen, (error) => showStartFailure("fault", error)),
  (error) => showStartFailure("download", error),
);
