import { KINDS, STAGES } from "../../src/sim/content/index.ts";
import { expect, test } from "./harness/index.ts";
import { inspect } from "./harness/inspect.ts";

const fightOf = ({ enemies }) =>
  enemies.filter(({ attack }) => attack).map(({ kind, attack }) => [kind, attack.title]);

test.use({ viewport: { width: 320, height: 568 }, serviceWorkers: "block" });

test("Practice lists all ten bosses, each with its attacks", async ({ game, page }) => {
  const met = STAGES.flatMap(({ boss }) => KINDS[boss].attacks.map(({ name }) => `${boss}.${name}`));
  await game.seed({ reached: { stage: STAGES.length, boss: STAGES.length }, met });
  await game.open();
  await game.tap("Modes", "Practice");
  await inspect(page);
  const bosses = STAGES.flatMap(({ midboss, boss }) => [KINDS[midboss], KINDS[boss]]);
  expect(bosses).toHaveLength(10);
  for (const { title, attacks } of bosses) {
    await game.tap(title);
    expect(attacks.length).toBeGreaterThan(1);
    for (const attack of attacks) await expect(game.button(attack.title)).toBeEnabled();
    if (title === KINDS.overlord.title) await inspect(page);
    await game.tap("Back");
  }
});

test("Practice names no attack that is held back until it has been met", async ({ game, page }) => {
  await game.seed({ reached: { stage: STAGES.length, boss: STAGES.length } });
  await game.open();
  await game.tap("Modes", "Practice", "Overlord");
  await expect(game.button("Last Light")).toBeEnabled();
  await expect(game.button("Attack 7")).toBeDisabled();
  await expect(game.button("Attack 7")).toContainText("Meet it on hard");
  await expect(page.getByText(/Checkmate|Total Recall|Attack 8/)).toHaveCount(0);
  await inspect(page);
});

test("a mid-boss opens once it is met, and one attack is flown alone and can be retried", async ({
  game,
}) => {
  const { title } = KINDS.pelican.attacks[1];
  await game.seed({ met: ["pelican"], coached: true, settings: { level: "easy" } });
  await game.open();
  await game.tap("Modes", "Practice");
  await expect(game.button("Boss").first()).toBeDisabled();
  await expect(game.button("Mid-boss")).toHaveCount(STAGES.length - 1);
  await game.tap("Pelican", title);
  await expect.poll(() => game.world(fightOf)).toEqual([["pelican", title]]);
  await game.debug({ pilot: "expert", speed: 20 });
  await expect(game.button("Retry")).toBeVisible();
  await game.debug({ speed: 1 });
  await game.tap("Practice");
  await expect(game.button("Guns: Usual")).toBeVisible();
  await game.tap("Back", "Retry");
  await expect.poll(() => game.world(fightOf)).toEqual([["pelican", title]]);
});
