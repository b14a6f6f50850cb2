import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.js";

export const AVERAGE = "swimmers: { ann: { str: 12, con: 12 }, bob: { str: 12, con: 14 } }\ndistances: [500 yd]";
export const HOSTILE = "</script><img src=x onerror=alert(1)><!--";
export const HOSTILE_SCENARIO = `
name: '${HOSTILE}'
rulesets: [1e-style, { name: '${HOSTILE}', extends: hex-endurance }]
swimmers: { '${HOSTILE}': { str: 12, con: 12 }, __proto__: { str: 9, con: 9 } }
distances: [500 yd]
sweep: { sea.wind: [0, 3] }`;

const browser = await launchChromium();
afterAll(() => browser.close());

/** Opens a page from disk. The test fails if it ever logs an error, opens a dialog or asks the network for anything. */
export async function open(path, width = 1300) {
  const page = await browser.newPage({ viewport: { width, height: 900 } });
  page.setDefaultTimeout(15_000);
  const trouble = [];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("dialog", (dialog) => trouble.push(dialog.message()));
  page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || trouble.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(trouble).toEqual([]);
  });
  await page.goto(pathToFileURL(path).href);
  return page;
}

export const overflows = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
