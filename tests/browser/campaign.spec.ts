import { expect, test } from "./harness/index.ts";
import { inspect } from "./harness/inspect.ts";

test("the campaign plays from the title to the ending, and opens Practice and the field guide", async ({
  game,
  page,
}) => {
  await game.seed({ settings: { level: "easy" } });
  await game.open();
  await game.debug({ speed: 400, pilot: "expert" });
  await game.tap("Play");
  await expect(game.heading).toHaveText("The true ending", { timeout: 150_000 });
  expect(await game.world(({ status, cleared }) => [status, cleared.length])).toEqual(["won", 5]);
  const fate = await game.world(({ runBoards }) => runBoards["vixens-fate"].fate);
  const picture = { spared: "Vixen among them", downed: "Vixen's cap" }[fate];
  await expect(page.getByRole("img", { name: picture })).toBeInViewport();
  await inspect(page);

  await game.tap("Results");
  await expect(page.getByText("Mission complete")).toBeVisible();
  await game.tap("Quit");
  expect(await game.saved()).toMatchObject({ runs: [], scores: [], coached: true });
  expect((await game.saved()).heard).toEqual(expect.arrayContaining(["3-debrief", `5-${fate}`]));

  await game.tap("Field guide", "Overlord", "Back", "Back");
  await game.debug({ speed: 0 });
  await game.tap("Modes", "Practice", "Overlord", "Whole fight");
  expect(await game.world(({ mode, stage }) => [mode, stage])).toEqual(["practice", 5]);
});

test("Quit keeps the run, Play asks before replacing it, and Continue brings back the same world", async ({
  game,
  page,
}) => {
  await game.open();
  await game.tap("Play");
  await expect(page.getByText("Drag anywhere to fly")).toBeVisible();
  await game.tap("Pause");
  const paused = await game.world((world) => JSON.stringify(world));
  await game.tap("Quit");
  expect(await game.world((world) => world)).toBeUndefined();

  await game.open("");
  await game.tap("Play", "Keep it");

  await game.open();
  await game.debug({ speed: 0 });
  await game.tap("Continue");
  expect(await game.world((world) => JSON.stringify(world))).toBe(paused);
  await game.debug({ speed: 1 });
  await game.ticks(1);
});

test("a continue starts the stage again, as it says", async ({ game }) => {
  await game.seed({ settings: { level: "ace" } });
  await game.open();
  await game.debug({ speed: 100 });
  await game.tap("Play");
  await expect(game.button("End the run")).toBeVisible();
  await expect(game.button("Continue")).toContainText("Start stage 1 again with 0 points.");
  await game.debug({ speed: 0 });
  await game.tap("Continue");
  const now = await game.world(({ status, score, progress }) => [status, score, progress.wave]);
  expect(now).toEqual(["playing", 0, 0]);
});

test("a player who is outmatched is offered the level below, and takes it up", async ({ game }) => {
  await game.seed({ settings: { level: "ace" } });
  await game.open();
  await game.debug({ speed: 0 });
  await game.tap("Play");
  await game.world((world) => {
    world.director.history = Array(20).fill({ tick: 0, threat: 0.45, cause: null });
    Object.assign(world.player, { lives: 1, hp: 1, deathbombTicks: 1 });
  });
  await game.debug({ speed: 1 });
  await game.tap("End the run", "Step down to Hard");
  await expect(game.button("Pause")).toBeVisible();
  expect(await game.world(({ level }) => level)).toBe("hard");
  expect(await game.saved()).toMatchObject({ settings: { level: "hard" }, settled: { ace: 0.45 } });
});

test("?debug&bullets=N keeps N bullets round a player who cannot die", async ({ game }) => {
  await game.open("?debug&bullets=500");
  await game.tap("Play");
  await game.ticks(30);
  expect(await game.world(({ bullets }) => bullets.length)).toBeGreaterThanOrEqual(500);
  expect(await game.world(({ player }) => player.hits)).toBe(0);
});
