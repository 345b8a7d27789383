import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { loadModule } from "../../src/cli/module.ts";
import { createModuleRoutes } from "../../src/cli/module-routes.ts";
import { serverFor } from "../../src/cli/serve.ts";
import { encode } from "../../src/platform/codes.ts";
import { offlineWithFriend } from "./harness/friend.ts";
import { expect, test } from "./harness/index.ts";
import { inspect } from "./harness/inspect.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

// A desktop Chrome has a share sheet on some systems, which a test cannot work.
test.beforeEach(({ page }) => page.addInitScript(() => delete Navigator.prototype.share));

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const slider = (page, name) => page.getByRole("slider", { name, exact: true });
/** Reads from the lab's world. `read` runs in the page, so it cannot use outer variables. */
const shown = (page, read = (world) => world) => page.evaluate(`(${read})(squadron.lab.world)`);
const until = (page, tick) => page.waitForFunction((least) => squadron.lab?.world.tick >= least, tick);
const hasXray = (page) =>
  page
    .locator(".xray")
    .evaluate((canvas) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    );

/** Drags a finger along a slider's track, between two shares of its length. */
async function slide({ page, fingers }, name, from, to) {
  await slider(page, name).scrollIntoViewIfNeeded();
  const { x, y, width } = await slider(page, name).locator(".track").boundingBox();
  await fingers.drag(x + 1 + from * (width - 2), y, (to - from) * width, 0);
}

test("offline and by touch, a wave is built, tuned and shared, and a fresh profile plays the same one", async ({
  game,
  site,
  browser,
  context,
}, { project }) => {
  const { page, fingers } = game;
  const { friend, faults } = await offlineWithFriend({ game, site, browser }, project.use);

  await game.tap("AI lab", "Freeze", "Pilot: Regular", "Pilot: Expert", "Your guns: Bursts", "Your guns: On");
  await game.tap("Build", "New wave", "Add", "Freeze");
  await slider(page, "Chasers").locator("[data-arrow=right]").tap();
  await game.tap("Back");
  const marker = await game.button("5 Gnat, lane 4, at 0 s, 1 chasing").boundingBox();
  await fingers.drag(marker.x + 20, marker.y + 20, -3 * marker.width, 0);
  await expect(game.button("5 Gnat, lane 1, at 0 s, 1 chasing")).toBeVisible();

  const drift = () =>
    shown(page, ({ enemies }) =>
      enemies.map(({ x, route }) => Math.round(Math.abs(route.x - x))).sort((a, b) => a - b),
    );
  const before = await drift();
  expect(before.slice(0, 4)).toEqual([0, 0, 0, 0]);
  await game.tap("Tune", "Flagged chase fly");
  await slide(game, "Slide", 0.5, 0.1);
  await expect(slider(page, "Slide")).toHaveAttribute("aria-valuetext", "10 px/s");
  expect((await drift())[4]).toBeLessThan(before[4] / 2);
  expect(await hasXray(page)).toBe(true);

  await game.tap("Build", "Wave 1", "Rate it");
  await expect(game.button("Can be flown unhurt")).toBeVisible({ timeout: 90_000 });
  await game.tap("Share", "Share a link");
  await expect(page.getByRole("status")).toHaveText("The link is copied.");
  const link = new URL(await clipboard(page));
  const ours = await shown(page);
  const { waves, scores, runs, met } = await game.saved();
  expect({ scores, runs, met }).toEqual({ scores: [], runs: [], met: [] });
  expect(waves.map(({ pack }) => JSON.parse(pack).waves)).toEqual([[ours.scene]]);
  await context.close();

  await friend.open(`?debug${link.hash}`);
  await friend.page.waitForFunction(() => squadron.lab?.world.scene.name === "Wave 1");
  await friend.tap("Pilot: Regular", "Pilot: Expert", "Your guns: Bursts", "Your guns: On");
  // The scene loops, so from its next start the friend's plane too holds still with its guns off.
  const theirs = await friend.page.evaluate(
    (tick) =>
      new Promise((resolve) => {
        const { lab } = squadron;
        const { advance } = lab;
        let restarted = false;
        lab.advance = () => {
          advance();
          restarted ||= lab.world.tick === 0;
          if (restarted && lab.world.tick === tick) resolve(structuredClone(lab.world));
        };
      }),
    ours.tick,
  );
  expect(theirs).toEqual(ours);
  expect(faults).toEqual([]);
  await friend.page.context().close();
});

