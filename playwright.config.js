import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/site/chromium.js";

export default defineConfig({
  testDir: "tests/page",
  outputDir: "target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { viewport: { width: 1280, height: 800 }, actionTimeout: 20_000, launchOptions: chromiumOptions() },
});
