import { describe, expect, test } from "vitest";
import { parseScenario } from "../../../src/node/files/load.js";
import { sensitivity } from "../../../src/questions/sensitivity/index.js";
import { answerTo, firstCase } from "../../helpers.js";
import { AVERAGE, average } from "../average.js";

describe("sensitivity", () => {
  test("tries every reading, assumed setting and ability, largest effect first", () => {
    const { swimlab, csv } = average();
    swimlab("sensitivity", "s.yaml", "--ruleset", "hex-endurance", "--out", ".");
    const rows = csv("sensitivity.csv");
    expect(rows.map(({ setting }) => setting)).toEqual(
      expect.arrayContaining(["enduranceMeans", "check.highestFails", "nightsRest", "swimmer.wis"]),
    );
    expect(rows.map(({ setting }) => setting)).not.toContain("roundsPerPass");
    expect(rows.find((row) => row.setting === "swimmer.con" && row.to === "13")).toMatchObject({
      base_survival: "0.6",
      survival: "0.65",
    });
    const sizes = rows.map((row) => Math.abs(row.survival_change));
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  });

  test("gives for each change what a whole run with it does, though it solves each wind only once", async () => {
    const source = `
      swimmers: { a: { str: 9, con: 1d3+4, wis: 9 } }
      sea: { wind: { weights: { 0: 3, 3: 2, 4: 1, 5: 2, 8: 1 } }, current: -0.1 kn }
      distances: [100 yd, 5 mi]`;
    const { effects } = await answerTo(sensitivity, await parseScenario(source));
    const ofWinds = effects.filter(({ setting }) => /^seas\.|^enduranceMeans/.test(setting));
    expect(ofWinds.filter((effect) => effect.survival !== effect.baseSurvival).length).toBeGreaterThan(8);
    for (const { ruleset, setting, to, goal, survival, median } of ofWinds) {
      const whole = await firstCase(source, { ruleset: [ruleset], set: [`${setting}=${to}`] });
      expect([survival, median], `${setting} ${to}`).toEqual([
        expect.closeTo(whole.outcomes[goal].survival, 11),
        whole.range.p50,
      ]);
    }
  });

  test("flags a change that reverses which ruleset is deadlier", async () => {
    // At 0.7% of the speed, 72,000 yd of swimming is 504 yd: 70% against hex-endurance's 60%.
    const scenario = await parseScenario(
      `${AVERAGE}rulesets: [hex-endurance, { name: slow, extends: 1e-style, set: { yardsPerMove: 0.035 } }]`,
    );
    const { effects } = await answerTo(sensitivity, scenario);
    const reverses = (setting, to) =>
      effects.find((effect) => effect.setting === setting && effect.to === to).reverses;
    // Half as many exhausted rounds again reach 506 yd with no check.
    expect(reverses("exhaustedRoundsRatio", "1.5")).toEqual(["slow"]);
    expect(reverses("longSwimSpeed", "50%")).toEqual(["hex-endurance"]);
    expect(reverses("exhaustedShare", "20%")).toEqual([]);
  });
});
