import { expect, test } from "./harness/index.ts";

test("the field guide opens from the pause, marks what is new, and gives the run back as it was", async ({
  game,
  page,
}) => {
  await game.open();
  await game.tap("Play");
  await page.waitForFunction(() => squadron.world.enemies.length > 0);
  await game.tap("Pause");
  const paused = await game.world((world) => world);
  const shown = () => page.evaluate(() => squadron.kaboom.get("enemy").map(({ entity }) => entity.id));

  await game.tap("Field guide");
  await expect(game.button("Gnat")).toHaveAccessibleDescription("New");
  await game.tap("Gnat");
  await expect(page.getByText("To beat it:")).toBeVisible();
  await game.tap("Back");
  await expect(game.button("Gnat")).toHaveAccessibleDescription("");
  await game.tap("Back");

  expect(await game.world((world) => world)).toEqual(paused);
  await expect.poll(shown).toEqual(paused.enemies.map(({ id }) => id));
  expect((await game.saved()).studied).toEqual(["gnat"]);
  await game.tap("Resume");
  await game.ticks(5);
});
