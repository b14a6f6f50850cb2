import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { AVERAGE, overflows } from "./open.js";
import { CHILL, isInView, shipped, workbench } from "./workbench.js";

describe("the controls", () => {
  test.each([
    ["shipwreck", shipped("shipwreck"), "fighter:str", "17"],
    ["rip-current", shipped("rip-current"), "bather:str", "12"],
    ["a sweep of Con", `${AVERAGE} # near\nsweep: { swimmer.con: 3..5 }`, "ann:str", "12"],
  ])("keep all of %s that was not edited, and the file runs to the figures on show", async (_, text, name, old) => {
    const { control, saved, write, swimlab, button, download, read, standing } = await workbench(text);
    expect(await saved()).toBe(text);
    await control(name).fill("11");
    expect(await saved()).toBe(text.replace(`str: ${old}`, "str: 11"));
    write("saved.yaml", await saved());
    swimlab("run", "saved.yaml", "--exact", "--out", ".");
    await button("Save answer").click();
    await standing("final");
    expect(String(await download("survival.csv"))).toBe(read("survival.csv"));
  });

  test("step by round amounts that undo each other, with the default on show", async () => {
    const { page, tab, control, button, saved } = await workbench();
    await tab("Rulesets");
    const values = [];
    for (const press of ["Raise", "Raise", "Lower", "Lower"]) {
      await button(`${press} roundsPerPass`).click();
      values.push(await control("hex-endurance:roundsPerPass").inputValue());
    }
    expect([values, await saved()]).toEqual([["30", "35", "30", "25"], AVERAGE]);
    expect(await page.locator(".knob", { hasText: "roundsPerPass" }).innerText()).toContain("default 25");
  });

  test("change a written rule's setting where it is declared", async () => {
    const { tab, control, saved, changes } = await workbench(CHILL);
    await tab("Rulesets");
    await control("cold:chillEvery").fill("2 min");
    expect(await saved()).toBe(CHILL.replace("10 min", "2 min"));
    expect((await changes())[0].at(-1)).toMatch(/^-\d+\.\d points$/);
  });

  test("add and remove swimmers, house rules and sweeps", async () => {
    const { page, tab, button, standing, saved } = await workbench();
    await button("+ Add a swimmer").click();
    await tab("bob");
    await button("Remove bob").click();
    await tab("Rulesets");
    await button(/^\+ Add from the shelf/).click();
    await button(/^A house rule of your own/).click();
    await tab("1e-style");
    await button("Remove 1e-style").click();
    await tab("Sweep");
    await page.getByLabel("Sweep a key").selectOption("sea.wind");
    await standing("final");
    expect(await saved()).toBe(`swimmers: { ann: { str: 12, con: 12 }, swimmer: { str: 10, con: 10 } }
distances: [500 yd]
rulesets:
  - hex-endurance
  - { name: house rule, extends: hex-endurance }
sweep: { sea.wind: [calm, choppy, rough, storm] }`);
  });

  test("put a rule from the shelf on a ruleset, with its settings and fields, and take it off", async () => {
    const { tab, button, control, changes, saved } = await workbench(`rulesets: hex-endurance\n${AVERAGE}`);
    await tab("Rulesets");
    await button(/^\+ Add from the shelf/).click();
    await button(/^armour-penalty/).click();
    expect(await control("hex-endurance:dragPerPoint").inputValue()).toBe("5%");
    await tab("Swimmers");
    await control("ann:armour").selectOption("chain");
    expect((await changes())[0].slice(0, 3)).toEqual(["hex-endurance, ann", "Survive 500 yd", "60.0%"]);
    await tab("Rulesets");
    await button("Take off armour-penalty").click();
    expect(await saved()).toMatch(/^rulesets: { name: hex-endurance, extends: hex-endurance }\n/);
  });

  test.each([AVERAGE, `rulesets: [1e-style, hex-endurance]\n${AVERAGE}`])(
    "start a written rule in %j",
    async (text) => {
      const { page, tab, button, rows } = await workbench(text);
      await tab("Rulesets");
      await button(/^\+ Add from the shelf/).click();
      await button(/^A written rule/).click();
      const [, , plain, written] = (await rows(/^ann/))[0];
      expect(Number.parseFloat(written)).toBeLessThan(Number.parseFloat(plain));
      expect(await page.locator(".cm-focused .cm-activeLine").innerText()).toContain("con -= 1");
    },
  );

  test("take the party from its spreadsheet, and offer the scenario's own plans", async () => {
    const text = `${AVERAGE}\nplans: { dash: [{ pace: sprint, for: 2 min }, steady] }`;
    const files = { "party.csv": "Name;STR;Con;Class\nÉowyn;12;14 (+2);fighter\nPip;9;9;thief\n" };
    const { page, choose, button, tab, control, standing, read, swimlab, write, download } = await workbench(text, {
      files,
    });
    await choose("party.csv");
    await button("Take the swimmers from party.csv").click();
    expect(await control("Éowyn:con").inputValue()).toBe("14");
    await button("Edit party.csv").click();
    expect(await page.locator(".cm-content").innerText()).toContain("Pip;9;9");
    await tab("Sea and plan");
    await button("dash").click();
    write("s.yaml", unzipSync(await download("Save scenario"))["s.yaml"]);
    expect(read("s.yaml")).toMatch(/^swimmers: party.csv\n.*\nplan: dash$/s);
    swimlab("run", "s.yaml", "--exact", "--party", "--out", "out");
    await button("Save answer").click();
    await standing("final");
    expect(String(await download("party.csv"))).toBe(read("out/party.csv"));
  });

  test("give the command's fault in place when a table lacks a row for a swimmer who is not on show", async () => {
    const { page, tab, control, standing, saved, write, swimlab } = await workbench(shipped("shipwreck"));
    await tab("Rulesets");
    await control("hex-endurance:speedTable").fill("[{ str: 9-18, sprint: 9, sustained: 5, exhausted: 2 }]");
    await standing("fault");
    const problem = await page.locator(".knob", { hasText: "speedTable" }).locator(".problem").innerText();
    expect(problem).toBe("speedTable has no row for Strength 8, which mage can have");
    write("saved.yaml", await saved());
    expect(swimlab("run", "saved.yaml").stderr.replaceAll("`", "")).toContain(problem);
    expect([
      await page.locator("#figures").getAttribute("aria-busy"),
      await page.getByText("Save answer").isDisabled(),
    ]).toEqual(["true", true]);
  });

  test.each([667, 330])("work by keyboard at 375 by %i, with a field and its message in view", async (height) => {
    const { page, control, standing, button, tab } = await workbench(AVERAGE, { size: [375, height] });
    for (
      let presses = 0;
      presses < 20 && (await page.evaluate(() => document.activeElement.name)) !== "ann:str";
      presses++
    )
      await page.keyboard.press("Tab");
    await page.keyboard.type("99");
    await standing("fault");
    const message = page.locator(".problem:not(:empty)");
    await expect.poll(() => Promise.all([control("ann:str"), message].map(isInView))).toEqual([true, true]);
    await control("ann:str").fill("12");
    await control("ann:con").press("ArrowUp");
    await standing("final");
    expect(await page.locator(".glance").innerText()).toContain("60.0% → 65.0% (+5.0 points)");
    await button("Answers").press("Enter");
    await tab("Run");
    await page.keyboard.press("ArrowRight");
    await page.getByText("One swim:").waitFor();
    expect(await overflows(page)).toBe(false);
  });
});
