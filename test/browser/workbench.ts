import { cpSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { ROOT, workspace } from "../helpers.js";
import { AVERAGE, open } from "./open.js";

export const shipped = (name) => readFileSync(`${ROOT}scenarios/${name}.yaml`, "utf8");

/** The workbench of `s.yaml`, or with `null` of no file, beside the command that it must agree with. */
export async function workbench(scenario = AVERAGE, { files = {}, flags = [], size = [1280, 800] } = {}) {
  const space = workspace({ "s.yaml": scenario ?? "", ...files });
  cpSync(`${ROOT}scenarios/plugins`, space.folder, { recursive: true });
  const made = space.swimlab("explore", ...(scenario === null ? [] : ["s.yaml"]), "--out", ".", ...flags);
  expect([made.status, made.stderr]).toEqual([0, "Wrote explore.html\n"]);
  const page = await open(space.path("explore.html"), size[0]);
  await page.setViewportSize({ width: size[0], height: size[1] });

  const standing = (name) =>
    page.waitForSelector(`#status[data-standing="${name}"]`, { state: "attached", timeout: 60_000 });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const download = async (name) => {
    const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
    return readFileSync(await file.path());
  };
  const rows = async (text, within = page) => {
    await standing("final");
    const found = await within.locator("tr", { hasText: text }).all();
    return Promise.all(found.map((row) => row.locator("th, td").allTextContents()));
  };
  await standing("final");
  return {
    ...space,
    page,
    standing,
    button,
    download,
    rows,
    tab: (name) => page.getByRole("tab", { name, exact: true }).click(),
    control: (name) => page.locator(`[name="${name}"]`),
    saved: async () => String(await download("Save scenario")),
    changes: () => rows(/\d/, page.locator(".changes")),
    answer: async () => (await standing("final")) && page.locator("#figures").textContent(),
    choose: (...names) => page.locator("input[type=file]").setInputFiles(names.map(space.path)),
    /** Puts text in place of all that the editor has. */
    async retype(text) {
      await page.locator(".cm-content").click();
      await page.keyboard.press("Control+a");
      await page.keyboard.insertText(text);
    },
  };
}

export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const shows = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return shows(top + 2) && shows(bottom - 2);
  });

export const CHILL = `rulesets:
  - name: cold
    extends: hex-endurance
    settings: { chillEvery: 10 min }
    rules:
      - every: chillEvery
        do: if not check(con) then con -= 1d2
${AVERAGE}
`;
