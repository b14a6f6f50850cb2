import { describe, expect, test } from "vitest";
import { parseScenario } from "../../../src/node/files/load.js";
import { compare } from "../../../src/questions/compare/index.js";
import { answerTo, lab, readCsv, reference, workspace } from "../../helpers.js";
import { AVERAGE, average } from "../average.js";

describe("compare", () => {
  test("gives the reference's differences, and sums them up", () => {
    const { swimlab, csv, read } = workspace();
    const { stdout } = swimlab("compare", reference("open-sea"), "--out", ".");
    expect(read("compare.csv")).toMatch(
      /^ruleset,swimmer,distance_yd,base,base_survival,survival,difference,difference_low,difference_high\r\n/,
    );
    const wanted = readCsv(reference("open-sea", "survival.csv")).map((row) => Number(row.survival));
    expect(csv("compare.csv").map((row) => Number(row.difference))).toEqual(
      [0, 1, 2, 3].map((at) => expect.closeTo(wanted[4 + at] - wanted[at], 9)),
    );
    expect(stdout).toMatch(/hex-endurance is deadlier than 1e-style: .*268 yd against 50,400 yd/);
    expect(stdout).toMatch(/Half get as far as .* ÷ 188/);
  });

  test("--base and --by show whom a change helps", () => {
    const { swimlab, csv } = average(
      "rulesets: [{ name: kind, extends: hex-endurance, set: { failuresAllowed: 1 } }, hex-endurance]",
    );
    swimlab("compare", "s.yaml", "--base", "hex-endurance", "--by", "swimmer.con=12..15", "--out", ".");
    expect(csv("compare.csv").map((row) => [row.ruleset, row["swimmer.con"], Number(row.difference)])).toEqual([
      ["kind", "12", 0.4],
      ["kind", "13", 0.35],
      ["kind", "14", 0.3],
      ["kind", "15", 0],
    ]);
  });

  test("a sampled difference inside its interval is called that", () => {
    const { swimlab, csv } = average(
      "rulesets: [hex-endurance, { name: same, extends: hex-endurance, set: { nightsRest: 6 h } }]",
    );
    expect(swimlab("compare", "s.yaml", "--swims", "2000", "--out", ".").stdout).toMatch(
      /Survive 500 yd .* too close to tell/,
    );
    const [{ difference_low, difference_high }] = csv("compare.csv");
    expect([difference_low, difference_high].map(Number)).toEqual([
      expect.closeTo(-0.00138, 5),
      expect.closeTo(0.00138, 5),
    ]);
  });

  test("both sides meet the same dice, so a small sample tells a steady point apart, and its interval holds the truth", async () => {
    const source = {
      rulesets: ["hex-endurance", { name: "kinder", extends: "hex-endurance", set: { "check.modifier": 1 } }],
      swimmers: { crew: { str: "3d6", con: "3d6" } },
      sea: { wind: { weights: { calm: 2, choppy: 1, rough: 1 } } },
      distances: "0.5 mi",
    };
    const differenceIn = async (method, seed) => {
      const scenario = await parseScenario(source, { swims: 5000, seed });
      return (await answerTo(compare, scenario, {}, lab(scenario, method))).pairings[0].differences[0];
    };
    const truth = (await differenceIn("exact")).difference;
    expect(truth).toBeCloseTo(0.015, 2);
    const samples = await Promise.all(Array.from({ length: 100 }, (_, seed) => differenceIn("sampled", seed)));
    expect(samples.filter(({ low, high }) => low <= 0 || high - low > 0.01)).toEqual([]);
    expect(samples.filter(({ low, high }) => low <= truth && truth <= high).length).toBeGreaterThanOrEqual(88);
  });

  test("over its budget it samples, and says so", async () => {
    const scenario = await parseScenario(`${AVERAGE}sea: { wind: storm }\nswims: 1000`);
    const { notices, pairings } = await answerTo(
      compare,
      scenario,
      {},
      {
        ...lab(scenario, "exact if affordable"),
        budget: 200_000,
      },
    );
    expect([pairings[0].base.swims, pairings[0].other.swims]).toEqual([1000, null]);
    expect(notices[0]).toMatch(/1 of 2 cases .* sampled with 1,000 swims/);
  });
});
