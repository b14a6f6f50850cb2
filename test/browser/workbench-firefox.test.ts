import { pathToFileURL } from "node:url";
// Playwright needs a Firefox of its own making. Puppeteer drives the one that people have.
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, workspace } from "../helpers.js";
import { findProgram } from "./chromium.js";

const executablePath = findProgram("firefox") ?? findProgram("firefox-esr");

test.skipIf(!executablePath)("the workbench answers, draws and keeps its address in Firefox", async () => {
  const { swimlab, path } = workspace();
  swimlab("explore", `${ROOT}scenarios/shipwreck.yaml`, "--out", ".");
  const browser = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1280, height: 800 },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const tab = (name) => page.locator(`[role=tab]::-p-text(${name})`).click();
  const textOf = async (selector) => (await page.waitForSelector(selector)).evaluate((found) => found.textContent);
  await page.goto(pathToFileURL(path("explore.html")).href);

  await tab("Rulesets");
  await page.locator('[aria-label="Raise failuresAllowed"]').click();
  await page.waitForSelector(".chart .ghost");
  expect(await textOf(".changes")).toMatch(/fighterSurvive 400 yd38\.1%41\.7%\+3\.6 points/);
  await page.waitForFunction(() => location.hash !== "");
  await page.reload();
  await tab("Text");
  expect([await textOf(".cm-content"), errors]).toEqual([expect.stringContaining("failuresAllowed: 1"), []]);
});
