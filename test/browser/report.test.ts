import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { reference, workspace } from "../helpers.js";
import { AVERAGE, HOSTILE, HOSTILE_SCENARIO, open, overflows } from "./open.js";

describe("report.html", () => {
  async function report(scenario, width) {
    const { swimlab, path } = workspace({ "s.yaml": scenario });
    expect(swimlab("run", "s.yaml", "--html", "--exact", "--out", ".").status).toBe(0);
    const page = await open(path("report.html"), width);
    return {
      page,
      charts: await page.locator("svg.chart").evaluateAll((all) => all.map((chart) => chart.ariaLabel)),
    };
  }

  test("gives the answer first, four charts, the assumptions, and a scenario that reproduces it", async () => {
    const { page, charts } = await report(readFileSync(reference("open-sea")), 380);
    expect(await page.locator(".answer").innerText()).toMatch(/hex-endurance is deadlier than 1e-style/);
    expect(charts).toEqual([
      "Survival against distance",
      "Swims not yet over against time",
      "How the swims end",
      "Range percentiles",
    ]);
    expect(await page.locator("svg.chart").first().textContent()).toContain("0.25 mi");
    expect(await page.locator("tr", { hasText: "sustainedShare" }).innerText()).toContain("assumed");
    expect(await overflows(page)).toBe(false);

    const again = workspace({ "s.yaml": await page.locator("pre").innerText() });
    expect(again.swimlab("run", "s.yaml", "--exact").stdout).toMatch(/Survive 21 mi +71\.5%/);
  });

  test("draws lines for one swept key", async () => {
    expect((await report(`${AVERAGE}\nsweep: { sea.wind: 0..4 }`)).charts).toContain("Survival by sea.wind");
  });

  test("draws heat maps for two, and stays short with 500 cases", async () => {
    const { charts } = await report(
      "swimmers: { a: { str: 12 } }\ndistances: [500 yd]\nsweep: { swimmer.con: 1..25, swimmer.move: 6..15 }",
    );
    expect(charts.filter((chart) => chart.startsWith("Heat map"))).toHaveLength(4);
    expect(charts).toHaveLength(8);
  });

  test.each(["swimmers: { a: { metalArmour: yes } }", "swimmers: { a: { con: 9 } }\nrescueAfter: 0\ndistances: 0"])(
    "draws a swim that goes nowhere: %j",
    async (scenario) => {
      const { page } = await report(scenario);
      expect(await page.content()).not.toMatch(/NaN|Infinity|undefined/);
    },
  );

  test("keeps hostile names as text", async () => {
    const { page } = await report(HOSTILE_SCENARIO);
    expect([
      await page.title(),
      await page.locator("h1").innerText(),
      await page.locator("img, script").count(),
    ]).toEqual([HOSTILE, HOSTILE, 0]);
  });
});
