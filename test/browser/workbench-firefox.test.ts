import { pathToFileURL } from "node:url";
import { firefox } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, workspace } from "../helpers.js";
import { findProgram } from "./chromium.js";

const executablePath = findProgram("firefox") ?? findProgram("firefox-esr");

test.skipIf(!executablePath)("the workbench answers, draws and keeps its address in Firefox", async () => {
  const { swimlab, path } = workspace();
  swimlab("explore", `${ROOT}scenarios/shipwreck.yaml`, "--out", ".");
  // This channel drives an ordinary Firefox, where Playwright's usual one needs a build of its own.
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  onTestFinished(() => browser.close());
  // Null leaves each as the browser has it; not every Firefox can emulate them.
  const page = await browser.newPage({
    colorScheme: null,
    reducedMotion: null,
    forcedColors: null,
    contrast: null,
  });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(pathToFileURL(path("explore.html")).href);

  await page.getByRole("tab", { name: "Rulesets" }).click();
  await page.locator('[name="hex-endurance:failuresAllowed"]').fill("1");
  await page.locator(".changes tr", { hasText: /fighter.*38\.1%41\.7%\+3\.6 points/ }).waitFor();
  await page.locator(".chart .ghost").first().waitFor();
  await page.waitForFunction(() => location.hash !== "");
  await page.reload();
  await page.getByRole("tab", { name: "Text" }).click();
  expect([await page.locator(".cm-content").innerText(), errors]).toEqual([
    expect.stringContaining("failuresAllowed: 1"),
    [],
  ]);
});
