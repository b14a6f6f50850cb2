// The scenario's text is the one truth, whether it is typed, turned, opened or linked to.
import { statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { AVERAGE, HOSTILE, HOSTILE_SCENARIO, overflows } from "./open.js";
import { isInView, shipped, workbench } from "./workbench.js";

const CHILL = `rulesets:
  - name: cold
    extends: hex-endurance
    settings: { chillEvery: 10 min }
    rules:
      - every: chillEvery
        do: if not check(con) then con -= 1d2
${AVERAGE}
`;

describe("opening", () => {
  test("needs no file, is under 2 MB, and has every shipped scenario a click away", async () => {
    const { page, path, button, standing, saved } = await workbench(null);
    expect(statSync(path("explore.html")).size).toBeLessThan(2e6);
    expect(await saved()).toBe(shipped("starter"));
    await button("Examples").click();
    const names = await page.locator(".card strong").allInnerTexts();
    expect(names).toEqual(expect.arrayContaining(["Shipwreck", "Middle ground"]));
    await page.keyboard.press("Escape");
    for (const name of names) {
      await button("Examples").click();
      await page.getByRole("button", { name }).click();
      await expect.poll(() => page.locator("h1").innerText(), { timeout: 15_000 }).toBe(name);
      await standing("final");
    }
  });

  test("takes the user's own YAML and CSV, and saves them where the scenario looks for them", async () => {
    const own = `name: Mine\nrulesets: [{ name: x, extends: hex-endurance, set: { speedTable: tables/speeds.csv } }]\n${AVERAGE}`;
    const sheet = "str;sprint;sustained;exhausted\n3-18;9;5;2\n";
    const files = { "own.yaml": own.replaceAll("\n", "\r\n"), "tables/speeds.csv": `\ufeff${sheet}` };
    const { page, choose, standing, rows, swimlab, download } = await workbench(null, { files });
    await choose("own.yaml");
    await standing("fault");
    expect(await page.locator(".faults").innerText()).toContain("does not have tables/speeds.csv");
    await choose("tables/speeds.csv");
    await standing("final");
    const [[, survival]] = await rows("Survive 500 yd");
    expect(swimlab("run", "own.yaml", "--exact").stdout).toMatch(new RegExp(`Survive 500 yd +${survival}`));
    const archive = Object.entries(unzipSync(await download("Save scenario")));
    expect(Object.fromEntries(archive.map(([name, bytes]) => [name, strFromU8(bytes)]))).toEqual({
      "own.yaml": own,
      "tables/speeds.csv": sheet,
    });
  });

  test("takes a run's record, and refuses what is not UTF-8 with nothing lost", async () => {
    const files = { "old.csv": Buffer.from("É", "latin1"), "wreck.yaml": shipped("shipwreck") };
    const { page, choose, saved, swimlab } = await workbench(AVERAGE, { files });
    await choose("old.csv");
    await page.getByText("old.csv was not opened: it is not UTF-8").waitFor();
    expect(await saved()).toBe(AVERAGE);
    swimlab("run", "wreck.yaml", "--exact", "--out", ".");
    await choose("run.json");
    await page.getByRole("heading", { name: "Shipwreck" }).waitFor();
  });

  test("carries the files that its scenario names, and no path of this machine", async () => {
    const files = { "rules/a.yaml": "extends: ../b.yaml", "b.yaml": "extends: 1e-style" };
    const { read, folder, answer } = await workbench(`rulesets: rules/a.yaml\n${AVERAGE}`, {
      files,
      flags: ["--seed", "7"],
    });
    expect(await answer()).toContain("Survive 500 yd");
    expect(read("explore.html")).not.toContain(folder);
  });

  test("keeps hostile names as text", async () => {
    const { page, tab, control, answer } = await workbench(HOSTILE_SCENARIO);
    await tab("__proto__");
    await control("__proto__:con").fill("10");
    for (const question of ["Run", "Trace", "Compare", "Table"]) {
      await tab(question);
      expect(await answer()).toContain(HOSTILE);
      expect([await page.locator("h1").innerText(), await page.locator("img").count()]).toEqual([HOSTILE, 0]);
    }
  });
});

describe("the editor", () => {
  test("highlights formulas, completes names, and underlines each fault where the command puts it", async () => {
    const { page, tab, retype, standing, write, swimlab, saved } = await workbench(CHILL);
    await tab("Text");
    expect(await page.locator(".tok-keyword").allInnerTexts()).toEqual(["if", "not", "then"]);
    expect(await page.locator(".tok-number").allInnerTexts()).toContain("1d2");

    for (const [start, typed, completed] of [
      [`${AVERAGE}\n`, "rescueA", "rescueAfter: "],
      [`${AVERAGE}\nsea:\n  wind: `, "cho", "choppy"],
      [
        `${AVERAGE}\nrulesets:\n- name: x\n  extends: hex-endurance\n  set:\n    `,
        "failuresA",
        "failuresAllowed: ",
      ],
      [`${AVERAGE}\n${CHILL.split("con -=")[0]}`, "speedF", "speedFactor"],
    ]) {
      await retype(start);
      await page.keyboard.type(typed);
      await page
        .locator(".cm-completionLabel", { hasText: completed.replace(": ", "") })
        .first()
        .click();
      expect(await saved()).toBe(start + completed);
    }

    const faulty = CHILL.replace("con -= 1d2", "stamina -= 1").replace("con: 14", "con: 99");
    await retype(faulty);
    await standing("fault");
    await expect.poll(() => page.locator(".cm-lintRange-error").allInnerTexts()).toEqual(["stamina", "99"]);
    write("s.yaml", faulty);
    const told = swimlab("run", "s.yaml")
      .stderr.replace(/:(\d+):\d+:/g, ", line $1:")
      .replaceAll("`", "");
    expect(await page.locator(".faults li").allInnerTexts()).toEqual(told.trimEnd().split("\n"));
  });

  test("shares one history with the controls and with opening", async () => {
    const { page, tab, control, button, retype, saved } = await workbench();
    await control("ann:con").fill("9");
    await tab("Text");
    const turned = AVERAGE.replace("con: 12", "con: 9");
    expect(await page.locator(".cm-content").innerText()).toBe(turned);
    await retype(`${turned}\nplan: fast`);
    await button("Examples").click();
    await button(/^Shipwreck/).click();
    const undone = [];
    for (let step = 0; step < 3; step++) {
      await page.keyboard.press("Control+z");
      undone.push(await saved());
    }
    expect(undone).toEqual([`${turned}\nplan: fast`, turned, AVERAGE]);
    await button("Redo").click();
    expect(await page.locator(".cm-content").innerText()).toBe(turned);
  });
});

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
    await button("+ Add rules").click();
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

describe("the address", () => {
  const linkTo = (link) => `#1.${gzipSync(JSON.stringify(link)).toString("base64url")}`;
  const projectOf = (text) => ({ main: "x.yaml", files: { "x.yaml": text } });

  test("carries the scenario and the question to a page that was made from another", async () => {
    const { page, tab, control, answer, saved } = await workbench(`# Éowyn's\n${AVERAGE}`);
    await control("ann:con").fill("2d4+6");
    await tab("Table");
    await control("--rows").fill("wind=0..3");
    const [text, table] = [await saved(), await answer()];
    await page.getByText("Copy link").click();
    await page.locator(".message p").waitFor();
    const other = await workbench(null);
    await other.page.evaluate((hash) => window.location.replace(hash), new URL(page.url()).hash);
    await other.page.reload();
    expect([await other.answer(), await other.saved()]).toEqual([table, text]);
  });

  test.each([
    ["cut short", linkTo({ project: projectOf(AVERAGE), question: "run", asked: {} }).slice(0, -9), "damaged"],
    [
      "of another shape",
      linkTo({ project: { main: "x", files: { x: [1] } }, question: "run", asked: {} }),
      "damaged",
    ],
    ["no link at all", "#ann:con=3", "damaged"],
    ["too large", linkTo({ project: projectOf(" ".repeat(2e7)), question: "run", asked: {} }), "limit of 1 MB"],
  ])("is refused if %s, and the page's own scenario opens", async (_, hash, reason) => {
    const { page, saved } = await workbench();
    await page.evaluate((to) => window.location.replace(to), hash);
    await page.reload();
    expect([await page.locator(".message p").innerText(), await saved()]).toEqual([
      expect.stringContaining(reason),
      AVERAGE,
    ]);
  });

  test("cannot bring a plug-in, and the page's policy allows no script but its own", async () => {
    const { page, standing } = await workbench();
    const project = { main: "x.yaml", files: { "x.yaml": AVERAGE, "p.js": "console.error('ran')" } };
    await page.evaluate(
      (to) => window.location.replace(to),
      linkTo({ project, question: "run", asked: { plugin: ["p.js"] } }),
    );
    await page.getByRole("heading", { name: "x", exact: true }).waitFor();
    await standing("final");
    expect(await page.locator(".command code").innerText()).toBe("swimlab run x.yaml --party --exact");
    const policy = await page.locator("meta[http-equiv]").getAttribute("content");
    expect(policy).toMatch(/^default-src 'none';.* script-src 'sha256-[^' ]+';/);
  });
});
