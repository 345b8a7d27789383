/**
 * Android's back button, under Chrome's history manipulation intervention
 * (docs/history_manipulation_intervention.md in Chromium). Playwright's `goBack` skips nothing.
 */

function enforceIntervention() {
  let hasGesture = false;
  let isSkippable = false;
  for (const type of ["pointerup", "keydown"]) {
    const onGesture = ({ isTrusted, key }) => {
      if (!isTrusted || key === "Escape") return;
      hasGesture = true;
      isSkippable = false;
    };
    addEventListener(type, onGesture, { capture: true });
  }
  // After going back, earlier gestures no longer count.
  addEventListener("popstate", () => {
    hasGesture = false;
  });
  const { pushState } = History.prototype;
  History.prototype.pushState = function (...entry) {
    if (!hasGesture) isSkippable = true;
    pushState.apply(this, entry);
  };
  window.wouldClose = () => isSkippable || navigation.currentEntry.index === 0;
}

/** Call before opening the game. */
export async function backButton(page) {
  await page.addInitScript(enforceIntervention);
  const wouldClose = () => page.evaluate(() => window.wouldClose());
  return {
    /** Whether a press now would close the installed game. */
    wouldClose,
    async press() {
      if (await wouldClose()) throw new Error("The back button closed the game");
      await page.goBack();
    },
  };
}
