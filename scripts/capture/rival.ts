/** Three of the rival's guesses, and her file, after a campaign by a pilot who likes the left. */

import type { Browser } from "@playwright/test";
import sharp from "sharp";
import { habitPilot, MILD } from "../../src/pilots/habits.ts";
import { EMPTY_SAVE, SAVE_FORMAT } from "../../src/save/save.ts";
import {
  type ClaimName,
  copyWorld,
  createWorld,
  duelNotes,
  HEIGHT,
  type RivalFile,
  step,
  ticks,
  type World,
} from "../../src/sim/internal.ts";
import { pressButton } from "../../tests/browser/harness/title.ts";
import { nextDuel } from "../balance/duels.ts";
import { PHONE, withCamera } from "./camera.ts";
import { sheetOf, squeeze } from "./sheet.ts";

const SEED = 3;
/** The claims that are shown, and how long after she fires on each, in seconds. */
const SHOWN: [ClaimName, number][] = [
  ["sits-left", -0.1],
  ["climbs-for-stars", -1],
  ["flies-low", 1.3],
];

function flyDuels(): { worlds: World[]; file: RivalFile } {
  const world = createWorld({ seed: SEED, level: "normal" });
  world.player.lives = 9;
  const pilot = habitPilot("sit on the left", SEED, MILD);
  const worlds: World[] = [];
  nextDuel(world, pilot);
  nextDuel(world, pilot, () => {
    if (world.enemies.some(({ kind }) => kind === "rival")) worlds.push(copyWorld(world));
  });
  while (world.status === "playing") step(world, pilot(world));
  return { worlds, file: world.rival };
}

async function filePicture(browser: Browser, url: string, rival: RivalFile): Promise<Buffer> {
  const page = await browser.newPage(PHONE);
  const save = JSON.stringify({ ...EMPTY_SAVE, rival, met: ["rival"] });
  await page.addInitScript(([key = "", text = ""]) => localStorage.setItem(key, text), [SAVE_FORMAT, save]);
  await page.goto(url);
  for (const name of ["Field guide", "Vixen's file on you"])
    await pressButton(page, name, (button) => button.click());
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Share picture" }).click();
  const picture = await sharp(await (await download).path())
    .resize({ height: HEIGHT })
    .toBuffer();
  await page.close();
  return picture;
}

export async function rivalStrip(browser: Browser, url: string): Promise<Buffer> {
  const { worlds, file } = flyDuels();
  const frames = SHOWN.map(([claim, seconds]) =>
    worlds.findIndex(({ tick, enemies }) =>
      enemies
        .map((enemy) => duelNotes.get(enemy).guess)
        .some((guess) => guess?.claim === claim && tick === guess.firesAt + ticks(seconds)),
    ),
  );
  if (frames.includes(-1))
    throw new Error(`With seed ${SEED}, the rival no longer makes each guess that is shown`);
  const shots = await withCamera(browser, url, (camera) =>
    camera.film(worlds, (index) => frames.includes(index)),
  );
  const fights = await sheetOf(shots, SHOWN.length);
  const picture = await filePicture(browser, url, file);
  const [{ width: left }, { width: right }] = [
    await sharp(fights).metadata(),
    await sharp(picture).metadata(),
  ];
  const strip = sharp(await sharp(fights).extend({ right }).toBuffer()).composite([
    { input: picture, left, top: 0 },
  ]);
  return squeeze(sharp(await strip.toBuffer()));
}
