/** The game reaches a menu, or says why not. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../harness/index.ts";

test.use({ serviceWorkers: "block" });

const cut = (request) => request.socket.destroy();
const tryAgain = (page) => page.getByRole("link", { name: "Try again" });

/** Each of these runs in the page. */
const BROWSERS = {
  "IndexedDB never answers": () => {
    IDBFactory.prototype.open = () =>
      Object.create(IDBOpenDBRequest.prototype, {
        addEventListener: { value() {} },
      });
  },
  "every kind of storage is refused": () => {
    function refuse() {
      throw new DOMException("The operation is insecure.", "SecurityError");
    }
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
      Object.defineProperty(window, name, { get: refuse });
    Object.defineProperty(navigator, "serviceWorker", { get: refuse });
    window.BroadcastChannel = refuse;
  },
};

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`where ${name}, the game plays, and says what it cannot do`, async ({ game, page }) => {
    await page.addInitScript(browser);
    await game.open();
    await expect(page.getByRole("status")).toContainText(/could not be read|cannot save/);
    await game.tap("Play");
    await game.ticks(1);
  });
}

test("sprites that were kept and are damaged are painted again", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { getAll } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function () {
      return getAll.call(this, "no such key");
    };
  });
  await game.open();
  await game.tap("Play");
  await game.ticks(1);
});

test("with no Web Audio, it says so", async ({ game, page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  await game.open();
  await expect(page.getByRole("heading", { name: "No Web Audio" })).toBeVisible();
});

test("a fault as it starts is named", async ({ page, site, faults }) => {
  await page.addInitScript(() => {
    window.setInterval = () => {
      throw new Error("No timers here");
    };
  });
  await page.goto(site.url);
  await expect(page.getByText("The game met a fault as it started")).toBeVisible();
  await expect(page.getByText("No timers here")).toBeVisible();
  faults.length = 0;
});

for (const [name, paths, words] of [
  ["the game's script", /main-/, "The game could not be loaded"],
  ["the sprites' painter", /painter-/, "The game could not be loaded"],
  ["the style sheet", /\.css$/, "The game could not be loaded"],
  ["every script", /\.js$/, "the download was cut"],
]) {
  test(`when ${name} is cut off, it says so, and Try again keeps the link`, async ({
    game,
    page,
    site,
    faults,
  }) => {
    site.misbehave(paths, cut);
    await page.goto(`${site.url}?debug&play=endless`);
    await expect(page.getByText(words)).toBeVisible();
    site.misbehave();
    await tryAgain(page).tap();
    await expect(game.button("Pause")).toBeVisible();
    await expect(tryAgain(page)).toBeHidden();
    faults.length = 0;
  });
}

test("Try again gets past a wrong answer that the browser has cached", async ({
  game,
  page,
  site,
  faults,
}) => {
  const html = readFileSync(join(process.env.SQUADRON_BUILD, "index.html"));
  site.misbehave(/main-/, (_, response) =>
    response.writeHead(200, { "content-type": "text/html", "cache-control": "max-age=600" }).end(html),
  );
  await page.goto(site.url);
  await expect(page.getByText("The game could not be loaded")).toBeVisible();
  site.misbehave();
  await tryAgain(page).tap();
  await expect(game.button("Play")).toBeVisible();
  faults.length = 0;
});
