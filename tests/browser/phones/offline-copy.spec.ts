import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./kit/index.ts";
import { makeNextRelease, NEXT } from "./kit/release.ts";

test.use({ serviceWorkers: "allow" });

const ready = ({ page }) => page.getByText("Ready offline");

const cachedFiles = ({ page }) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = name ? await (await caches.open(name)).keys() : [];
    return requests.map(({ url }) => url).sort();
  });

/** Deletes from Cache Storage, as another app on the same host may. Without a pattern, deletes all of it. */
const deleteCached = ({ page }, pattern) =>
  page.evaluate(async (part) => {
    const [name] = await caches.keys();
    if (!part) return caches.delete(name);
    const cache = await caches.open(name);
    for (const request of await cache.keys()) if (request.url.includes(part)) await cache.delete(request);
  }, pattern);

async function install(phone) {
  await phone.open();
  await expect(ready(phone)).toBeVisible();
  return cachedFiles(phone);
}

async function expectToStartOffline(phone, site) {
  site.stop();
  await phone.cdp.send("Network.clearBrowserCache");
  await phone.takeOff();
  expect(await phone.tick()).toBeGreaterThan(0);
}

/** The build with one file that cannot be downloaded. */
async function buildWithout(file, folder) {
  await cp(process.env.SQUADRON_BUILD, folder, { recursive: true });
  await rm(join(folder, file));
  return folder;
}

for (const [name, pattern] of [["deleted"], ["partly deleted", "/assets/"]]) {
  test(`a copy that has been ${name} is repaired at the next visit`, async ({ phone, site }) => {
    const files = await install(phone);
    await deleteCached(phone, pattern);
    expect(await install(phone)).toEqual(files);
    await expectToStartOffline(phone, site);
  });
}

test("a copy that cannot be repaired is not called ready until it is", async ({
  phone,
  site,
  faults,
}, testInfo) => {
  const files = await install(phone);
  site.publish(await buildWithout("icons/icon-512.png", testInfo.outputPath("cut")));
  await deleteCached(phone, "/icons/");
  await phone.hide();
  await phone.show();
  await expect.poll(() => cachedFiles(phone)).toHaveLength(files.length - 1);
  await expect(ready(phone)).toBeHidden();

  site.publish(process.env.SQUADRON_BUILD);
  await phone.wait();
  await expect(ready(phone)).toBeVisible();
  expect(await cachedFiles(phone)).toEqual(files);
  expect(faults.splice(0).filter((fault) => !/icon-512/.test(fault))).toEqual([]);
});

test("a first download that is cut tries again by itself", async ({
  phone,
  page,
  site,
  faults,
}, testInfo) => {
  site.publish(await buildWithout("icons/icon-512.png", testInfo.outputPath("cut")));
  await phone.open();
  await expect.poll(() => faults.join()).toContain("icon-512");
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.getRegistration())).toBeUndefined();
  await expect(ready(phone)).toBeHidden();

  site.publish(process.env.SQUADRON_BUILD);
  await phone.wait();
  await expect(ready(phone)).toBeVisible();
  faults.length = 0;
  await expectToStartOffline(phone, site);
});

test("a deleted copy is not patched with a newer release's files, which is offered instead", async ({
  phone,
  page,
  site,
}, testInfo) => {
  await install(phone);
  site.publish(await makeNextRelease(testInfo.outputPath("next")));
  await deleteCached(phone, "index.html");
  await phone.open();
  await expect(phone.button("Update")).toBeVisible();
  await expect(ready(phone)).toBeHidden();
  await Promise.all([page.waitForEvent("load"), phone.tap("Update")]);
  await expect(ready(phone)).toBeVisible();
  await expectToStartOffline(phone, site);
  expect(await page.evaluate(() => document.scripts[0].src)).toContain(NEXT);
});
