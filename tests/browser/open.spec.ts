import { readFileSync } from "node:fs";
import { packLink } from "../../src/lab/share/pack-io.ts";
import { parseFile } from "../../src/sim/tooling.ts";
import { expect, test } from "./harness/index.ts";
import { inspect } from "./harness/inspect.ts";

const PACK = "tests/fixtures/moths.json";

async function paste(game, text) {
  await game.page.getByRole("textbox").fill(text);
  await game.tap("Open");
}

async function choose({ page, tap }, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap("Choose a file")]);
  await chooser.setFiles(file);
}

const showsMoths = ({ page }) =>
  page.waitForFunction(() => squadron.lab?.world.enemies.some(({ kind }) => kind === "moth"));

test("Open takes a pasted link, and keeps the text of one that it refuses", async ({ game, page, site }) => {
  await game.open();
  await game.tap("Open");
  await expect(game.heading).toHaveText("Open");
  await inspect(page);
  const message = "Beat that!\nhttps://example.test/game/?challenge=endless-hard-90210-123450-e66ibc";
  await paste(game, message.slice(0, -2));
  await expect(page.getByRole("status")).toContainText("damaged");
  await expect(page.getByRole("textbox")).toHaveValue(message.slice(0, -2));
  await paste(game, message);
  await expect(page.getByText("You are challenged")).toBeVisible();

  await game.tap("Back", "Open");
  await paste(game, await packLink(parseFile(readFileSync(PACK, "utf8")), 0.5, site.url));
  await showsMoths(game);
});

test("Open takes a save, a replay or a pack as a file", async ({ game, page }) => {
  await game.open();
  await game.tap("Open");
  await choose(game, "tests/fixtures/save-1.json");
  await expect(page.getByText("The save is imported")).toBeVisible();
  await game.tap("Open");
  await choose(game, "tests/fixtures/replay-1.json");
  await game.button("Race it").waitFor();
  await game.tap("Back");
  await choose(game, PACK);
  await showsMoths(game);
});
