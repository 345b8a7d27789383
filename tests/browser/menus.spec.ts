import { plugGamepad } from "./harness/gamepad.ts";
import { expect, test } from "./harness/index.ts";
import { inspect } from "./harness/inspect.ts";

/** A row's name, then the title of the screen that it opens and the screens within that. */
const MENUS = [
  ["Arms Race", "Arms Race", [["Upgrades", "Upgrades"]]],
  [
    "More",
    "More",
    [
      ["Daily", /^Daily /, [["Calendar", /^Daily /]]],
      ["Career", "Career", ["Ranks", "Honours", "Record"].map((name) => [name, name])],
      ["Modes", "Modes", ["Missions", "Practice", "Replays"].map((name) => [name, name])],
      ["Hangar", "Hangar", ["Modules", "Paint"].map((name) => [name, name])],
      ["Scores", "High scores"],
      ["Field guide", "Field guide", [["Gnat", "Gnat"]]],
    ],
  ],
  ["Help", "Help"],
  [
    "Settings",
    "Settings",
    [
      ["Sound", "Sound"],
      ["Controls", "Controls", [["Keys", "Keys", [["Bomb", "Keys"]]]]],
      ["Picture", "Picture"],
      ["Assists", "Assists"],
      ["Your save", "Your save", [["Open", "Open"]]],
      ["Language", "Language"],
    ],
  ],
];

/** A device with only directions: it walks the highlight to a row, as a player would, and selects it. */
function walker(game, press) {
  async function choose(name, row = game.button(name)) {
    for (let presses = 0; presses < 20; presses++) {
      const direction = await row.evaluate((target) => {
        const [from, to] = [document.activeElement, target].map((each) => each.getBoundingClientRect());
        if (target === document.activeElement) return "select";
        if (Math.abs(to.top - from.top) > 8) return to.top > from.top ? "down" : "up";
        return to.left > from.left ? "right" : "left";
      });
      await press(direction);
      if (direction === "select") return;
    }
    throw new Error(`The highlight cannot reach ${name}`);
  }
  return {
    choose,
    back: () => press("back"),
    pause: () => press("pause"),
    lower: () => press("left"),
    arrive: () => expect(game.page.locator(".screen-body :focus")).toBeInViewport(),
  };
}

const KEYS = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  select: "Enter",
  back: "Escape",
  pause: "KeyP",
};
const PAD = { select: "a", back: "b", pause: "start" };

const DEVICES = {
  touch: (game) => ({
    choose: (name, row = game.button(name)) => row.tap(),
    back: () => game.tap("Back"),
    pause: () => game.tap("Pause"),
    lower: () => game.page.locator("[data-arrow=left]").first().tap(),
    arrive: () => inspect(game.page),
  }),
  keys: (game) => walker(game, (command) => game.page.keyboard.press(KEYS[command])),
  async gamepad(game) {
    const pad = await plugGamepad(game.page);
    return walker(game, (command) => pad.press(PAD[command] ?? command));
  },
};

test.use({ viewport: { width: 320, height: 568 } });

for (const [name, connect] of Object.entries(DEVICES)) {
  test(`every menu opens and closes by ${name} alone`, async ({ game }) => {
    await game.open();
    const device = await connect(game);
    async function tour(menus) {
      await device.arrive();
      for (const [row, title, within = []] of menus) {
        await device.choose(row);
        await expect(game.heading).toHaveText(title);
        await tour(within);
        await device.back();
        await expect(game.button(row)).toBeFocused();
      }
    }
    await tour(MENUS);
  });

  test(`a run is flown, paused, adjusted, lost and signed by ${name} alone`, async ({ game, page }) => {
    await game.seed({ settings: { level: "ace" } });
    await game.open();
    let device = await connect(game);
    const visit = async (...rows) => {
      for (const row of rows) {
        await device.choose(row);
        await device.arrive();
      }
    };

    await device.choose("Play");
    await device.pause();
    await device.arrive();
    await device.choose("Settings");
    await device.choose("Sound");
    await device.lower();
    await device.choose("Vibration", page.getByRole("switch", { name: "Vibration" }));
    expect((await game.saved()).settings).toMatchObject({ music: 0.6, vibration: false });
    await device.back();
    await device.back();
    await device.choose("Resume");
    await game.debug({ speed: 100 });
    await expect(game.button("End the run")).toBeVisible();
    await device.arrive();

    // Scores count only without ?debug. The lost run is still suspended, with its offer of a continue.
    await game.open("");
    device = await connect(game);
    await device.choose("Continue");
    await visit("End the run");
    await expect(game.button("Watch"), "the replay was kept with the run").toBeEnabled();
    await visit("Enter initials");
    await device.choose("Erase");
    await expect(page.getByRole("status", { name: "Initials" })).toHaveText("AA");
    for (const row of ["Erase", "Erase", "J", "O", "E", "X"]) await device.choose(row);
    await expect(page.getByRole("status", { name: "Initials" }), "a fourth is ignored").toHaveText("JOE");
    for (const row of ["Erase", "Done"]) await device.choose(row);
    await visit("Debrief");
    await expect(page.getByRole("img", { name: /The threat ranged/ })).toBeVisible();
    await device.back();
    await visit("Scores");
    await expect(page.getByRole("row", { name: /^1 JO/ })).toBeVisible();
    await device.back();
    await device.choose("Retry");
    await device.pause();
    await device.choose("Quit");
    await expect(game.heading).toHaveText("Main menu");
  });
}

test("a run that is replaced is on the board", async ({ game, page }) => {
  await game.open();
  await game.tap("Play");
  await game.debug({ speed: 10 });
  await page.waitForFunction(() => squadron.world.score > 0);
  await game.tap("Pause");
  const points = await game.world(({ score }) => score);
  await game.open("");
  await game.tap("Play", "Start a new run");
  await expect.poll(async () => (await game.saved()).scores).toMatchObject([{ points }]);
});

test("Scores opens at the run's own board, even when the run is not on it", async ({ game }) => {
  await game.seed({ settings: { level: "ace" } });
  await game.open();
  await game.tap("Modes", "Endless");
  await game.debug({ speed: 100 });
  await game.tap("Scores");
  await expect(game.button("Mode: Endless")).toBeVisible();
});

test("a newcomer's title has at most seven buttons, and a disabled one under it says why", async ({
  game,
  page,
}) => {
  await game.open();
  await page.evaluate(() => dispatchEvent(new Event("beforeinstallprompt")));
  await expect(game.button("Install")).toBeVisible();
  expect(await page.getByRole("button").count()).toBeLessThanOrEqual(7);
  await game.tap("Arms Race");
  await game.button("Nemeses").dispatchEvent("click");
  await expect(page.getByRole("status")).toHaveText("A race leaves a nemesis once the enemy has bred.");
  await expect(game.heading).toHaveText("Arms Race");
});
