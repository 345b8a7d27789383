import { DEFAULT_SETTINGS } from "../../src/save/settings.ts";
import { centreOf } from "./harness/fingers.ts";
import { plugGamepad } from "./harness/gamepad.ts";
import { expect, test } from "./harness/index.ts";
import { inspect } from "./harness/inspect.ts";
import { backButton } from "./stand-ins/back-button.ts";

/** Takes off slowly, so that the stage stays in its opening, where nothing can hit the plane. */
async function takeOff(game, settings = {}) {
  await game.seed({ settings });
  await game.open();
  await game.debug({ speed: 0.5 });
  await game.tap("Play");
  return {
    bombs: () => game.world(({ player }) => player.bombs),
    place: () => game.world(({ player }) => [Math.round(player.x), Math.round(player.y)]),
    velocity: () => game.world(({ player }) => [Math.sign(player.vx), Math.sign(player.vy)]),
  };
}

test("a second finger bombs while the first steers, at the chosen sensitivity", async ({ game, page }) => {
  const { bombs, place } = await takeOff(game, { sensitivity: 2 });
  const { fingers } = game;
  await fingers.land(0, 200, 790);
  await fingers.move(0, 13, 0);
  await expect.poll(place).toEqual([136, 330]);
  await fingers.land(1, 60, 400);
  await fingers.move(1, 50, 50);
  await fingers.lift(1);
  await fingers.move(0, 0, -26);
  await expect.poll(place).toEqual([136, 298]);
  expect(await bombs()).toBe(2);
  await inspect(page);
});

test("both softkeys answer a second finger, and swap for the left hand", async ({ game }) => {
  const { bombs } = await takeOff(game, { leftHanded: true });
  const [bomb, pause] = [await centreOf(game.button("Bomb")), await centreOf(game.button("Pause"))];
  expect(bomb[0]).toBeLessThan(pause[0]);
  await game.fingers.land(0, 200, 400);
  await game.fingers.land(1, ...bomb);
  await game.fingers.lift(1);
  await expect.poll(bombs).toBe(2);
  await game.fingers.land(1, ...pause);
  await game.fingers.lift(1);
  await expect(game.button("Resume")).toBeVisible();
});

test("lifting the finger pauses, if that is chosen", async ({ game }) => {
  await takeOff(game, { pauseOnLift: true });
  await game.fingers.drag(200, 400, 20, 0);
  await expect(game.button("Resume")).toBeVisible();
});

test("a thumb slides from key to key of the keypad", async ({ game, page }) => {
  const { velocity } = await takeOff(game, { scheme: "keypad" });
  const keypad = page.getByRole("img", { name: "Keypad" });
  const [two, nine] = [await centreOf(keypad.getByText("2")), await centreOf(keypad.getByText("9"))];
  await game.fingers.land(0, ...two);
  await expect.poll(velocity, { intervals: [20] }).toEqual([0, -1]);
  await game.fingers.move(0, nine[0] - two[0], nine[1] - two[1]);
  await expect.poll(() => game.world(({ player }) => player.x)).toBeGreaterThan(120);
  await game.fingers.cancel();
  await expect.poll(velocity).toEqual([0, 0]);
  await expect(keypad.locator("[data-held=true]")).toHaveCount(0);
});

test("a remapped key steers, and its old key no longer does", async ({ game, page }) => {
  const { place, bombs } = await takeOff(game);
  await game.tap("Pause", "Settings", "Controls", "Keys", "Up");
  await page.keyboard.press("KeyI");
  await game.tap("Back", "Back", "Back", "Resume");
  await game.ticks(1);
  await page.keyboard.press("ArrowUp");
  await game.ticks(2);
  expect(await place()).toEqual([120, 330]);
  await page.keyboard.press("KeyI");
  await page.keyboard.press("Space");
  await expect.poll(bombs).toBe(2);
  expect((await place())[1]).toBeLessThan(330);
});

test("a key is taken for remapping even as the page's first gesture, which redraws the menus", async ({
  game,
  page,
}) => {
  await game.open();
  for (const name of ["Settings", "Controls", "Keys", "Up"]) await game.button(name).dispatchEvent("click");
  await page.keyboard.press("KeyI");
  await expect(game.button("Up")).toHaveText("UpI");
});

