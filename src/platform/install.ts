import { type Watched, watched } from "./watched.ts";

/** `button`: the browser will install on request. `ios`: the player must use Share, then Add to Home Screen. */
export type InstallOffer = "button" | "ios" | "none";

export interface Installer {
  offer: Watched<InstallOffer>;
  /** Opens the browser's own dialog. Call it from a tap. */
  install(): void;
}

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Call it as the page starts: the browser makes its offer only once. */
export function watchInstall(): Installer {
  const { userAgent, maxTouchPoints, standalone } = navigator as Navigator & { standalone?: boolean };
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const isIos = /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  const isInstalled = standalone || matchMedia("(display-mode: standalone)").matches;
  const offer = watched<InstallOffer>(isIos && !isInstalled ? "ios" : "none");
  let prompt: InstallPrompt | undefined;

  addEventListener("beforeinstallprompt", (event) => {
    // Otherwise the browser's own banner would slide over the game.
    event.preventDefault();
    prompt = event as InstallPrompt;
    if (!isInstalled) offer.set("button");
  });
  addEventListener("appinstalled", () => offer.set("none"));

  return {
    offer,
    install(): void {
      prompt?.prompt();
      prompt = undefined;
      offer.set("none");
    },
  };
}
