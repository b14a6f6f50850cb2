import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ROOT, reference, workspace } from "../helpers.js";
import { AVERAGE, HOSTILE, HOSTILE_SCENARIO, open, overflows } from "./open.js";

const shipped = (name) => readFileSync(`${ROOT}scenarios/${name}.yaml`, "utf8");
const LONG = "The house rules of the Tuesday group, second draft, with";
const LONG_NAMES = `
rulesets:
  - { name: "${LONG} kinder checks", extends: hex-endurance, set: { failuresAllowed: 1 } }
  - { name: "${LONG} the old checks", extends: hex-endurance }
swimmers: { Éowyn: { str: 12, con: 12 } }
distances: [100 yd, 500 yd]
sweep: { plan: [steady, [{ pace: sprint, for: 2 min }, steady]] }`;
const ONE_RULESET = "rulesets: hex-endurance\nswimmers: { a: { str: 12, con: 12 } }\ndistances: 400 yd";
const EVERY_WIND = `${ONE_RULESET}\nsweep: { swimmer.con: 3..18, sea.wind: 0..12 }`;
const WORDY_KEYS = `${ONE_RULESET}
sweep:
  sea.current: -1 kn..0 kn step 0.125 kn
  sea.wind: [calm, { weights: { calm: 1, rough: 1 } }, { weights: { calm: 3, rough: 1 } }]
  swimmer.con: [8, 16]`;

function written(scenario, ...flags) {
  const space = workspace({ "s.yaml": scenario });
  expect(space.swimlab("run", "s.yaml", "--exact", "--out", ".", ...flags).status).toBe(0);
  return space;
}

/** With every fold open. */
async function report(scenario, { width, flags = [] } = {}) {
  const page = await open(written(scenario, "--html", ...flags).path("report.html"), width);
  await page.locator("details").evaluateAll((all) => all.map((fold) => fold.setAttribute("open", "")));
  const charts = await page.locator("svg.chart:visible").evaluateAll((all) => all.map((chart) => chart.ariaLabel));
  return { page, charts };
}

/** Text in a picture that is off the page, too small to read, or on top of other text. */
const unreadable = (page) =>
  page.locator("svg.chart, svg:root").evaluateAll((pictures) =>
    pictures.flatMap((picture) => {
      const texts = [...picture.querySelectorAll("text")]
        .map((text) => ({ text: text.textContent, box: text.getBoundingClientRect(), slanted: text.getCTM()?.b }))
        .filter(({ box }) => box.width > 0);
      const overlap = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 3 && b.top < a.bottom - 3;
      return texts
        .filter(({ box, slanted }, index) => {
          const covered =
            !slanted && texts.slice(index + 1).some((next) => !next.slanted && overlap(box, next.box));
          return box.left < 0 || box.right > innerWidth || box.height < 8 || covered;
        })
        .map(({ text }) => text);
    }),
  );

