/** A phone's GPU may keep a `mediump` number in 16 bits. A computer's never does, so the shaders are made to here. */
import sharp from "sharp";
import { setUpCamera } from "../../../scripts/capture/camera.ts";
import { take } from "../../../scripts/capture/scenes.ts";
import { expect, test } from "../harness/index.ts";

/** Runs in the page. GLSL ES 1.00 declares `gl_FragCoord` mediump, so this rounds it to 11 significant bits. */
function roundFragCoord() {
  const { shaderSource } = WebGLRenderingContext.prototype;
  const unit = "exp2(floor(log2(max(gl_FragCoord, 1.))) - 10.)";
  window.sources = [];
  WebGLRenderingContext.prototype.shaderSource = function (shader, source) {
    sources.push(source);
    const rounded = source.replaceAll("gl_FragCoord", `(floor(gl_FragCoord / ${unit} + .5) * ${unit})`);
    shaderSource.call(this, shader, rounded);
  };
}

test.use({ viewport: { width: 240, height: 448 }, serviceWorkers: "block" });

test("a filtered picture, 1,200 rows high, is the same where mediump is 16 bits", async ({
  context,
  site,
}) => {
  const worlds = take({ stage: 1 }, 600, 0.1);
  async function shoot(page) {
    const camera = await setUpCamera(page, site.url, { filter: "lcd" });
    return (await camera.film(worlds, (index) => index === 0))[0];
  }
  const [computer, phone] = [await context.newPage(), await context.newPage()];
  await phone.addInitScript(roundFragCoord);
  const picture = await shoot(phone);
  expect((await sharp(picture).metadata()).height).toBe(1200);
  expect(picture.equals(await shoot(computer))).toBe(true);

  const sources = await phone.evaluate(() => sources);
  expect(sources.length).toBeGreaterThan(0);
  expect(sources.filter((source) => /mediump|lowp|gl_FragCoord/.test(source))).toEqual([]);
});
