import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const findProgram = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

export const findChromium = () => findProgram("chromium");

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("These tests need `chromium` on the PATH.");
  const quiet = ["gpu", "quic", "background-networking", "component-update", "sync"].map(
    (part) => `--disable-${part}`,
  );
  return chromium.launch({ executablePath, args: ["--no-first-run", ...quiet] });
}
