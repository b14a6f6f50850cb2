import { statSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { AVERAGE, HOSTILE, HOSTILE_SCENARIO } from "./open.js";
import { CHILL, shipped, workbench } from "./workbench.js";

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
    const [[, survival]] = await rows(/^ann/);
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
