/** The page's first script is small, so that the sprites are painted while the rest of the game downloads. */
import { sheet } from "../sprites/page/sheet.ts";
import { closeStartScreen, showStartFailure } from "./platform/start-screen.ts";

async function download(): Promise<typeof import("./main.ts")> {
  // A script runs even if the style sheet before it has failed.
  if (!getComputedStyle(document.body).getPropertyValue("--night"))
    throw new Error("The style sheet could not be loaded");
  const [main] = await Promise.all([import("./main.ts"), sheet]);
  return main;
}

download().then(
  ({ start }) => start().then(closeStartScreen, (error) => showStartFailure("fault", error)),
  (error) => showStartFailure("download", error),
);