test("a gamepad steers and bombs", async ({ game, page }) => {
  const { place, bombs } = await takeOff(game);
  const pad = await plugGamepad(page);
  await pad.lean(-1, 0);
  await pad.press("a");
  await expect.poll(bombs).toBe(2);
  await expect.poll(place).toEqual([8, 330]);
});

test("a gamepad's bomb is remapped from the pad itself, and its old button no longer bombs", async ({
  game,
  page,
}) => {
  const { bombs } = await takeOff(game);
  const pad = await plugGamepad(page);
  await game.tap("Pause", "Settings", "Controls", "Gamepad");
  await game.button("Bomb").focus();
  for (const button of ["a", "y"]) await pad.press(button);
  await expect(game.button("Bomb")).toHaveText("BombY");
  await game.tap("Back", "Back", "Back", "Resume");
  await game.ticks(1);
  await pad.press("a");
  await game.ticks(2);
  expect(await bombs()).toBe(3);
  await pad.press("y");
  await expect.poll(bombs).toBe(2);
});

test("a gamepad that disconnects pauses the game, and its stick is let go", async ({ game, page }) => {
  const { velocity } = await takeOff(game);
  const pad = await plugGamepad(page);
  await pad.lean(0.3, 0);
  await expect.poll(velocity).toEqual([1, 0]);
  await pad.unplug();
  await game.tap("Resume");
  await game.ticks(2);
  expect(await velocity()).toEqual([0, 0]);
});

const WITHHELD = {
  missing: () => delete Navigator.prototype.getGamepads,
  refused: () => {
    navigator.getGamepads = () => {
      throw new DOMException("Disallowed by permissions policy", "SecurityError");
    };
  },
};

for (const [how, withhold] of Object.entries(WITHHELD)) {
  test(`the game flies with no fault when getGamepads is ${how}`, async ({ game, page }) => {
    await page.addInitScript(withhold);
    const { place } = await takeOff(game);
    await game.fingers.drag(200, 400, 13, 0);
    await expect.poll(place).toEqual([128, 330]);
  });
}

test("the mouse drags, and its right button bombs", async ({ game, page }) => {
  const { place, bombs } = await takeOff(game);
  await page.mouse.move(100, 300);
  await page.mouse.down();
  await page.mouse.move(165, 300);
  await page.mouse.down({ button: "right" });
  await expect.poll(place).toEqual([160, 330]);
  await expect.poll(bombs).toBe(2);
});

test("steering goes on while Focus is held on Ctrl", async ({ game, page }) => {
  const { keys } = DEFAULT_SETTINGS;
  const { place } = await takeOff(game, { keys: { ...keys, focus: ["ControlLeft"] } });
  await page.keyboard.down("ControlLeft");
  await page.keyboard.press("ArrowLeft");
  await expect.poll(async () => (await place())[0]).toBeLessThan(120);
});

test("a device whose axes rest at an end moves nothing, and does not shut out a gamepad", async ({
  game,
  page,
}) => {
  const { place } = await takeOff(game);
  const pad = await plugGamepad(page);
  await page.evaluate(() => {
    const pedals = { index: 0, mapping: "", axes: [-1, -1], buttons: [] };
    const { getGamepads } = navigator;
    navigator.getGamepads = () => getGamepads().with(0, pedals);
  });
  await game.ticks(10);
  expect(await place()).toEqual([120, 330]);
  await pad.lean(1, 0);
  await expect.poll(async () => (await place())[0]).toBeGreaterThan(120);
});

test("the back button pauses, leads out through every menu to the title, and then leaves", async ({
  game,
  page,
}) => {
  const back = await backButton(page);
  await takeOff(game);
  await back.press();
  await expect(game.button("Resume")).toBeVisible();
  await back.press();
  await game.tap("Continue", "Pause", "Settings", "Controls", "Keys", "Up");
  for (const row of ["Reset keys", "Keys", "Controls", "Resume", "Continue"]) {
    await back.press();
    await expect(game.button(row)).toBeVisible();
  }
  await expect.poll(back.wouldClose).toBe(true);
});

test("at a title that was reached by taps, one press of the back button leaves", async ({ game, page }) => {
  await game.open();
  await game.tap("Help", "Back");
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("about:blank");
});
