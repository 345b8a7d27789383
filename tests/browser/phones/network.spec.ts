import { KINDS, STAGES } from "../../../src/sim/content/index.ts";
import { serve } from "../harness/site.ts";
import { expect, phoneIn, test } from "./kit/index.ts";
import { makeNextRelease, NEXT } from "./kit/release.ts";
import { listen } from "./kit/speakers.ts";

test.use({ serviceWorkers: "allow" });

async function install(phone) {
  await phone.open();
  await expect(phone.page.getByText("Ready offline")).toBeVisible();
}

const isNext = ({ page }) => page.evaluate((mark) => document.scripts[0].src.includes(mark), NEXT);

async function update(phone) {
  await Promise.all([phone.page.waitForEvent("load"), phone.tap("Update")]);
  expect(await isNext(phone)).toBe(true);
}

async function openLab(phone) {
  await phone.tap("AI lab");
  await phone.frames(1);
  await expect(phone.heading).toHaveText("AI lab");
}

test("after one visit, every stage, the sound, the lab and links work offline", async ({
  phone,
  context,
  site,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const speakers = await listen(phone);
  await phone.seed({ reached: { stage: STAGES.length, boss: STAGES.length } });
  await install(phone);
  site.stop();
  await phone.cdp.send("Network.clearBrowserCache");

  await phone.open("?debug&play=daily&utm_source=chat");
  expect(await phone.world(({ mode }) => mode)).toBe("daily");
  await phone.open("index.html?debug");
  for (const [index, { boss }] of STAGES.entries()) {
    await phone.tap("Modes", "Practice", KINDS[boss].title, "Whole fight");
    await phone.frames(1);
    await phone.fly(500);
    expect(await phone.world(({ stage }) => stage)).toBe(index + 1);
    if (index === 0) await speakers.hear();
    await phone.tap("Pause", "Quit");
  }

  await openLab(phone);
  await phone.tap("Build", "New wave", "Add", "Back", "Rate it");
  await phone.frames(1);
  await expect(phone.button("Can be flown unhurt")).toBeVisible({ timeout: 150_000 });
  expect(requests.filter((url) => !url.startsWith(site.url) && !url.startsWith("data:"))).toEqual([]);
});

test("a first tap, which may be on Update, fetches no icon through the service worker", async ({
  phone,
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await install(phone);
  await phone.tap("Help", "Back");
  expect(requests.filter((url) => url.endsWith("favicon.png"))).toEqual([]);
});

test("the page's policy forbids a request to another origin", async ({ phone, page, faults }) => {
  const other = await serve();
  await phone.open();
  const reached = (url) => fetch(url, { mode: "no-cors" }).then(Boolean, () => false);
  expect(await page.evaluate(reached, other.url)).toBe(false);
  other.stop();
  await expect.poll(() => faults.join()).toContain("Content Security Policy");
  await page.close();
  faults.length = 0;
});

test("a new release interrupts no run, and continues it from the same tick", async ({
  phone,
  newTab,
  site,
}, testInfo) => {
  await install(phone);
  await phone.takeOff();
  await phone.debug({ pilot: "expert" });
  await phone.fly(1500);
  const other = await newTab();
  await other.open();
  site.publish(await makeNextRelease(testInfo.outputPath("next")));

  // A check that joins one still under way from before the release finds nothing, so the player comes back again.
  await expect(async () => {
    await other.hide();
    await other.show();
    await expect(other.button("Update")).toBeVisible({ timeout: 1000 });
  }).toPass();
  await update(other);

  const tick = await phone.tick();
  await phone.fly(10);
  expect(await phone.tick()).toBeGreaterThan(tick);
  await phone.tap("Pause");
  await expect(phone.button("Update")).toBeHidden();
  const world = await phone.snapshot();
  await phone.tap("Quit");
  expect(await isNext(phone)).toBe(false);
  // The host no longer has this release's scripts, and this tab has not yet loaded these.
  await phone.tap("Daily");
  await expect(phone.heading).toContainText("Daily");
  await phone.tap("Back");
  await openLab(phone);
  await phone.tap("Back");

  await update(phone);
  await phone.tap("Continue");
  expect(await phone.snapshot()).toBe(world);
});

test("over plain HTTP, as from a computer on the Wi-Fi, it plays, sounds and saves", async ({
  page,
  site,
}) => {
  // Only a name other than this machine's makes a page insecure. Its requests are answered from the test's site.
  const url = "http://computer.test/";
  await page.route(`${url}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(url, site.url) }) }),
  );
  const phone = await phoneIn(page, { url });
  const speakers = await listen(phone);
  await phone.takeOff();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await speakers.hear("ScriptProcessorNode");
  await phone.tap("Pause", "Quit", "Settings", "Your save", "Copy a code");
  await expect(page.getByRole("textbox")).toHaveValue(/^SQUADRON:/);
  expect((await phone.saved()).runs).toHaveLength(1);
});
