export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Real touches, through the browser's own input pipeline. Fingers are named by number. */
export function fingersOn(cdp) {
  const down = new Map();
  const send = (type, touchPoints = [...down.values()]) =>
    cdp.send("Input.dispatchTouchEvent", { type, touchPoints });

  async function land(id, x, y) {
    down.set(id, { id, x, y });
    await send("touchStart");
  }

  async function move(id, dx, dy, steps = 1) {
    const { x, y } = down.get(id);
    for (let step = 1; step <= steps; step++) {
      down.set(id, { id, x: x + (dx * step) / steps, y: y + (dy * step) / steps });
      await send("touchMove");
    }
  }

  async function lift(id) {
    const point = down.get(id);
    down.delete(id);
    await send("touchEnd", [point]);
  }

  return {
    land,
    move,
    lift,
    async cancel() {
      down.clear();
      await send("touchCancel");
    },
    async drag(x, y, dx, dy, steps = 4) {
      await land(0, x, y);
      await move(0, dx, dy, steps);
      await lift(0);
    },
  };
}
