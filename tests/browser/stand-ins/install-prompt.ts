/** Chrome's offer to install. `prompt()` needs a gesture and uses it up, works once, and may be declined. */

function provideInstallPrompt() {
  let hasGesture = false;
  let respond: ((outcome: string) => void) | undefined;
  // `navigator.userActivation` will not do: Playwright's own calls into the page activate it.
  for (const type of ["pointerup", "keydown"]) {
    const onGesture = ({ isTrusted }) => {
      hasGesture ||= isTrusted;
    };
    addEventListener(type, onGesture, { capture: true });
  }

  function offer() {
    let isUsed = false;
    async function prompt() {
      if (isUsed) throw new DOMException("The prompt() method cannot be called.", "InvalidStateError");
      if (!hasGesture) throw new DOMException("prompt() needs a user gesture.", "NotAllowedError");
      hasGesture = false;
      isUsed = true;
      return new Promise((resolve) => {
        respond = (outcome) => resolve({ outcome });
      });
    }
    return !dispatchEvent(Object.assign(new Event("beforeinstallprompt", { cancelable: true }), { prompt }));
  }

  function answer(outcome) {
    if (!respond) throw new Error("The install dialog is not open");
    respond(outcome);
    respond = undefined;
    if (outcome === "accepted") dispatchEvent(new Event("appinstalled"));
    else offer();
  }

  window.installPrompt = { offer, answer };
}

/** Call before opening the game. */
export async function installPrompt(page) {
  await page.addInitScript(provideInstallPrompt);
  const answer = (outcome) => page.evaluate((given) => window.installPrompt.answer(given), outcome);
  return {
    /** Says whether the browser's own banner was held back. */
    offer: () => page.evaluate(() => window.installPrompt.offer()),
    accept: () => answer("accepted"),
    /** Chrome then makes a new offer. */
    decline: () => answer("dismissed"),
  };
}
