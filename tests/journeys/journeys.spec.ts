import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { PHONE } from "./drivers/driver.ts";
import { takeFaults } from "./kit/faults.ts";
import { expect, test } from "./kit/index.ts";

/** How many colours a screenshot has inside a box. */
function coloursIn({ data, width, channels }, { left, top, right, bottom }) {
  const colours = new Set();
  for (let y = Math.ceil(top); y < Math.floor(bottom); y++) {
    for (let x = Math.ceil(left); x < Math.floor(right); x++) {
      const at = (y * width + x) * channels;
      colours.add((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]);
    }
  }
  return colours.size;
}

async function shootSomethingDown(game) {
  await game.debug({ pilot: "expert", speed: 4 });
  await game.until("a kill", () => squadron.world.score > 0);
  await game.debug({ pilot: null, speed: 1 });
}

const progress = ({ seed, tick, score }) => ({ seed, tick, score });

async function pause(game) {
  await game.tap("Pause");
  await game.shows("Resume");
  return game.world(progress);
}

/** Starts a run, scores and pauses. Gives the run's progress. */
async function fight(game) {
  await game.tap("Play");
  await game.passes(0);
  await shootSomethingDown(game);
  return pause(game);
}

/** Presses Continue and sees the run fly on. Gives the progress from which it did. */
async function continueRun(game) {
  await game.debug({ speed: 0 });
  await game.tap("Continue");
  await game.until("the run", () => !!squadron.world);
  const from = await game.world(progress);
  await game.debug({ speed: 1 });
  await game.passes(from.tick);
  return from;
}

/** Opens Your save at a new site, where `bringSave` imports one, and continues its run from the checkpoint. */
async function importAt(site, game, bringSave) {
  await game.leave();
  await game.open(site);
  await game.tap("Settings", "Your save", "Open");
  await game.shows("Choose a file");
  await bringSave();
  await game.shows("imported");
  await game.open(site);
  return continueRun(game);
}

test("a fault in the page is noticed", async ({ game }) => {
  const faults = [
    () => document.head.append(Object.assign(document.createElement("script"), { src: "missing.js" })),
    () => void setTimeout(() => JSON.parse("{")),
    () => console.error("Logged"),
  ];
  for (const cause of faults) {
    await game.read(cause);
    await game.until(`the fault of ${cause}`, takeFaults);
  }
});

test("the title shows its logo over the field, and highlights Play", async ({ game }) => {
  expect(await game.read(() => ({ width: innerWidth, height: innerHeight }))).toEqual(PHONE);
  await game.until("the highlight", () => document.querySelector(":focus")?.ariaLabel === "Play");
  const field = await game.box("#field");
  const logo = await game.box("[aria-label='Softkey Squadron'] > *");
  expect(logo.top).toBeGreaterThan(field.top);
  expect(logo.bottom).toBeLessThan((await game.box(".screen-body")).top);
  expect(logo.left - field.left).toBeCloseTo(field.right - logo.right, 0);
  expect(logo.width / field.width).toBeGreaterThan(0.6);
  expect(logo.width / field.width).toBeLessThanOrEqual(1);
});

test("a fight is drawn, and the plane follows a drag, bombs and scores", async ({ game }) => {
  await game.tap("Play");
  await game.passes(0);
  const field = await game.box("#field");
  const start = await game.world(({ player }) => player);
  await game.drag(195, 780, 0, -66);
  const flown = (66 * 240) / field.width;
  await expect.poll(() => game.world(({ player }) => player.y)).toBeCloseTo(start.y - flown, 0);

  await shootSomethingDown(game);
  // The middle of the field has no HUD or lettering: only WebGL can colour it.
  const middle = { ...field, top: field.height / 3, bottom: (2 * field.height) / 3 };
  expect(coloursIn(await game.look("fight"), middle)).toBeGreaterThan(30);

  const bombs = await game.world(({ player }) => player.bombs);
  await game.tap("Bomb");
  await expect.poll(() => game.world(({ player }) => player.bombs)).toBe(bombs - 1);
});

test("a paused run resumes, and continues from the same tick after a reload", async ({ game, site }) => {
  const { tick } = await fight(game);
  await game.tap("Resume");
  await game.passes(tick);
  const run = await pause(game);
  await game.tap("Quit");
  await game.shows("Continue");
  await game.open(site);
  expect(await continueRun(game)).toEqual(run);
});

test("the lab X-rays an enemy, and rates a new wave in its worker", async ({ game }) => {
  await game.tap("AI lab");
  await game.until("the X-ray", () => {
    const canvas = document.querySelector(".xray");
    return canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  });
  await game.tap("Freeze", "Build", "New wave", "Add", "Back", "Rate it");
  await game.shows("Can be flown unhurt");
  await game.look("rating");
});

test("a save travels as a file, with its run", async ({ game, newSite, home }) => {
  const { seed } = await fight(game);
  await game.tap("Quit", "Settings", "Your save", "Export a file");
  let file = "";
  // The download is whole once it parses.
  await expect(async () => {
    const name = (await readdir(home)).find((each) => each.endsWith(".json"));
    file = join(home, name);
    JSON.parse(await readFile(file, "utf8"));
  }).toPass();
  expect(await importAt(await newSite(), game, () => game.upload(file))).toMatchObject({ seed });
});

test("a save travels as a code, through the clipboard", async ({ game, newSite }) => {
  const { seed } = await fight(game);
  await game.tap("Quit", "Settings", "Your save", "Copy a code");
  await game.shows("copied");
  const run = await importAt(await newSite(), game, async () => {
    await game.until("the box", () => document.activeElement.matches("textarea"));
    await game.paste();
    await game.until("the code", () => document.activeElement.value);
    await game.tap("Open");
  });
  expect(run).toMatchObject({ seed });
});

test("the game starts when its style sheet comes after its scripts", async ({ game, newSite }) => {
  const site = await newSite();
  site.misbehave(/\.css$/, (request, response) =>
    setTimeout(async () => {
      const css = await readFile(join(process.env.SQUADRON_BUILD, request.url));
      response.writeHead(200, { "content-type": "text/css" }).end(css);
    }, 1000),
  );
  await game.leave();
  await game.open(site);
  await game.tap("Play");
  await game.passes(0);
});

test("after one visit, the game and the lab work with the server gone", async ({ game, site }) => {
  await game.shows("Ready offline");
  site.stop();
  // An address that was never asked for cannot come from the HTTP cache.
  await game.open(site, "?debug&offline");
  await fight(game);
  await game.tap("Quit", "AI lab");
  await game.until("the lab", () => squadron.lab?.world.tick > 0);
});
