import { encode } from "../../src/platform/codes.ts";
import { offlineWithFriend } from "./harness/friend.ts";
import { expect, test } from "./harness/index.ts";
import { inspect } from "./harness/inspect.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test.beforeEach(({ page }) => page.addInitScript(() => delete Navigator.prototype.share));

const row = (page, name) => page.getByRole("button", { name }).first();
const labTick = (page) => page.evaluate(() => squadron.lab.world.tick);

/** Has the expert fly the stage to its end, and gives the world as it was left. */
async function playOut(game, button) {
  await game.debug({ speed: 0, pilot: "expert" });
  await row(game.page, button).tap();
  await game.page.waitForFunction(() => squadron.world);
  await game.debug({ speed: 200 });
  await expect(game.button("Retry")).toBeVisible({ timeout: 90_000 });
  return game.world((world) => world);
}

test("offline and by touch, a new enemy and a stage are made and shared, and a fresh profile plays the same", async ({
  game,
  site,
  browser,
  context,
}, { project }) => {
  const { page } = game;
  const { friend, faults } = await offlineWithFriend({ game, site, browser }, project.use);

  await game.tap("AI lab", "Build", "New enemy", "Sniper");
  await inspect(page);
  await game.tap("Add a state", "Rage", "Add a behaviour", "Ring");
  await inspect(page);
  await game.tap("Back");
  await inspect(page);
  await game.tap("Back");
  await game.tap("Snipe");
  await game.tap("Add an exit", "Health below");
  await page.getByRole("button", { name: /^Leads to/ }).waitFor();
  while (!(await game.button("Leads to: Rage").isVisible())) await row(page, /^Leads to/).tap();
  await game.tap("Build");
  for (const _ of [1, 2, 3]) await game.tap("New wave", "Add", "Build");
  await game.tap("New stage", "Boss", "Mirage");
  await inspect(page);
  await game.tap("Share", "Share a link");
  await expect(page.getByRole("status")).toHaveText("The link is copied.");
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  const [pack] = (await game.saved()).waves.map((kept) => JSON.parse(kept.pack));
  expect(pack.enemies[0].mind.states.rage.does).toEqual([{ use: "guns.ring" }]);
  expect(pack.stages).toMatchObject([{ boss: "mirage", waves: ["Wave 1", "Wave 2", "Wave 3"] }]);

  await game.tap("Scene");
  const ours = await playOut(game, /^Play /);
  expect(ours).toMatchObject({ status: "won", cleared: [expect.anything()] });
  await game.tap("Quit");
  await expect(game.heading).toHaveText("AI lab");
  expect(await game.saved()).toMatchObject({ scores: [], runs: [] });
  await context.close();

  await friend.open(`?debug${link.hash}`);
  await expect(friend.page.getByText(/Arrived: 1 enemy, 3 waves/)).toBeVisible();
  await friend.tap("Keep");
  expect(await playOut(friend, /^Play /)).toEqual(ours);
  expect((await friend.saved()).waves.map((kept) => JSON.parse(kept.pack))).toEqual([pack]);
  expect(faults).toEqual([]);
  await friend.page.context().close();
});

test("Fly it works as a link's first touch, starts again each time, and a reload comes back to the wave", async ({
  game,
  page,
}) => {
  const wave = { name: "Gift", squadrons: [{ at: 0, enemy: "hunter", count: 2 }] };
  await game.open(`?debug#wave=${await encode(JSON.stringify(wave))}`);
  await expect(game.button("Gift")).toBeVisible();
  await game.tap("Fly it");
  await expect.poll(() => labTick(page)).toBeGreaterThan(150);
  await game.tap("Pause");
  const paused = await labTick(page);
  await game.tap("Fly it", "Pause");
  expect(await labTick(page)).toBeLessThan(paused);

  await page.reload();
  await expect(game.button("Gift")).toBeVisible();
});

const roomIn = async (page) => (await page.locator(".tab-panel").boundingBox()).height;
const ticks = (page) => page.getByRole("img", { name: "Done" });

test("a lesson has room to work in, its goal is met by thumb and lost by Undo, and its tick lasts", async ({
  game,
  page,
}) => {
  await game.open();
  await game.tap("AI lab", "Build", "Lessons", "1. A gun");
  await expect(page.getByText("Make it fire.")).toBeVisible();
  expect(await roomIn(page)).toBeGreaterThan(300);
  await game.tap("Fly", "Add a behaviour", "Beam");
  await expect(page.getByText("Goal met.")).toBeVisible();
  await inspect(page);
  await game.tap("Undo");
  await expect(page.getByText("Make it fire.")).toBeVisible();
  await game.tap("Redo", "Next lesson");
  await expect(page.getByText("It misses a plane in the corner")).toBeVisible();
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await roomIn(page)).toBeGreaterThan(120);

  await page.reload();
  await game.tap("Build", "Lessons");
  await expect(ticks(page)).toHaveCount(1);
  await game.tap("1. A gun");
  await expect(page.getByText("Goal met.")).toBeVisible();
  expect((await game.saved()).waves.map(({ name }) => name)).toEqual(["Lesson 1. A gun"]);
});

