import { defineConfig } from "@playwright/test";

/** Playwright only runs these tests. It cannot drive a stock WebKit or Firefox, so `drivers/` does. */
export default defineConfig({
  globalSetup: "./kit/setup.ts",
  outputDir: "../../test-results/journeys",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  forbidOnly: !!process.env.CI,
  reporter: "list",
  projects: [{ name: "webkit" }, { name: "firefox" }],
});
