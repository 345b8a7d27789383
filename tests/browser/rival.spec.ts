import { expect, test } from "./harness/index.ts";

const rival = { duels: 4, dodge: "LLRLLLLLLLLLLLLLLLLL", seat: "MLRMMLRRML", rush: "NNYNNNN", bomb: "NYNN" };

test("a new campaign starts with the saved file", async ({ game }) => {
  await game.seed({ rival });
  await game.open();
  await game.tap("Play");
  expect(await game.world((world) => world.rival)).toMatchObject({
    ...rival,
    seat: expect.stringContaining(rival.seat),
  });
});

test("the field guide shows the rival's file, and burns it only when asked twice", async ({ game, page }) => {
  await game.seed({ rival, met: ["rival"] });
  await game.open();
  await game.tap("Field guide", "Vixen's file on you");
  await expect(page.getByText("You break left 9 times in 10")).toBeVisible();
  const download = page.waitForEvent("download");
  await game.tap("Share picture");
  expect((await download).suggestedFilename()).toBe("squadron-vixens-file.png");
  await game.tap("Burn the file", "Keep it");
  expect((await game.saved()).rival).toMatchObject(rival);
  await game.tap("Burn the file", "Burn it");
  await expect(page.getByText("Nothing on you")).toBeVisible();
  expect((await game.saved()).rival).toMatchObject({ duels: 0, dodge: "" });
});
