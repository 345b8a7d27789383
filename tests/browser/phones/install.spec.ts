import { devices } from "@playwright/test";
import { plugGamepad } from "../harness/gamepad.ts";
import { installPrompt } from "../stand-ins/install-prompt.ts";
import { expect, test } from "./kit/index.ts";

test("Install appears when the browser offers it, again after a no, and not after a yes", async ({
  phone,
  page,
}) => {
  const dialog = await installPrompt(page);
  await phone.open();
  await expect(phone.button("Install")).toBeHidden();
  expect(await dialog.offer()).toBe(true);
  await phone.tap("Install");
  await expect(phone.button("Install"), "a prompt works once").toBeHidden();
  await dialog.decline();
  await phone.tap("Install");
  await dialog.accept();
  await expect(phone.button("Install")).toBeHidden();
  await expect(phone.notice).toBeEmpty();
});

test("Install goes when the game is installed from the browser's menu", async ({ phone, page }) => {
  const dialog = await installPrompt(page);
  await phone.open();
  await dialog.offer();
  await expect(phone.button("Install")).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await expect(phone.button("Install")).toBeHidden();
});

test("Install with no gesture says so, and keeps the offer", async ({ game, page }) => {
  const dialog = await installPrompt(page);
  await game.open();
  await dialog.offer();
  await game.button("Install").focus();
  await (await plugGamepad(page)).press("a");
  await expect(page.getByRole("status")).toContainText("Tap Install");
  await game.tap("Install");
  await dialog.accept();
});

test("the installed game offers nothing", async ({ phone, page }) => {
  await page.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.replace("standalone", "browser"));
  });
  const dialog = await installPrompt(page);
  await phone.open();
  await dialog.offer();
  await expect(phone.button("Install")).toBeHidden();
});

for (const [name, userAgent] of [
  ["an iPhone", devices["iPhone 15"].userAgent],
  ["an iPad, which calls itself a Mac", devices["Desktop Safari"].userAgent],
]) {
  test.describe(`on ${name}`, () => {
    test.use({ userAgent });

    test.beforeEach(({ page }) =>
      page.addInitScript(() => Object.defineProperty(navigator, "maxTouchPoints", { value: 5 })),
    );

    test("the settings name the limits of iOS", async ({ phone, page }) => {
      await phone.open();
      await phone.tap("Settings", "Sound");
      await expect(page.getByText("Silent mode mutes the game")).toBeInViewport();
      await phone.tap("Back", "Picture");
      await expect(page.getByText("Before iOS 18.4")).toBeInViewport();
    });

    test("Install explains the way, until the game is on the home screen", async ({ phone, page }) => {
      await phone.open();
      await phone.tap("Install");
      await expect(page.getByRole("main")).toContainText(/Share.*Add to Home Screen.*save of its own/);

      await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
      await phone.open();
      await expect(phone.button("Install")).toBeHidden();
    });
  });
}

test("the home-screen icons are opaque, and the maskable one is its own picture", async ({ phone, page }) => {
  const get = (href) => page.request.get(new URL(href, page.url()).href, { failOnStatusCode: true });
  const linked = (rel) => page.locator(`link[rel=${rel}]`).getAttribute("href");
  await phone.open();
  const { icons } = await (await get(await linked("manifest"))).json();
  const [maskable] = icons.filter(({ purpose }) => purpose === "maskable");
  expect(icons.filter(({ src }) => src === maskable.src)).toHaveLength(1);

  for (const [href, side] of [
    [await linked("apple-touch-icon"), 180],
    [maskable.src, 512],
  ]) {
    const picture = await page.evaluate(async (href) => {
      const image = await createImageBitmap(await (await fetch(href)).blob());
      const { width, height } = image;
      const copy = new OffscreenCanvas(width, height).getContext("2d");
      copy.drawImage(image, 0, 0);
      const { data } = copy.getImageData(0, 0, width, height);
      return { width, height, opaque: data.every((value, at) => at % 4 < 3 || value === 255) };
    }, href);
    expect(picture).toEqual({ width: side, height: side, opaque: true });
  }
});
