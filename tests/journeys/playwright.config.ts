import { defineConfig } from "@playwright/test";

/**
 * Playwright only runs these tests. It cannot drive a stock WebKit or Firefox, so `drivers/` does.
 * `npm run test:journeys` gives them a narrow display: with no window manager, a window has the keyboard only
 * if it lies under the pointer, which rests in the middle.
 */
export default defineConfig({
  globalSetup: "./kit/setup.ts",
  outputDir: "../../test-results/journeys",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  forbidOnly: !!process.env.CI,
  reporter: "list",
  projects: [{ name: "webkit", testIgnore: "firefox/**" }, { name: "firefox" }],
});
