import { describe, expect, test } from "vitest";
import { parseScenario } from "../../../src/node/files/load.js";
import { sensitivity } from "../../../src/questions/sensitivity/index.js";
import { answerTo } from "../../helpers.js";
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