describe("report.html", () => {
  test("gives the answer first, four charts, the assumptions, and how to run it again", async () => {
    const { page, charts } = await report(readFileSync(reference("open-sea")));
    expect(await page.locator(".answer").innerText()).toMatch(/hex-endurance is deadlier than 1e-style/);
    expect(charts).toEqual([
      "Survival against distance",
      "Swims not yet over against time",
      "How the swims end",
      "Range percentiles",
    ]);
    expect(await page.locator("tr", { hasText: "sustainedShare" }).innerText()).toContain("assumed");
    expect(await page.locator("code").allInnerTexts()).toContain("swimlab run scenario.yaml --html --exact");
    const { version } = JSON.parse(readFileSync(`${ROOT}package.json`, "utf8"));
    expect(await page.locator("main").innerText()).toContain(`swimlab ${version}`);

    const again = workspace({ "s.yaml": await page.locator("pre").innerText() });
    expect(again.swimlab("run", "s.yaml", "--exact").stdout).toMatch(/Survive 21 mi +71\.5%/);
  });

  test.each([
    ["shipwreck", ["--party"], /^Does the whole party survive 400 yd\?/],
    ["overboard", [], /^How soon must rescue come/],
    ["rip-current", [], /^Which plan is safest/],
  ])("leads with the question that %s asks", async (name, flags, question) => {
    const { page } = await report(shipped(name), { flags });
    expect(await page.locator(".answer").innerText()).toMatch(question);
  });

  test("draws lines for one swept key, and plans on one chart", async () => {
    const { page, charts } = await report(
      `${ONE_RULESET}\nsweep: { sea.wind: [0, 3], plan: [steady, fast, sprint] }`,
    );
    expect(charts).toContain("Survival by sea.wind");
    const curves = page.locator('[aria-label="Survival against distance"]');
    expect([await curves.count(), await curves.first().locator('[aria-label="line"]').count()]).toEqual([2, 3]);
  });

  test("gives each of five swimmers a map, a table and a range of their own", async () => {
    const names = ["ann", "bob", "cy", "di", "ed"];
    const swimmers = names.map((name, index) => `${name}: { str: ${8 + 2 * index} }`).join(", ");
    const { page } = await report(
      `rulesets: hex-endurance\nswimmers: { ${swimmers} }\ndistances: [100 yd, 500 yd]\nsweep: { swimmer.con: 3..18, sea.wind: 0..6 }`,
    );
    expect(await page.locator("#charts figcaption").allInnerTexts()).toEqual(
      names.map((name) => `${name}, hex-endurance`),
    );
    expect(await page.locator("#figures details", { hasText: "ed: 112 cases" }).locator("tbody tr").count()).toBe(
      112,
    );
    const ranges = page.locator("details", { hasText: "How far they get" });
    expect(await ranges.locator("figcaption").allInnerTexts()).toEqual(names);
    expect(await ranges.innerText()).toContain("Drawn only for swimmer.con 10 and sea.wind 3");
  });

  test("a third key gets a map for each value, and long values are keyed", async () => {
    const { page } = await report(WORDY_KEYS);
    expect(await page.locator("#charts figcaption").allInnerTexts()).toEqual([
      "swimmer.con 8, hex-endurance",
      "swimmer.con 16, hex-endurance",
    ]);
    expect(await page.locator("#charts .chart").first().textContent()).toContain(
      "sea.wind C: { weights: { calm: 3, rough: 1 } }",
    );
  });

  test("says which of 100 distances it draws, and has them all in its table", async () => {
    const { page } = await report(ONE_RULESET.replace("400 yd", "20 yd..2000 yd step 20 yd"));
    expect(await page.locator("main").innerText()).toContain("12 of the 100 distances");
    expect(await page.locator('[aria-label="How the swims end"]:visible').textContent()).toContain("2000 yd");
    expect(await page.locator("tr", { hasText: "Survive" }).count()).toBe(100);
  });

  test.each([
    ["open sea", shipped("open-sea")],
    ["long names", LONG_NAMES],
    ["every wind", EVERY_WIND],
    ["wordy keys", WORDY_KEYS],
    ["long waits", `${ONE_RULESET}\nsweep: { rescueAfter: 5 min..60 min step 5 min }`],
  ])("can be read on a phone and on a desk: %s", async (_, scenario) => {
    const { page } = await report(scenario);
    for (const width of [375, 1280]) {
      await page.setViewportSize({ width, height: 900 });
      expect([await overflows(page), await unreadable(page)]).toEqual([false, []]);
    }
  });

  test("on a phone, a row's label stays in sight as its figures scroll", async () => {
    const { page } = await report(shipped("rip-current"), { width: 375 });
    const table = page.locator(".scroll").first();
    await table.evaluate((box) => box.scrollTo(1000, 0));
    expect(await table.evaluate((box) => box.scrollLeft)).toBeGreaterThan(50);
    const label = table.locator("tbody th").first();
    expect([await label.innerText(), (await label.boundingBox()).x]).toEqual([
      "-2 kn · steady",
      expect.closeTo(16, -0.5),
    ]);
  });

  test("ten rulesets each have a line of their own, and their table fits on paper", async () => {
    const rulesets = Array.from(
      { length: 10 },
      (_, n) => `{ name: modifier${n}, extends: hex-endurance, set: { check.modifier: ${n} } }`,
    );
    const { page } = await report(ONE_RULESET.replace("hex-endurance", `[${rulesets}]`), { width: 720 });
    await page.emulateMedia({ media: "print" });
    const swatches = await page
      .locator("#charts .legend svg")
      .evaluateAll((all) => all.map((swatch) => swatch.innerHTML));
    expect([new Set(swatches).size, await overflows(page)]).toEqual([10, false]);
    expect(await page.locator("#figures").innerText()).toContain("modifier9");
  });

  test("gives a chart's values on hover and on focus", async () => {
    const { page } = await report(AVERAGE);
    const tip = page.getByRole("img", { name: /^Survive 500 yd/ }).first();
    const figure = tip.getByText("hex-endurance: 60.0%");
    expect(await figure.isVisible()).toBe(false);
    await tip.focus();
    expect(await figure.isVisible()).toBe(true);
    await page.keyboard.press("Tab");
    expect(await figure.isVisible()).toBe(false);
    await tip.hover();
    expect(await figure.isVisible()).toBe(true);
  });

  test("its labels are light in a dark theme, forced or chosen, and it prints dark on white with no fold shut", async () => {
    const page = await open(written(shipped("shipwreck"), "--html").path("report.html"));
    const brightness = () =>
      page
        .locator(".chart text")
        .first()
        .evaluate((text) => {
          const colours = [getComputedStyle(text).fill, getComputedStyle(document.documentElement).backgroundColor];
          return colours.map((colour) => (Number(/\d+/.exec(colour)) > 128 ? "light" : "dark")).join(" on ");
        });
    expect(await brightness()).toBe("dark on light");
    const browser = await page.context().newCDPSession(page);
    await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    expect(await brightness()).toBe("light on dark");
    await browser.send("Emulation.setAutoDarkModeOverride", {});
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await brightness()).toBe("light on dark");

    const folded = () =>
      page
        .locator("#detail .chart")
        .first()
        .evaluate((chart) => chart.checkVisibility());
    expect(await folded()).toBe(false);
    await page.emulateMedia({ media: "print" });
    expect([await brightness(), await folded()]).toEqual(["dark on light", true]);
  });

  test.each([
    "swimmers: { a: { metalArmour: yes } }",
    "swimmers: { a: { metalArmour: yes } }\nsweep: { swimmer.con: 9..10, sea.wind: 0..1, plan: [tread, steady] }",
    "swimmers: { a: { con: 9 } }\nrescueAfter: 0\ndistances: 0",
  ])("draws a swim that goes nowhere: %j", async (scenario) => {
    const { page } = await report(scenario);
    expect(await page.content()).not.toMatch(/NaN|Infinity|undefined/);
  });

  test("keeps hostile names as text", async () => {
    const { page } = await report(HOSTILE_SCENARIO);
    expect([
      await page.title(),
      await page.locator("h1").innerText(),
      await page.locator("img, script").count(),
    ]).toEqual([HOSTILE, HOSTILE, 0]);
  });
});

