/** Makes the fresh-reader test of docs/art.md from the build in dist/: Help, the marked frames, and apart from them the key. */
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import sharp, { type Matrix3x3 } from "sharp";
import { preview } from "vite";
import { createRng, HEIGHT, type Point, WIDTH, type World } from "../../src/sim/internal.ts";
import { launchOptions } from "../../tests/browser/harness/browser.ts";
import { PHONE, setUpCamera } from "./camera.ts";
import { chooseThings, randomMoments, type Thing } from "./reader-frames.ts";

const SCALE = 2;
const SHEET = { frames: 4, across: 2, gapPx: 8 };
/** A marker's four ticks run between these distances from its thing, in the picture's px. */
const TICK = { from: 19, to: 30 };
/** The side of the square in which the ground's busyness is measured, in px. */
const PATCH = 12;

const LUMINANCE: Matrix3x3[0] = [0.2126, 0.7152, 0.0722];
/** Each acts on linear light. Deuteranopia is Machado, Oliveira and Fernandes's (2009), at full severity. */
const VISIONS: Record<string, Matrix3x3> = {
  colour: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  grey: [LUMINANCE, LUMINANCE, LUMINANCE],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
};

/** Sharp's `recomb` acts on the encoded values, and a gamma before it would round them to 8 bits. */
async function seenWith(matrix: Matrix3x3, png: Buffer): Promise<Buffer> {
  const { data, info } = await sharp(png).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  for (let at = 0; at < data.length; at += 3) {
    const [red = 0, green = 0, blue = 0] = Array.from(
      data.subarray(at, at + 3),
      (value) => (value / 255) ** 2.2,
    );
    matrix.forEach(([a, b, c], channel) => {
      data[at + channel] = Math.round(
        255 * Math.min(1, Math.max(0, a * red + b * green + c * blue)) ** (1 / 2.2),
      );
    });
  }
  return sharp(data, { raw: info }).png().toBuffer();
}

/** How much the brightness varies round a spot. */
async function busynessOf(png: Buffer): Promise<(spot: Point) => number> {
  const grey = await sharp(png).greyscale().removeAlpha().raw().toBuffer();
  return ({ x, y }) => {
    const corner = Math.round(y - PATCH / 2) * WIDTH + Math.round(x - PATCH / 2);
    const patch = Array.from(
      { length: PATCH * PATCH },
      (_, at) => grey[corner + Math.floor(at / PATCH) * WIDTH + (at % PATCH)] as number,
    );
    const mean = patch.reduce((sum, value) => sum + value) / patch.length;
    return patch.reduce((sum, value) => sum + Math.abs(value - mean), 0);
  };
}

/** Every marker is the same, whatever it points at. */
function marker({ x, y, number }: Point & { number: number }): string {
  const { from, to } = TICK;
  const ticks = `M${from} 0H${to}M-${from} 0H-${to}M0 ${from}V${to}M0 -${from}V-${to}`;
  return `<g transform="translate(${Math.round(x) * SCALE + 1} ${Math.round(y) * SCALE + 1})">
    <path d="${ticks}" stroke="black" stroke-width="5" stroke-linecap="square"/><path d="${ticks}" stroke="white" stroke-width="2"/>
    <rect x="-19" y="${-to - 19}" width="38" height="19" fill="white" stroke="black"/>
    <text y="${-to - 4}" text-anchor="middle" font-family="sans-serif" font-weight="bold" font-size="16">${number}</text></g>`;
}

async function marked(png: Buffer, things: (Thing & { number: number })[]): Promise<Buffer> {
  const [width, height] = [WIDTH * SCALE, HEIGHT * SCALE];
  const input = Buffer.from(`<svg width="${width}" height="${height}">${things.map(marker).join("")}</svg>`);
  return sharp(png).resize(width, height, { kernel: "nearest" }).composite([{ input }]).png().toBuffer();
}

async function helpPicture(browser: Browser, url: string): Promise<Buffer> {
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 1 });
  await page.goto(url);
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  await button("Play").waitFor();
  if (!(await button("Help").isVisible())) await button("More").click();
  await button("Help").click();
  await page.locator(".illustrated").first().waitFor();
  const pages: Buffer[] = [];
  for (const panel of await page.locator(":has(> .illustrated)").all()) pages.push(await panel.screenshot());
  await page.close();
  return sharp(pages, { join: { across: 4, shim: SHEET.gapPx } })
    .png()
    .toBuffer();
}

const [seed, folder, keyPath] = [Number(process.argv[2]), process.argv[3], process.argv[4]];
if (!Number.isInteger(seed) || !folder || !keyPath) {
  console.error("Give a whole number as the seed, a folder for the pictures, and a file for the key.");
  process.exit(1);
}

const rng = createRng(seed);
const moments = randomMoments(rng, seed);
const server = await preview({ preview: { port: 0 } });
const url = server.resolvedUrls?.local[0] as string;
const browser = await chromium.launch(launchOptions("--disable-gpu-compositing"));
try {
  const help = await helpPicture(browser, url);
  const camera = await setUpCamera(
    await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } }),
    url,
  );
  const key: (Thing & { number: number; frame: number; mode: string; stage: number })[] = [];
  const frames: Buffer[] = [];
  for (const worlds of moments) {
    const world = worlds.at(-1) as World;
    const [png] = (await camera.film(worlds, (index) => index === worlds.length - 1)) as [Buffer];
    const things = chooseThings(rng, worlds, await busynessOf(png)).map((thing, index) => ({
      number: key.length + index + 1,
      ...thing,
      frame: frames.length + 1,
      mode: world.mode,
      stage: world.stage,
    }));
    key.push(...things);
    frames.push(await marked(png, things));
  }

  await mkdir(join(folder, "help"), { recursive: true });
  for (const [vision, matrix] of Object.entries(VISIONS)) {
    await mkdir(join(folder, vision), { recursive: true });
    await writeFile(join(folder, "help", `${vision}.png`), await seenWith(matrix, help));
    for (let first = 0; first < frames.length; first += SHEET.frames) {
      const grid = { across: SHEET.across, shim: SHEET.gapPx };
      const sheet = await sharp(frames.slice(first, first + SHEET.frames), { join: grid })
        .png()
        .toBuffer();
      const name = `${String(1 + first / SHEET.frames).padStart(2, "0")}.png`;
      await writeFile(join(folder, vision, name), await seenWith(matrix, sheet));
    }
  }
  await writeFile(keyPath, JSON.stringify({ seed, things: key }, null, 1));
  console.log(`${key.length} things are marked in ${frames.length} frames.`);
} finally {
  await browser.close();
  await server.close();
}
