import { expect, test } from "./kit/index.ts";

/** Runs in the page. `gpu.off` refuses new contexts, and `gpu.onDraw` is called at every draw. */
function fitGpu() {
  window.gpu = {};
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    if (!kind.includes("webgl")) return getContext.call(this, kind, options);
    if (gpu.off) return null;
    const gl = getContext.call(this, kind, options);
    const extension = gl.getExtension("WEBGL_lose_context");
    gpu.lose = () =>
      new Promise((done) => {
        this.addEventListener("webglcontextlost", () => done());
        extension.loseContext();
      });
    return gl;
  };
  const { drawElements } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.drawElements = function (...given) {
    gpu.onDraw?.();
    drawElements.apply(this, given);
  };
}

const coloursOn = ({ page }) =>
  page.locator("#field canvas").evaluate((canvas) => {
    const copy = new OffscreenCanvas(240, 400).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return new Set(new Uint32Array(copy.getImageData(0, 0, 240, 400).data.buffer)).size;
  });

async function flyAWhile(phone) {
  await phone.page.addInitScript(fitGpu);
  await phone.takeOff();
  await phone.fly(1200);
  return phone.snapshot();
}

test("when the WebGL context is lost, twice, the run is kept and the picture returns", async ({
  phone,
  page,
}) => {
  await flyAWhile(phone);
  for (let loss = 0; loss < 2; loss++) {
    const world = await phone.snapshot();
    await page.evaluate(() => gpu.lose());
    expect(await coloursOn(phone)).toBe(1);
    expect((await phone.saved()).runs[0].exact.world).toBe(world);
    await phone.frames(2, 1000);
    expect(await coloursOn(phone)).toBeGreaterThan(20);
    expect(await phone.snapshot()).toBe(world);
    await phone.goOn("Resume");
    await phone.fly(5);
    expect(await phone.tick()).toBeGreaterThan(JSON.parse(world).tick);
  }
});

test("WebGL that is away only while the game is hidden is waited for", async ({ phone, page }) => {
  await flyAWhile(phone);
  await phone.hide();
  await page.evaluate(() => Object.assign(gpu, { off: true }).lose());
  await phone.wait();
  await page.evaluate(() => Object.assign(gpu, { off: false }));
  await phone.show();
  await phone.frames(2, 1000);
  expect(await coloursOn(phone)).toBeGreaterThan(20);
  await expect(phone.button("Resume")).toBeVisible();
});

test("WebGL that never returns gets a plain message, and the run is kept whole", async ({ phone, page }) => {
  const world = await flyAWhile(phone);
  await page.evaluate(() => Object.assign(gpu, { off: true }).lose());
  await phone.wait();
  await expect(page.getByText("No WebGL")).toBeVisible();
  await phone.tap("Restart", "Continue");
  expect(await phone.snapshot()).toBe(world);
});

test("a context that is lost in the middle of a frame is no crash", async ({ phone, page }) => {
  await flyAWhile(phone);
  await page.evaluate(() => {
    gpu.onDraw = () => {
      gpu.onDraw = undefined;
      gpu.lose();
      throw new Error("What a library does when it cannot make a buffer");
    };
  });
  await phone.frames(1);
  await expect(phone.button("Resume")).toBeVisible();
  await phone.frames(2, 1000);
  expect(await coloursOn(phone)).toBeGreaterThan(20);
});

test("with no WebGL there is a plain message, and the save is untouched", async ({ phone, page }) => {
  await flyAWhile(phone);
  await phone.tap("Pause");
  const save = await phone.saved();
  await page.addInitScript(() => Object.assign(gpu, { off: true }));
  await phone.open("?play=endless");
  await expect(page.getByText("No WebGL")).toBeVisible();
  await phone.hide();
  expect(await phone.saved()).toEqual(save);
});

test("an exception in the loop gives a plain message, and Continue does not loop on it", async ({
  phone,
  page,
  faults,
}) => {
  await flyAWhile(phone);
  await phone.tap("Pause");
  const {
    runs: [run],
    career,
    ...records
  } = await phone.saved();
  const { wave } = run.checkpoint;
  await phone.goOn("Resume");

  for (const nextWave of [wave, wave + 1]) {
    await phone.world((world) => {
      world.enemies.push({ kind: "a fault in the rules" });
    });
    await phone.frames(2, 20);
    await expect(page.getByText("Something went wrong")).toBeVisible();
    await phone.hide();
    await phone.tap("Restart");
    await phone.goOn("Continue");
    expect(await phone.world(({ progress }) => progress.wave)).toBe(nextWave);
    await phone.frames(3, 20);
    expect(await phone.tick()).toBeGreaterThan(0);
  }
  expect(await phone.saved()).toMatchObject(records);
  expect(faults.splice(0)).toHaveLength(2);
});
