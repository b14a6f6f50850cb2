import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { ROOT, workspace } from "../helpers.js";
import { launchChromium } from "./chromium.js";

const browser = await launchChromium();
afterAll(() => browser.close());

async function open(command, ...args) {
  const swimmers = `{ Éowyn: { con: 15 }, "<script>": { con: 9 }, ${"A".repeat(90)}: { con: 5 } }`;
  const { swimlab, path } = workspace({ "s.yaml": `swimmers: ${swimmers}\ndistances: 500 yd` });
  expect(swimlab(command, ...args, "--out", "out").status).toBe(0);
  const page = await browser.newPage();
  await page.goto(pathToFileURL(path(`out/${command}.html`)).href);
  return page;
}
const example = () => open("screen", `${ROOT}scenarios/referee-screen.yaml`);
const wideTable = () => open("table", "s.yaml", "--rows", "swimmer", "--cols", "str=3..25", "--format", "html");

test("the example screen prints on one sheet of A4 or Letter", async () => {
  const page = await example();
  for (const format of ["A4", "Letter"])
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("a wide table keeps its names, and every cell on the paper", async () => {
  const page = await wideTable();
  expect((await page.locator("tbody th").allTextContents()).slice(0, 2)).toEqual(["Éowyn", "<script>"]);
  expect(await page.locator("tbody td").count()).toBe(2 * 3 * 23);
  await page.emulateMedia({ media: "print" });
  // A4, less its margins.
  await page.setViewportSize({ width: 703, height: 1000 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(703);
});

test("a phone's page does not scroll sideways", async () => {
  const page = await wideTable();
  await page.setViewportSize({ width: 375, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("a dark screen still prints dark on white", async () => {
  const page = await example();
  const brightness = async (media) => {
    await page.emulateMedia({ media, colorScheme: "dark" });
    return page.evaluate(() =>
      [
        getComputedStyle(document.querySelector("tbody td")).color,
        getComputedStyle(document.documentElement).backgroundColor,
      ].map((colour) => (Number(colour.match(/\d+/)[0]) > 128 ? "light" : "dark")),
    );
  };
  expect(await brightness("screen")).toEqual(["light", "dark"]);
  expect(await brightness("print")).toEqual(["dark", "light"]);
});