test("scrubbing back and forth, and stepping, come to the same world", async ({ game }) => {
  const { page } = game;
  await game.open();
  await game.tap("AI lab");
  await until(page, 30);
  await game.tap("Freeze");
  await slide(game, "Time", 0.2, 0.4);
  const world = await shown(page);
  await slide(game, "Time", 0.4, 0.1);
  expect(await shown(page, ({ tick }) => tick)).toBeLessThan(world.tick / 2);
  await slide(game, "Time", 0.2, 0.4);
  await slider(page, "Time").locator("[data-arrow=left]").tap();
  expect(await shown(page, ({ tick }) => tick)).toBe(world.tick - 1);
  await slider(page, "Time").locator("[data-arrow=right]").tap();
  expect(await shown(page)).toEqual(world);
  await expect(page.getByRole("list", { name: "States" }).locator("[aria-current=true]")).toHaveText(
    world.enemies[0].state,
  );
});

test("a finger on the field takes the plane from the pilot, and Fly it gives it the whole screen", async ({
  game,
}) => {
  const { page, fingers } = game;
  await game.open();
  await game.tap("AI lab");
  await until(page, 5);
  await fingers.land(0, 260, 300);
  await fingers.move(0, -250, 0, 5);
  await expect(game.button("Pilot: You")).toBeVisible();
  await expect.poll(() => shown(page, ({ player }) => player.x)).toBeLessThan(60);
  await fingers.lift(0);

  await game.tap("Fly it", "Bomb");
  await expect.poll(() => shown(page, ({ player }) => player.blast)).toBeGreaterThan(0);
  await game.tap("Pause");
  await expect(game.button("Run")).toBeVisible();
  await game.tap("Back", "Back");
  await expect(game.button("Play")).toBeVisible();
});

test("the tap after a flick counts, and a drag up a slider scrolls the list", async ({ game }) => {
  const { page, fingers } = game;
  const tab = (name) => expect(game.button(name)).toHaveAttribute("aria-current", "true");
  await game.open();
  await game.tap("AI lab", "Freeze", "Tune");
  await slide(game, "Sight", 0.9, 0.1);
  await game.tap("Mind");
  await tab("Mind");
  await fingers.drag(200, 400, 0, -300);
  await game.tap("Tune");
  await tab("Tune");

  const sight = await slider(page, "Sight").getAttribute("aria-valuenow");
  const { x, y } = await slider(page, "Sight").locator(".track").boundingBox();
  await fingers.drag(x + 50, y, 20, -80, 8);
  await expect
    .poll(() => page.locator(".tab-panel").evaluate(({ scrollTop }) => scrollTop))
    .toBeGreaterThan(40);
  await expect(slider(page, "Sight")).toHaveAttribute("aria-valuenow", sight);
});

test("a tap on the timeline adds one plain formation there, and Undo takes it away", async ({ game }) => {
  const { page } = game;
  const squadrons = () => shown(page, ({ scene }) => scene.squadrons);
  await game.open();
  await game.tap("AI lab", "Build", "New wave");
  await page.getByText("2 s", { exact: true }).tap({ position: { x: 70, y: 20 } });
  await game.tap("Back");
  expect(await squadrons()).toEqual([{ at: 2, lane: 2, enemy: "gnat", count: 5, formation: "vee" }]);
  await game.tap("Undo");
  expect(await squadrons()).toEqual([]);
});

test("a boss's part has sliders of its own", async ({ game }) => {
  const { page } = game;
  await game.open();
  await game.tap("AI lab", "Enemies", "Gunpod", "Tune");
  await page.getByRole("button", { name: /^Burst / }).tap();
  await slide(game, "Mean delay", 0.9, 0.1);
  const tune = await shown(page, ({ enemies }) => enemies.find(({ kind }) => kind === "gunpod").tune);
  expect(Object.entries(tune)).toEqual([[expect.stringMatching(/\.meanDelay$/), 0.2]]);
  await expect(page.getByText(/\d+ real delays/)).toBeVisible();
});

test("the file from Copy as test passes unchanged in Vitest", async ({ game }) => {
  await game.open();
  await game.tap("AI lab", "Enemies", "Dodger", "Share", "Copy as test");
  await expect(game.page.getByRole("status")).toContainText("The test is copied");
  const text = await clipboard(game.page);
  await game.page.close();
  const folder = await mkdtemp("tests/lab/copied-");
  try {
    await writeFile(`${folder}/dodger.test.ts`, text);
    const { stdout } = await promisify(execFile)(process.execPath, [
      "node_modules/vitest/vitest.mjs",
      "run",
      folder,
      "--reporter=json",
    ]);
    expect(JSON.parse(stdout)).toMatchObject({ numPassedTests: 2, numFailedTests: 0 });
  } finally {
    await rm(folder, { recursive: true });
  }
});

