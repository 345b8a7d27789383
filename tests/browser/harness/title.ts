/** The title shows more as a save grows, and More has the rest. This is the one way to an item of either. */
import type { Locator, Page } from "@playwright/test";

const UNDER_MORE = ["Daily", "Modes", "Hangar", "Career", "Scores", "Field guide", "AI lab", "Open"];
const ONLY_ON_TITLE = ["Play", "Continue", "Arms Race", "Settings", "Help", "Install", "Update"];

/** The selector of the button that leads from one of the two screens to an item of the other. */
export function detourTo(name: string | RegExp): string | undefined {
  if (UNDER_MORE.includes(String(name))) return '.screen[aria-label="Main menu"] [data-action="More"]';
  return ONLY_ON_TITLE.includes(String(name)) ? '.screen[aria-label="More"] [data-back]' : undefined;
}

/** Presses a button by name, by way of More or back from it if need be. `how` presses a locator. */
export async function pressButton(
  page: Page,
  name: string | RegExp,
  how = (button: Locator) => button.tap(),
): Promise<void> {
  const button = page.getByRole("button", { name, exact: true });
  const detour = detourTo(name);
  if (detour) {
    await button.or(page.locator(detour)).first().waitFor();
    if ((await button.count()) === 0) await how(page.locator(detour));
  }
  await how(button);
}
