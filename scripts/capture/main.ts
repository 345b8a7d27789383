/** Builds the game and takes its pictures for the manifest, the README and the docs. Name some of them to take only those. */
import { writeFile } from "node:fs/promises";
import { parse } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { launchOptions } from "../../tests/browser/harness/browser.ts";
import buildGame from "../../tests/browser/harness/setup.ts";
import { attackSheet } from "./attacks.ts";
import { clip } from "./clip.ts";
import { labOnDesktop, labOnPhone } from "./lab.ts";
import { mindStrips } from "./minds.ts";
import { previewPicture } from "./preview.ts";
import { rivalStrip } from "./rival.ts";
import { setPieceSheet } from "./set-pieces.ts";
import { onDesktop, onPhone, stageStrip } from "./stills.ts";

const PICTURES = {
  "public/screenshots/narrow.png": onPhone,
  "public/screenshots/wide.png": onDesktop,
  "public/screenshots/preview.png": previewPicture,
  "docs/screens/stages.png": stageStrip,
  "docs/screens/attacks.png": attackSheet,
  "docs/screens/set-pieces.png": setPieceSheet,
  "docs/screens/minds.png": mindStrips,
  "docs/screens/rival.png": rivalStrip,
  "docs/screens/lab-desktop.png": labOnDesktop,
  "docs/screens/lab-phone.png": labOnPhone,
  "docs/screens/clip.gif": clip,
};

const names = Object.keys(PICTURES).map((path) => parse(path).name);
const { positionals: asked } = parseArgs({ allowPositionals: true });
const unknown = asked.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no picture called ${unknown}. There are: ${names.join(", ")}.`);
  process.exit(1);
}

const removeBuild = await buildGame();
const server = await preview({ build: { outDir: process.env.SQUADRON_BUILD }, preview: { port: 0 } });
const browser = await chromium.launch(launchOptions());
try {
  for (const [path, shoot] of Object.entries(PICTURES)) {
    if (asked.length > 0 && !asked.includes(parse(path).name)) continue;
    const picture = await shoot(browser, server.resolvedUrls?.local[0] as string);
    await writeFile(path, picture);
    console.log(`${path}: ${Math.round(picture.length / 1024)} KB`);
  }
} finally {
  await browser.close();
  await server.close();
  await removeBuild?.();
}