test("a bad link or file names its cause and leaves the lab usable, and a good file opens and saves", async ({
  game,
  site,
}) => {
  const { page } = game;
  const notice = page.getByRole("status");
  const million = '{ name: "x", squadrons: [{ at: 0, enemy: "stalker", tune: { bullets: 1e6 } }] }';
  await game.open(`?debug#wave=${await encode(" ".repeat(50e6))}`);
  await expect(notice).toContainText("over 256 KB");
  await page.goto(`${site.url}?debug#wave=${(await encode(million)).slice(0, -9)}`);
  await expect(notice).toContainText("damaged or cut short");

  async function pick(text) {
    await game.tap("Share", "Open");
    await page
      .locator("input")
      .setInputFiles({ name: "wave.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  }
  await pick(million);
  await expect(notice).toContainText("tune.bullets: expected a number from 1 to");
  await pick('\uFEFF// Mine\r\n{ name: "<i>Mine</i>", squadrons: [{ at: 0, enemy: "scout", },], }');
  await expect(game.button("<i>Mine</i>")).toBeVisible();
  await game.tap("Share");
  const [download] = await Promise.all([page.waitForEvent("download"), game.tap("Save a file")]);
  expect(JSON.parse(await readFile(await download.path(), "utf8"))).toMatchObject({
    name: "<i>Mine</i>",
    threat: expect.any(Number),
    waves: [{ name: "<i>Mine</i>", squadrons: [{ at: 0, enemy: "scout" }] }],
  });
});

test("Watch replays a run that took a continue, and jumps to each hit", async ({ game }) => {
  const { page } = game;
  await game.seed({ settings: { level: "ace" }, coached: true });
  await game.open();
  await game.debug({ speed: 200, pilot: "idle" });
  await game.tap("Play", "Continue");
  await page.waitForFunction(() => squadron.world.continues === 1 && squadron.world.status === "lost");
  await game.tap("End the run", "Watch");
  const ended = await game.world((world) => world);
  const hits = page.getByRole("button", { name: /^\d+:\d\d / });
  await expect(page.getByText("Hits taken:")).toBeVisible({ timeout: 90_000 });
  expect(await hits.count()).toBeGreaterThanOrEqual(ended.player.hits);
  await inspect(page);

  await hits.last().tap();
  await page.waitForFunction(
    () => squadron.lab.world.status === "lost" && squadron.lab.world.continues === 1,
  );
  expect(await shown(page)).toEqual(ended);
  await game.tap("Back");
  await expect(game.button("Retry")).toBeVisible();
});

test("Practice has an X-ray, which can be put away in the pause", async ({ game }) => {
  const { page } = game;
  await game.open();
  await game.tap("Modes", "Practice");
  await page.getByRole("switch", { name: "X-ray" }).tap();
  await game.tap("Coral Strait");
  await expect.poll(() => hasXray(page)).toBe(true);
  await game.tap("Pause");
  await page.getByRole("switch", { name: "X-ray" }).tap();
  await expect(page.locator(".xray")).toHaveCount(0);
});

test("on the smallest phone every panel is accessible, and leaves the field in view", async ({ game }) => {
  const { page } = game;
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open();
  await game.tap("AI lab", "Freeze");
  for (const name of ["Scene", "Bosses", "Tune", "Mind", "Build", "New wave", "Add", "Share"]) {
    await game.tap(name);
    await inspect(page);
    const [field, screen] = await Promise.all(
      ["#field", ".screen"].map((part) => page.locator(part).boundingBox()),
    );
    expect(field.height).toBeGreaterThan(270);
    expect(screen.y).toBeGreaterThanOrEqual(field.y + field.height - 1);
  }
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false });

  test("keys alone tune an enemy, and fly", async ({ game }) => {
    const { page } = game;
    async function reach(target, key) {
      for (
        let presses = 0;
        presses < 20 && !(await target.evaluate((it) => it === document.activeElement));
        presses++
      ) {
        await page.keyboard.press(key);
      }
      await expect(target).toBeFocused();
    }
    await game.open();
    await reach(game.button("Settings"), "ArrowDown");
    await reach(game.button("More"), "ArrowRight");
    await page.keyboard.press("Enter");
    await reach(game.button("AI lab"), "ArrowDown");
    await page.keyboard.press("Enter");
    await reach(game.button("Scene"), "ArrowUp");
    await reach(game.button("Tune"), "ArrowRight");
    await page.keyboard.press("Enter");
    await reach(slider(page, "Sight"), "ArrowDown");
    const sight = Number(await slider(page, "Sight").getAttribute("aria-valuenow"));
    await page.keyboard.press("ArrowLeft");
    const tuned = await shown(page, ({ scene }) => scene.squadrons[0].tune["always.senses.sight"]);
    expect(tuned).toBeLessThan(sight);
    await inspect(page);

    await reach(game.button("Scene"), "ArrowUp");
    await page.keyboard.press("Enter");
    await reach(game.button("Enemies"), "ArrowDown");
    await reach(game.button("Fly it"), "ArrowRight");
    await page.keyboard.press("Enter");
    await page.keyboard.down("ArrowLeft");
    await expect.poll(() => shown(page, ({ player }) => player.x)).toBeLessThan(100);
    await page.keyboard.up("ArrowLeft");
    await page.keyboard.press("Escape");
    await expect(game.button("Run")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(game.button("AI lab")).toBeFocused();
  });
});

test("a BulletML file is opened and flown against, and a broken one changes nothing", async ({
  game,
  page,
}) => {
  async function open(files) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.tap("Open a BulletML file")]);
    await chooser.setFiles(files);
  }
  await game.open();
  await game.tap("AI lab");
  await open("tests/fixtures/rank-ring.xml");
  await expect(page.getByText("Flying against rank-ring.xml")).toBeVisible();
  await expect(game.button("Share")).toBeHidden();

  await open({ name: "cut.xml", mimeType: "text/xml", buffer: Buffer.from("<bulletml><action>") });
  await expect(page.getByRole("status")).toContainText("line 1");
  await expect(page.getByText("Flying against rank-ring.xml")).toBeVisible();

  await game.tap("Mind", "Scene", "Fly it");
  await expect.poll(() => shown(page, ({ bullets }) => bullets[0]?.shape)).toBe("crescent");
  const before = await shown(page, ({ player }) => player.x);
  await game.fingers.drag(200, 700, before > 120 ? -60 : 60, 0);
  await expect.poll(() => shown(page, ({ player }) => player.x)).not.toBe(before);

  await game.tap("Pause", "Enemies", "Scout");
  await expect(game.button("Share")).toBeVisible();
});

