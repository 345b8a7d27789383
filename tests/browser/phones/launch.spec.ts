import { encode } from "../../../src/platform/codes.ts";
import { challengeLink } from "../../../src/platform/links.ts";
import { launcher } from "../stand-ins/launcher.ts";
import { expect, test } from "./kit/index.ts";

const CHALLENGE = { mode: "endless", level: "hard", seed: 7, score: 90 };
const WAVE = { name: "From a friend", squadrons: [{ at: 0, enemy: "gnat", count: 3 }] };

test("a challenge that opens the installed game in mid-run is offered once, and the run goes on", async ({
  phone,
  page,
  site,
}) => {
  const launch = await launcher(page, site);
  await phone.takeOff();
  const world = await phone.snapshot();
  await launch(challengeLink(CHALLENGE, site.url));
  await expect(page.getByText("You are challenged")).toBeVisible();
  await phone.tap("Back");
  await expect(phone.button("Resume")).toBeVisible();
  expect(await phone.snapshot()).toBe(world);

  await page.reload();
  await expect(phone.button("Continue")).toBeVisible();
});

test("a wave that arrives in mid-run waits for the lab, and the run is kept", async ({
  phone,
  page,
  site,
}) => {
  const launch = await launcher(page, site);
  await phone.takeOff();
  const world = await phone.snapshot();
  await launch(`${site.url}#wave=${await encode(JSON.stringify(WAVE))}`);
  await expect(phone.notice).toContainText("A wave has arrived");
  await phone.tap("Quit");
  await phone.frames(1);
  await expect(phone.heading).toHaveText("AI lab");
  await phone.frames(1);
  await phone.tap("Share");
  await expect(phone.button(WAVE.name)).toBeVisible();
  await phone.tap("Back", "Continue");
  expect(await phone.snapshot()).toBe(world);
});

test("a shortcut that starts the installed game is followed once, and its icon disturbs nothing", async ({
  phone,
  page,
  site,
}) => {
  const launch = await launcher(page, site);
  await launch("?play=daily&debug");
  await expect(phone.button("Pause")).toBeVisible();
  await launch("./");
  await phone.frames(3, 20);
  expect(await phone.tick()).toBeGreaterThan(0);
});
