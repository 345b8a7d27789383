/**
 * Runs in the page. The share sheet, the clipboard and the file picker, under the strictest of the documented rules,
 * which are Safari's: each works only while a tap or a key press is still being handled.
 */
function install({ standalone }) {
  const refusal = (name) => Promise.reject(new DOMException("Refused", name));
  const inGesture = () =>
    navigator.userActivation.isActive && /^(click|keydown|pointerup)$/.test(window.event?.type);
  const system = { sheet: undefined, clipboard: undefined };
  window.system = system;
  Object.assign(navigator, { standalone });
  if (standalone) Object.defineProperty(navigator, "userAgent", { value: "iPhone" });

  navigator.canShare = () => true;
  navigator.share = (data) => {
    if (system.sheet) return refusal("InvalidStateError");
    if (!inGesture()) return refusal("NotAllowedError");
    return new Promise((resolve) => {
      const close = (outcome) => resolve(outcome) ?? delete system.sheet;
      system.sheet = { data, send: () => close(), cancel: () => close(refusal("AbortError")) };
    });
  };

  navigator.clipboard.writeText = async (text) => {
    if (!inGesture() || system.clipboardDenied) return refusal("NotAllowedError");
    system.clipboard = text;
  };

  const { click } = HTMLElement.prototype;
  HTMLElement.prototype.click = function () {
    if (this.type === "file" && !inGesture()) return;
    if (this.download && standalone) return;
    click.call(this);
  };
}

/** Call before opening the game. `standalone` is an iPhone's home screen, where a download goes nowhere. */
export async function standInForSharing(page, { standalone = false } = {}) {
  await page.addInitScript(install, { standalone });
  const sheet = (action) => page.waitForFunction(() => system.sheet).then(() => page.evaluate(action));
  return {
    clipboard: () => page.evaluate(() => system.clipboard),
    denyClipboard: () => page.evaluate(() => Object.assign(system, { clipboardDenied: true })),
    cancelSheet: () => sheet(() => system.sheet.cancel()),
    /** Sends what is on the share sheet, and gives its file's text or its own. */
    sendSheet: () =>
      sheet(() => {
        const { data, send } = system.sheet;
        send();
        return data.files?.[0].text() ?? data.text;
      }),
  };
}