test("Rate it maps the safe spots of an enemy, and a finding or a square opens as a flight", async ({
  game,
  page,
}) => {
  const wave = { name: "Lopsided", squadrons: [{ at: 0, enemy: "gnat", lane: 1 }] };
  await game.open(`?debug#wave=${await encode(JSON.stringify(wave))}`);
  await game.tap("Freeze", "Rate it");
  await expect(game.button("Can be flown unhurt")).toBeVisible({ timeout: 90_000 });
  await inspect(page);
  const map = page.getByRole("img", { name: "Where it is safe to sit" });
  const spots = page.getByRole("button", { name: /^Safe spots/ });
  await expect(spots).toHaveAccessibleName(`Safe spots: ${await map.locator("circle").count()} of 90`);
  const seat = () => shown(page, ({ player: { x, y } }) => [x > 200, y > 360]);
  await spots.tap();
  await expect.poll(seat).toEqual([true, true]);
  const { x, y, height } = await map.boundingBox();
  await page.touchscreen.tap(x + 10, y + height / 2);
  await expect.poll(seat).toEqual([false, false]);

  await game.tap("Scene");
  await expect(map).toBeHidden();
  await page.reload();
  await expect(game.button("Pilot: Recorded")).toBeVisible();
});

test("a served module's pilot flies and is rated, and only its enemy of library parts can be shared", async ({
  game,
  page,
}) => {
  const routes = createModuleRoutes();
  routes.publish((await loadModule("tests/fixtures/apiary.ts")).script);
  const server = serverFor(process.env.SQUADRON_BUILD, routes);
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/?with&debug`);
    await page.waitForFunction(() => window.squadron?.lab?.world.scene.name === "swarm");
    await game.tap("Pilot: Regular", "Pilot: Expert");
    await expect(game.button("Pilot: Leftward")).toBeVisible();
    await expect.poll(() => shown(page, ({ player }) => player.x)).toBeLessThan(20);
    await game.tap("Freeze", "Rate it");
    await expect(page.getByRole("term").last()).toHaveText("Leftward", { timeout: 90_000 });

    await game.tap("Share", "Share a link");
    await expect(page.getByRole("status")).toHaveText("The link is copied.");
    const link = new URL(await clipboard(page));
    await game.tap("Scene", "Enemies", "Wasp", "Share");
    await expect(page.getByText("Wasp runs your own code")).toBeVisible();
    for (const name of ["Share a link", "QR code", "Copy as test", "Save a file"])
      await expect(game.button(name)).toBeDisabled();

    await game.open(`?debug${link.hash}`);
    await page.waitForFunction(() => squadron.lab?.world.enemies[0]?.kind === "bee");
  } finally {
    server.close();
    server.closeAllConnections();
  }
});
