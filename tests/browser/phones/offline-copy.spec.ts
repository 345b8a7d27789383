import { cp, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { serve } from "../harness/site.ts";
import { expect, phoneIn, test } from "./kit/index.ts";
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

/** Looks for a new release, and gives the state in which its worker's download ends. */
const tryUpdate = ({ page }) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return (
      installing &&
      new Promise((done) => installing.addEventListener("statechange", () => done(installing.state)))
    );
  });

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

for (const [name, paths] of [
  ["one of its scripts with the page", new RegExp(`${NEXT}main`)],
  ["its page with the last release's", /index\.html/],
]) {
  test(`an update is not taken while the host answers for ${name}`, async ({
    phone,
    page,
    site,
    faults,
  }, testInfo) => {
    await install(phone);
    const lastPage = await readFile(join(process.env.SQUADRON_BUILD, "index.html"));
    site.publish(await makeNextRelease(testInfo.outputPath("next")));
    site.misbehave(paths, (_, response) =>
      response.writeHead(200, { "content-type": "text/html", "cache-control": "max-age=600" }).end(lastPage),
    );
    await expect.poll(() => tryUpdate(phone)).toBe("redundant");
    await expect(phone.button("Update")).toBeHidden();

    site.misbehave();
    expect(await tryUpdate(phone)).toBe("installed");
    await Promise.all([page.waitForEvent("load"), phone.tap("Update")]);
    await expectToStartOffline(phone, site);
    const scripts = (await cachedFiles(phone)).filter((url) => url.endsWith(".js"));
    expect(scripts.filter((url) => !url.includes(NEXT))).toEqual([]);
    expect(faults.splice(0).filter((fault) => !/does not have/.test(fault))).toEqual([]);
  });
}

test("a copy that holds the page in place of a script says so, and Try again mends it", async ({
  phone,
  page,
  site,
  faults,
}) => {
  const script = (await install(phone)).find((url) => url.includes("/main-"));
  await page.evaluate(async (url) => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put(url, await fetch("index.html"));
  }, script);
  await page.reload();
  await expect(page.getByText("The game could not be loaded")).toBeVisible();
  await page.getByRole("link", { name: "Try again" }).tap();
  await expect(phone.button("Play")).toBeVisible();
  faults.length = 0;
  await expectToStartOffline(phone, site);
});

test("at a host's root, the game leaves another app's offline copy alone", async ({ page }) => {
  const root = await serve(undefined, "");
  const theirs = `workbox-precache-v2-${root.url}notes/`;
  await page.addInitScript((name) => void caches.open(name), theirs);
  await install(await phoneIn(page, root, "allow"));
  expect(await page.evaluate(() => caches.keys())).toContain(theirs);
  root.stop();
});
