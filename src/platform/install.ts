import { type ReadonlySignal, signal } from "@preact/signals";
import { isIos, isOnIosHomeScreen } from "./ios.ts";

/** `button`: the browser will install on request. `ios`: the player must use Share, then Add to Home Screen. */
export type InstallOffer = "button" | "ios" | "none";

export interface Installer {
  offer: ReadonlySignal<InstallOffer>;
  /** Opens the browser's own dialog. False if the browser refused, as it does when there was no tap. */
  install(): Promise<boolean>;
}

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Call it as the page starts: the browser's offer is an event, and is lost if nothing is listening. */
export function watchInstall(): Installer {
  const isInstalled = isOnIosHomeScreen() || matchMedia("(display-mode: standalone)").matches;
  const offer = signal<InstallOffer>(isIos() && !isInstalled ? "ios" : "none");
  let prompt: InstallPrompt | undefined;

  addEventListener("beforeinstallprompt", (event) => {
    // Otherwise the browser's own banner would slide over the game.
    event.preventDefault();
    prompt = event as InstallPrompt;
    if (!isInstalled) offer.value = "button";
  });
  addEventListener("appinstalled", () => {
    offer.value = "none";
  });

  return {
    offer,
    async install(): Promise<boolean> {
      // A prompt opens only once. If the player declines it, the browser may offer a new one.
      offer.value = "none";
      try {
        await prompt?.prompt();
        return true;
      } catch (error) {
        if ((error as Error).name === "NotAllowedError") offer.value = "button";
        return false;
      }
    },
  };
}
