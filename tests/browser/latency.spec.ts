import { expect, test } from "./phones/kit/index.ts";

/** Less than a tick, so that a frame this long need not step the world. */
const SHORT_FRAME_MS = 1;
const DRAG_PX = 6;

/** The mean x of the pale pixels in the rows where the plane flies. The sea and the runway there are darker. */
function planeOnScreen() {
  const [left, top, width, height] = [90, 322, 70, 16];
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(document.querySelector("#field canvas"), -left, -top);
  const { data } = pen.getImageData(0, 0, width, height);
  const columns = Array.from({ length: width * height }, (_, pixel) => pixel)
    .filter((pixel) => data[pixel * 4 + 2] > 230)
    .map((pixel) => pixel % width);
  return left + columns.reduce((sum, column) => sum + column, 0) / columns.length;
}

test("a touch moves the plane in the next frame drawn, before any tick has run", async ({ phone, page }) => {
  await phone.takeOff();
  await expect
    .poll(async () => {
      await phone.frames(60);
      return page.evaluate(planeOnScreen);
    })
    .toBeCloseTo(120, -1);
  const { width } = await page.locator("#field").boundingBox();
  const [tick, before] = [await phone.tick(), await page.evaluate(planeOnScreen)];

  await phone.fingers.land(0, 200, 700);
  await phone.fingers.move(0, (DRAG_PX * width) / 240, 0);
  await phone.frames(1, SHORT_FRAME_MS);

  expect(await phone.tick()).toBe(tick);
  expect(await page.evaluate(planeOnScreen)).toBeCloseTo(before + DRAG_PX, 0);
});
