import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

const TARGET_PX = 44;

/** Holds the screen on show to axe-core, and to big enough targets with nothing cut off at the sides. */
export async function inspect(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);

  const misfits = await page.getByRole("button").evaluateAll(
    (buttons, least) =>
      buttons
        .filter((button) => {
          const { left, right, width, height } = button.getBoundingClientRect();
          const spills = left < 0 || right > innerWidth || button.scrollWidth > button.clientWidth + 1;
          return spills || Math.round(Math.min(width, height)) < least;
        })
        .map(({ textContent }) => textContent),
    TARGET_PX,
  );
  expect(misfits).toEqual([]);
}