describe("run --svg", () => {
  const pictures = (folder) => readdirSync(folder).filter((name) => name.endsWith(".svg"));

  test.each([
    ["long names", LONG_NAMES, `${LONG} the old checks`],
    ["a map", EVERY_WIND, "hex-endurance"],
    ["hostile names", HOSTILE_SCENARIO.replace(/sweep.*/, ""), HOSTILE],
    [
      "no one moving",
      shipped("overboard").replace("rescueAfter: [1 min, 2 min, 3 min, 5 min,", "rescueAfter: [1 min,"),
      "quick-release",
    ],
  ])("writes pictures that stand alone, each with its key: %s", async (_, scenario, name) => {
    const { folder, path, read } = written(scenario, "--svg");
    expect(pictures(folder)).toContain("survival.svg");
    for (const file of pictures(folder)) {
      const page = await open(path(file));
      expect([file, await page.locator("parsererror, img, script").count(), await unreadable(page)]).toEqual([
        file,
        0,
        [],
      ]);
      expect(read(file)).not.toContain("var(");
      if (!file.startsWith("sweep")) expect(await page.locator("svg:root").textContent()).toContain(name);
    }
  });

  test("a later run clears away the pictures that it does not replace, unless edited", () => {
    const { folder, swimlab, write } = written(AVERAGE, "--svg");
    write("range.svg", "mine");
    swimlab("run", "s.yaml", "--exact", "--out", ".");
    expect(pictures(folder)).toEqual(["range.svg"]);
  });
});
