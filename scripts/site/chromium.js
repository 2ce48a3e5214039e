// Finds the machine's own Chromium. Run by itself, it prints the path or fails.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import webdriver from "../../webdriver.json" with { type: "json" };

/** @returns {{ executablePath: string, args: string[] }} options for Playwright's `launch` */
export function chromiumOptions() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  const executablePath = [
    process.env.CHROMIUM ?? "",
    ...names.flatMap((name) => folders.map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ].find(existsSync);
  if (!executablePath) throw new Error("No Chromium was found. Put it on PATH, or name it in $CHROMIUM.");
  return { executablePath, args: webdriver["goog:chromeOptions"].args };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(chromiumOptions().executablePath);
