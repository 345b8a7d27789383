import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { entriesOf } from "../../../scripts/messages/compile.ts";
import { expect, test } from "./kit/index.ts";
import { makeNextRelease, NEXT } from "./kit/release.ts";

test.use({ serviceWorkers: "allow" });

const say = (code, text) => entriesOf(code).find(({ english }) => english === text)?.translation || text;

async function expectTitleIn({ page, heading }, code, locale) {
  await expect(page.locator("html")).toHaveAttribute("lang", locale);
  await expect(heading).toHaveText(say(code, "Main menu"));
  await expect(page.getByText(say(code, "Ready offline"))).toBeVisible();
}

async function goOffline({ cdp }, site) {
  site.stop();
  await cdp.send("Network.clearBrowserCache");
}

const cachedCatalogues = ({ page }) =>
  page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.flatMap(({ url }) => url.match(/(?<=languages\/).+\.json$/) ?? []);
  });

test.describe("a Mexican phone", () => {
  test.use({ locale: "es-MX" });

  test("starts in Spanish, downloads no other language, and then starts offline", async ({
    phone,
    page,
    context,
    site,
  }) => {
    const asked = new Set();
    context.on("request", (request) => asked.add(/languages\/([\w-]+)\//.exec(request.url())?.[1]));
    // The game is ready well before its language.
    await context.route(/messages-/, (route) => setTimeout(() => route.continue(), 1500), { times: 1 });
    await phone.open();
    expect(await page.locator("html").getAttribute("lang")).toBe("es-MX");
    await expectTitleIn(phone, "es", "es-MX");
    expect([...asked].filter(Boolean)).toEqual(["es"]);

    await goOffline(phone, site);
    await phone.open();
    await expectTitleIn(phone, "es", "es-MX");
  });
});

test("a choice in Settings is kept, and one that the host or the network denies changes nothing", async ({
  phone,
  page,
  context,
  site,
  faults,
}) => {
  await phone.open();
  await expect(page.getByText("Ready offline")).toBeVisible();
  await phone.tap("Settings", "Language");

  const html = await readFile(join(process.env.SQUADRON_BUILD, "index.html"));
  site.misbehave(/languages\//, (_, response) =>
    response.writeHead(200, { "content-type": "text/html", "cache-control": "max-age=600" }).end(html),
  );
  await phone.tap("Русский");
  await expect(phone.notice).toContainText("Русский could not be downloaded");
  expect(await cachedCatalogues(phone)).toEqual([]);

  site.misbehave();
  await phone.tap("Русский");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await expect(phone.heading).toHaveText(say("ru", "Language"));

  await goOffline(phone, site);
  await context.setOffline(true);
  await phone.tap("Deutsch");
  await expect(phone.notice).toHaveText(
    say("ru", "{name} is not on this device yet. Go online to get it.").replace("{name}", "Deutsch"),
  );
  await expect(phone.button("Русский")).toHaveAttribute("aria-pressed", "true");
  await phone.open();
  await expectTitleIn(phone, "ru", "ru");
  expect(faults.splice(0).filter((fault) => !/MIME type|ERR_|fetch/i.test(fault))).toEqual([]);
});

test("a release that takes over with no page open has brought the player's language", async ({
  phone,
  page,
  site,
  faults,
}, testInfo) => {
  await phone.seed({ settings: { language: "zh-Hans" } });
  await phone.open();
  await expectTitleIn(phone, "zh-Hans", "zh-Hans");

  // This page is not the game, so nothing tells the new worker of a language.
  await page.goto(`${site.url}licences.txt`);
  site.publish(await makeNextRelease(testInfo.outputPath("next")));
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((done) => {
      installing.onstatechange = () => {
        if (installing.state === "installed") installing.postMessage({ type: "SKIP_WAITING" });
        if (installing.state === "activated") done();
      };
    });
  });
  expect(await cachedCatalogues(phone)).toEqual([expect.stringContaining(`zh-Hans/${NEXT}`)]);

  await goOffline(phone, site);
  await phone.open();
  await expectTitleIn(phone, "zh-Hans", "zh-Hans");
  expect(faults.splice(0).filter((fault) => !/favicon|404/.test(fault))).toEqual([]);
});