test("Build names the open pack and lists the kept ones, and a look at the game's enemies closes nothing", async ({
  game,
  page,
}) => {
  const gift = { name: "Gift", waves: [{ name: "Ambush", squadrons: [{ at: 0, enemy: "scout" }] }] };
  await game.open(`?debug#pack=${await encode(JSON.stringify(gift))}`);
  await game.tap("Enemies", "Sniper", "Build");
  for (const name of ["Gift", "Keep", "Ambush"]) await expect(game.button(name)).toBeVisible();
  await game.tap("Start another pack");
  await expect(page.getByRole("status")).toHaveText("Gift was not kept yet. It is now, under Build.");
  await expect(game.button("My pack")).toBeVisible();
  await game.tap("Gift");
  await expect(game.button("Ambush")).toBeVisible();
});

test("a boss keeps its last attack, and says why", async ({ game, page }) => {
  const attacks = [{ name: "fan", title: "Only", does: [{ use: "guns.fan" }] }];
  const pack = { name: "Solo", enemies: [{ name: "solo", hp: 99, size: [40, 30], attacks }] };
  await game.open(`?debug#pack=${await encode(JSON.stringify(pack))}`);
  await game.tap("Build");
  await page.getByRole("button", { name: "Solo" }).last().tap();
  await game.tap("Only", "Remove");
  await expect(page.getByRole("status")).toHaveText("A boss needs at least one attack. Add another first.");
});

test("Undo leaves no rating of a wave that it has changed", async ({ game, page }) => {
  await game.open();
  await game.tap("AI lab", "Freeze", "Build", "New wave", "Add", "Back", "Rate it");
  await expect(page.getByText(/at \d+% threat/)).toBeVisible({ timeout: 90_000 });
  await game.tap("Undo");
  await expect(game.button("Rate it")).toBeDisabled();
  await expect(page.getByText(/at \d+% threat/)).toBeHidden();
});

test("a tree is reordered, nested and decorated by thumb, and its running branch is lit", async ({
  game,
  page,
}) => {
  const lit = page.getByRole("complementary").locator(".tree-diagram [aria-current=true]");
  await game.open();
  await game.tap("AI lab", "Build", "Lessons", "5. A tree", "Think", "Selector");
  await expect(lit).toHaveText(["selector", "parallel", "sway", "single"]);
  await game.tap("Flee", "Up");
  await expect(lit).toHaveText(["selector", "flee"]);
  await game.tap("Wrap", "Sequence", "Add", "When", "Health below", "Up");
  await expect(page.getByText("Goal met.")).toBeVisible();
  await inspect(page);

  await game.tap("Single", "Out", "In", "Wrap", "Cooldown", "Cooldown");
  await page.getByRole("slider", { name: "Seconds" }).locator("[data-arrow=right]").tap();
  await game.tap("Back", "Sway", "Drop");
  const [{ pack }] = (await game.saved()).waves;
  expect(JSON.parse(pack).enemies[0].mind.states.think.does[0].children).toEqual([
    { use: "tree.sequence", children: [{ use: "when.healthBelow" }, { use: "moves.flee" }] },
    {
      use: "tree.parallel",
      children: [{ use: "tree.cooldown", seconds: 3.05, children: [{ use: "guns.single" }] }],
    },
  ]);
});

test("a grudge is built by thumb, carries to the next go, is forgotten, and ends the lessons", async ({
  game,
  page,
}) => {
  async function chooseLasting() {
    await game.tap("Board: Run");
    await expect(game.button("Board: Lasting")).toBeVisible();
  }
  const startsAngry = () => page.waitForFunction(() => squadron.lab.world.enemies[0]?.state === "rage");
  await game.seed({ lessons: ["gun", "chaser", "dodger", "hunter", "tree"] });
  await game.open();
  await game.tap("AI lab", "Build", "Lessons", "6. A grudge", "Add a behaviour", "Traits", "Remember");
  await chooseLasting();
  await game.tap("Back", "Calm", "Add an exit", "Remembers");
  await chooseLasting();
  await game.tap("Finish");
  await expect(page.getByText("Every lesson is done")).toBeVisible();
  await expect(ticks(page)).toHaveCount(6);

  await game.tap("Scene", "Your guns: Bursts");
  await startsAngry();
  await game.tap("Freeze", "Mind");
  const remembered = page.getByRole("region", { name: "From go to go" });
  await expect(remembered).toContainText(/losses [1-9]/);
  await inspect(page);
  await game.tap("Forget");
  await expect(remembered).toBeHidden();
  expect((await game.saved()).lasting).toEqual({});
});
