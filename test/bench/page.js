import { pathToFileURL } from "node:url";
import { median } from "simple-statistics";
import { launchChromium } from "../browser/chromium.js";
import { scratch, swimlab } from "./timing.js";

/** Milliseconds from a change in the workbench to the frame with its first figures, and to its final ones. */
export async function timeWorkbench(scenario, tab, control, values) {
  swimlab("explore", scenario)();
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(pathToFileURL(`${scratch}/explore.html`).href);
  await page.waitForSelector('#status[data-standing="final"]');
  await page.getByRole("tab", { name: tab }).click();
  const times = [];
  for (const value of values) {
    await page.waitForSelector('.leading[aria-busy="false"]');
    times.push(await page.evaluate(timeOneChange, [control, value]));
  }
  await browser.close();
  return { first: median(times.map(([first]) => first)), final: median(times.map(([, final]) => final)) };
}

async function timeOneChange([name, value]) {
  const input = document.querySelector(`[name="${name}"]`);
  const started = performance.now();
  input.value = value;
  input.dispatchEvent(new Event("input"));
  let [first, standing] = [];
  do {
    await new Promise(requestAnimationFrame);
    standing = document.getElementById("status").dataset.standing;
    if (standing !== "stale") first ??= performance.now() - started;
  } while (standing !== "final");
  return [first, performance.now() - started];
}
