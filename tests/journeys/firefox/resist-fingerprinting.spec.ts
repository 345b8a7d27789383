/** As in Tor Browser and LibreWolf: Shift sends no event, and a canvas that is read back gives noise. */
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { decode } from "fast-png";
import { packLink } from "../../../src/lab/share/pack-io.ts";
import { STAGES } from "../../../src/sim/content/index.ts";
import { expect, test } from "../kit/index.ts";
import { coloursIn } from "../kit/pixels.ts";

test.use({ preferences: { "privacy.resistFingerprinting": true } });

test("Shift slows the plane", async ({ game, driver: { keyboard } }) => {
  await game.debug({ speed: 0.2 });
  await game.tap("Play");
  await game.passes(0);
  const speed = () => game.until("the plane to move", () => Math.abs(squadron.world.player.vx));

  await keyboard.down("Shift");
  await keyboard.down("ArrowLeft");
  expect(await speed()).toBeCloseTo(5 / 3, 1);
  await keyboard.up("ArrowLeft");
  await keyboard.up("Shift");
  await game.until("the plane to stop", () => squadron.world.player.vx === 0);
  await keyboard.down("ArrowRight");
  expect(await speed()).toBeCloseTo(2.5, 1);
  await keyboard.up("ArrowRight");
});

test("a tinted sprite has its tint", async ({ game, site }) => {
  const pack = JSON.parse(await readFile("tests/fixtures/moths.json", "utf8"));
  const { search, hash } = new URL(await packLink(pack, 0.4, site.url));
  await game.leave();
  await game.open(site, search + hash);
  const SPRITE = ".inspector .sprite canvas";
  await game.until("the moth", (selector) => !!document.querySelector(selector), SPRITE);
  await expect(async () => {
    const colours = coloursIn(await game.look("Tinted"), await game.box(SPRITE));
    const isGold = ([red, green, blue]) => red >= green && green >= blue;
    const isGround = (colour) => colour.join() === "8,12,28";
    expect(colours.some(isGold)).toBe(true);
    expect(colours.filter((colour) => !isGold(colour) && !isGround(colour)).length).toBe(0);
  }).toPass({ timeout: 20_000 });
});

test("the shared picture is the one on screen", async ({ game, home }) => {
  await game.tap("Modes", "Missions", `Fly ${STAGES[0].title}`);
  await game.debug({ speed: 200 });
  await game.tap("Share");
  await game.until(
    "the picture",
    () => !!document.querySelector('[aria-label="Share picture"]:not([aria-disabled="true"])'),
  );
  await game.tap("Share picture");
  await game.look("Share");
  let picture: unknown;
  // The download is whole once it decodes.
  await expect(async () => {
    const name = (await readdir(home)).find((each) => each.endsWith(".png"));
    picture = decode(await readFile(join(home, name)));
  }).toPass();
  const corner = { left: 1170, top: 0, right: 1200, bottom: 30 };
  expect([...new Set(coloursIn(picture, corner).map(String))]).toEqual(["8,12,28"]);
  const score = { left: 600, top: 180, right: 1200, bottom: 272 };
  expect(coloursIn(picture, score).map(String).includes("255,208,64")).toBe(true);
});
