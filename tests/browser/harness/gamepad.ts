const BUTTONS = { a: 0, b: 1, y: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Plugs in a standard gamepad. A press lasts exactly one poll, so a slow frame neither misses nor repeats it. */
export async function plugGamepad(page) {
  await page.evaluate(() => {
    const script = [];
    const axes = [0, 0];
    window.fakePad = { axes, press: (button) => new Promise((done) => script.push({ button }, { done })) };
    navigator.getGamepads = () => {
      const { button, done } = script.shift() ?? {};
      done?.();
      return [null, { axes, buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: at === button })) }];
    };
    dispatchEvent(new Event("gamepadconnected"));
  });
  return {
    press: (name) => page.evaluate((button) => window.fakePad.press(button), BUTTONS[name]),
    unplug: () =>
      page.evaluate(() => {
        navigator.getGamepads = () => [null, null];
        dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: { index: 1 } }));
      }),
    lean: (x, y) => page.evaluate((lean) => Object.assign(window.fakePad.axes, lean), [x, y]),
  };
}
