import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { ROOT, workspace } from "../helpers.js";
import { AVERAGE, HOSTILE, HOSTILE_SCENARIO, open, overflows } from "./open.js";

const printedSurvival = ({ stdout }) => /Survive 500 yd +(\S+) +(\S+)/.exec(stdout).slice(1);

describe("explore.html", () => {
  async function explore(scenario = AVERAGE, { width, flags = [] } = {}) {
    const space = workspace({ "s.yaml": scenario });
    expect(space.swimlab("explore", "s.yaml", "--out", ".", ...flags).status).toBe(0);
    const page = await open(space.path("explore.html"), width);
    const standing = (name) => page.waitForSelector(`#status[data-standing="${name}"]`);
    const control = (name) => page.locator(`[name="${name}"]`);
    const survival = async () =>
      (await standing("final")) && page.locator("tr", { hasText: "Survive" }).first().locator("td").allInnerTexts();
    const download = async (button) => {
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name: button }).click(),
      ]);
      return readFileSync(await file.path(), "utf8");
    };
    await standing("final");
    return { ...space, page, standing, control, survival, download };
  }

  test("a control changes the figure to what the command gives, with the old curve as a ghost", async () => {
    const { page, control, survival, swimlab } = await explore();
    expect([await survival(), await page.locator(".ghost").count()]).toEqual([["100%", "60.0%"], 0]);
    await page.getByText("Rules: hex-endurance").click();
    await control("hex-endurance/check.modifier").fill("3");
    await control("sea.wind").fill("choppy");
    expect(await survival()).toEqual(
      printedSurvival(swimlab("run", "s.yaml", "--exact", "--set", "check.modifier=3", "--set", "wind=3")),
    );
    expect(await page.locator(".ghost").count()).toBe(2);
    expect(await page.locator(".control", { has: control("hex-endurance/nightsRest") }).innerText()).toMatch(
      /assumed Rest that restores/,
    );
  });

  test("what is saved runs in the command with the same result, and a reload keeps it", async () => {
    const { page, control, survival, download, write, swimlab, csv } = await explore();
    await page.getByLabel("who swims").selectOption("bob");
    await control("bob:con").fill("2d4+6");
    await control("plan").fill("[{ pace: sprint, for: 1 min }, { rest: 5 min }, sprint]");
    const before = await survival();
    await page.reload();
    expect([await survival(), await control("bob:con").inputValue()]).toEqual([before, "2d4+6"]);

    write("saved.yaml", await download("Save scenario"));
    swimlab("run", "saved.yaml", "--exact", "--swimmer", "bob", "--out", ".");
    expect(parse(await download("Save CSV"), { columns: true })).toEqual(csv("survival.csv"));
    await page.getByRole("button", { name: "Undo all changes" }).click();
    expect(await survival()).toEqual(["100%", "60.0%"]);
  });

  test("a bad value gets the command's message in place, and the figures are marked as stale", async () => {
    const { page, control, standing, swimlab } = await explore();
    await control("sea.current").fill("2");
    await standing("fault");
    expect(swimlab("run", "s.yaml", "--set", "sea.current=2").stderr).toBe(
      `--set: ${await page.locator(".problem:not(:empty)").innerText()}\n`,
    );
    expect([
      await page.locator("#figures").getAttribute("aria-busy"),
      await page.locator("#save-csv").isDisabled(),
    ]).toEqual(["true", true]);
  });

  test("a heavy scenario is sampled first, and a change overtakes its refinement", async () => {
    const { page, control, standing, survival, swimlab } = await explore();
    await page.evaluate(() => {
      location.hash = "ann:con=3d6&ann:str=3d6&sea.wind=storm&sea.current=-0.5+kn&plan=burst";
    });
    await standing("rough");
    expect(await page.locator("#status").innerText()).toMatch(/Sampled.*Refining/);
    await control("plan").fill("steady");
    await control("sea.current").fill("0");
    const settled = ["con=3d6", "str=3d6", "wind=storm"].flatMap((setting) => ["--set", setting]);
    expect(await survival()).toEqual(printedSurvival(swimlab("run", "s.yaml", "--exact", ...settled)));
    expect(await page.locator("#status").innerText()).toBe("Worked out exactly.");
  });

  test("rolls the swim that trace tells", async () => {
    const { page, swimlab } = await explore();
    await page.getByLabel("under").selectOption("hex-endurance");
    await page.getByRole("button", { name: "Roll a swim" }).click();
    const ending = await page.locator("#story td").last().innerText();
    expect(ending).toMatch(/^Drowns after/);
    expect(swimlab("trace", "s.yaml", "--ruleset", "hex-endurance", "--seed", "1").stdout).toContain(ending);
  });

  test("works by keyboard, at a phone's width", async () => {
    const { page, survival } = await explore(AVERAGE, { width: 360 });
    for (
      let presses = 0;
      presses < 30 && (await page.evaluate(() => document.activeElement.name)) !== "ann:con";
      presses++
    )
      await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowUp");
    expect(await survival()).toEqual(["100%", "65.0%"]);
    expect([await overflows(page), await page.locator("#glance").innerText()]).toEqual([
      false,
      expect.stringContaining("65.0%"),
    ]);
  });

  test("keeps hostile names as text", async () => {
    const { page } = await explore(HOSTILE_SCENARIO);
    await page.getByRole("button", { name: "Roll a swim" }).click();
    await page.getByLabel("who swims").selectOption("__proto__");
    await expect.poll(() => page.locator("#figures th").first().innerText()).toBe("__proto__");
    expect([await page.locator("h1").innerText(), await page.locator("img").count()]).toEqual([HOSTILE, 0]);
  });

  test("plays a plug-in", async () => {
    const { survival, page, control } = await explore(
      "rulesets: srd-5e\nswimmers: { a: { con: 10 } }\ndistances: 10501 yd",
      { flags: ["--plugin", `${ROOT}scenarios/plugins/srd-5e.js`] },
    );
    await page.getByText("Rules: srd-5e").click();
    await control("srd-5e/deadlyLevel").fill("1");
    // Three saves in a row, at 55% each.
    expect(await survival()).toEqual(["16.6%"]);
  });
});
