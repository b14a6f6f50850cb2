import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { parseScenario } from "../../src/node/files/load.js";
import { compare } from "../../src/questions/compare/answer.js";
import { sensitivity } from "../../src/questions/sensitivity/answer.js";
import { approach, tune } from "../../src/questions/tune/answer.js";
import { resultsOf } from "../../src/results/results.js";
import { exactly, firstCase, lab, readCsv, reference, workspace } from "../helpers.js";

// Under hex-endurance, Str and Con 12 swims 423.75 yd before the first check, and each pass buys 93.75 yd more.
const AVERAGE = "swimmers: { average: { str: 12, con: 12 } }\ndistances: [500 yd]\n";
const average = (more = "") => workspace({ "s.yaml": AVERAGE + more });
const CON_12_REACHES_72000 = 0.703693912375;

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
      expect.closeTo(-0.0304, 2),
      expect.closeTo(0.0304, 2),
    ]);
  });

  test("over its budget it samples, and says so", async () => {
    const scenario = await parseScenario(`${AVERAGE}sea: { wind: storm }\nswims: 1000`);
    const { notices, pairings } = await compare(scenario, {
      ...lab(scenario, "exact if affordable"),
      budget: 2_000_000,
    });
    expect([pairings[0].base.swims, pairings[0].other.swims]).toEqual([1000, null]);
    expect(notices[0]).toMatch(/1 of 2 cases .* sampled with 1,000 swims/);
  });
});

describe("table", () => {
  const table = (...flags) =>
    average().swimlab("table", "s.yaml", "--ruleset", "hex-endurance", "--rows", "swimmer.con=12..16", ...flags);

  test.each([
    ["percent", ["60.0%", "65.0%", "70.0%", "100%", "100%"]],
    ["d20", ["12", "13", "14", "20", "20"]],
    ["d100", ["60", "65", "70", "100", "100"]],
    ["one-in", ["all but 1 in 2.5", "all but 1 in 2.9", "all but 1 in 3.3", "all", "all"]],
    ["p1", ["424 yd", "461 yd", "499 yd", "536 yd", "574 yd"]],
  ])("--show %s", (show, cells) => {
    const lines = table("--show", show, "--format", "csv").stdout.trim().split("\r\n");
    expect(lines).toEqual(["swimmer.con,hex-endurance", ...cells.map((cell, index) => `${12 + index},${cell}`)]);
  });

  test("--bands merges rows, and the caption gives the rounding error and the assumptions", () => {
    const { stdout } = table("--cols", "distance=500 yd,520 yd", "--show", "d20", "--bands", "--format", "md");
    expect(stdout).toContain("| 12 | 12 | 7 |\n| 13 | 13 | 13 |\n| 14 | 14 | 14 |\n| 15-16 | 20 | 20 |");
    expect(stdout).toMatch(/worst rounding error is 1\.0 points.*reconstructed.*Assumed:.*sustainedShare=60%/);
    expect(stdout).not.toContain("nightsRest");
  });

  test("whatever is on neither axis gets a table each", () => {
    const { stdout } = average("sweep: { sea.wind: [0, 3] }").swimlab(
      "table",
      "s.yaml",
      "--rows",
      "sea.wind",
      "--cols",
      "plan=steady,fast",
      "--format",
      "html",
    );
    expect(stdout.match(/<caption>.*/g)).toEqual(
      ["1e-style", "hex-endurance"].map((name) => `<caption>s, ${name}, average, 500 yd</caption>`),
    );
  });

  test.each([
    [["--cols", "swimmer.con=3..4"]],
    [["--cols", "sea.wind"]],
    [["--cols", "distance", "--show", "p50"]],
    [["--show", "d6"]],
  ])("refuses %j", (flags) => {
    expect(table(...flags).status).toBe(2);
  });
});

describe("tune", () => {
  const tuned = async (options) => {
    const scenario = await parseScenario(AVERAGE);
    const answer = await tune(scenario, lab(scenario), { ruleset: ["hex-endurance"], ...options });
    return { ...answer.tuned[0], value: answer.values[answer.tuned[0].nearest] };
  };

  test("Str and Con 12 need check.modifier 3 for 75% at 500 yd, and the YAML that it prints gives that", async () => {
    const { stdout } = average().swimlab(
      "tune",
      "s.yaml",
      "--vary",
      "rules.check.modifier=-5..10",
      "--target",
      "survival=75%",
    );
    expect(stdout).toMatch(/2 +70\.0%\n +3 +75\.0% +nearest\n +4 +80\.0%/);
    expect(stdout).toMatch(/1e-style.*out of reach/);
    const pasted = parse(stdout.slice(stdout.indexOf("    rulesets:")));
    expect((await firstCase({ ...parse(AVERAGE), ...pasted })).outcomes[0].survival).toBeCloseTo(0.75, 12);
  });

  test.each([
    [{ vary: "distance=100 yd..1 mi", step: "50 yd", target: "survival=60%" }, "450 yd"],
    [{ vary: "distance=100 yd..1 mi", target: "survival=100%" }, "420 yd"],
    [{ vary: "swimmer.con=3..18", target: "p1=0.3 mi" }, "15"],
    [{ vary: "swimmer.con=3..18", target: "time.p1=15 min 48 s" }, "12"],
    [{ vary: "swimmer.con=3..18", target: "p1=17 min" }, "13"],
    [{ vary: "swimmer.con=3..18", target: "survival=1e-style" }, "15"],
    [{ vary: "rules.longSwimSpeed=0.1%..2%", target: "p50=hex-endurance", ruleset: [] }, "0.7%"],
  ])("%j gives %s", async (options, value) => {
    expect(await tuned(options)).toMatchObject({ value, inReach: true });
  });

  test("finds every crossing of a curve that turns, and knows a target out of reach", () => {
    expect(approach([0.1, 0.6, 0.3, 0.52, 0.9], 0.5)).toEqual({ nearest: 3, crossings: [0, 1, 2], inReach: true });
    expect(approach([0.1, 0.3, 0.2], 0.5)).toEqual({ nearest: 1, crossings: [], inReach: false });
  });
});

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
    const { effects } = await sensitivity(scenario, lab(scenario));
    const reverses = (setting, to) =>
      effects.find((effect) => effect.setting === setting && effect.to === to).reverses;
    // Half as many exhausted rounds again reach 506 yd with no check.
    expect(reverses("exhaustedRoundsRatio", "1.5")).toEqual(["slow"]);
    expect(reverses("longSwimSpeed", "50%")).toEqual(["hex-endurance"]);
    expect(reverses("exhaustedShare", "20%")).toEqual([]);
  });
});

describe("run --arrival", () => {
  test("gives time and state, blank where a ruleset has none", () => {
    const { swimlab, csv } = workspace({
      "s.yaml": "swimmers: { a: { str: 12, con: 16 } }\ndistances: [100 yd, 500 yd, 61200 yd]",
    });
    swimlab("run", "s.yaml", "--arrival", "--out", ".");
    const [near, , far, hexNear, hexTired, hexFar] = csv("arrival.csv");
    expect(near).toMatchObject({
      swims: "20000",
      arrived: "1",
      mean_attack_penalty: "0",
      mean_days_to_recover: "0",
      share_exhausted: "",
    });
    expect(Number(near.p50_min)).toBeCloseTo(100 / 60, 4);
    expect(far).toMatchObject({
      p5_min: "1020",
      p95_min: "1020",
      mean_str_lost: "0",
      mean_con_lost: "1",
      mean_attack_penalty: "17",
    });
    // One day mends the Con; the days until 2d6 a day adds up to 17 average 2.93.
    const daysFor = (left) =>
      left <= 0
        ? 0
        : 1 +
          [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].reduce(
            (sum, ways, at) => sum + (ways / 36) * daysFor(left - at - 2),
            0,
          );
    expect(Number(far.mean_days_to_recover)).toBeCloseTo(daysFor(17), 1);
    expect([hexNear.share_exhausted, hexTired.share_exhausted, hexNear.mean_con_lost]).toEqual(["0", "1", ""]);
    expect(hexFar).toMatchObject({ arrived: "0", p50_min: "", share_exhausted: "" });
  });
});

describe("run --party", () => {
  const pair =
    "rulesets: 1e-style\nswimmers: { a: { con: 12 }, b: { con: 12 } }\nsea: { wind: { weights: { calm: 1, storm: 1 } } }\ndistances: 72000 yd";
  const wanted = {
    all: CON_12_REACHES_72000 ** 2 / 2,
    none: ((1 - CON_12_REACHES_72000) ** 2 + 1) / 2,
    lost: 2 - CON_12_REACHES_72000,
  };

  test.each([
    [["--exact"], 10],
    [[], 2],
  ])("shares one draw of the sea %j", (flags, digits) => {
    const { swimlab, csv } = workspace({ "s.yaml": pair });
    swimlab("run", "s.yaml", "--party", "--out", ".", ...flags);
    const [row, ...others] = csv("party.csv");
    expect([Object.keys(row), others]).toEqual([
      ["ruleset", "distance_yd", "all_survive", "none_survive", "expected_lost"],
      [],
    ]);
    expect([row.all_survive, row.none_survive, row.expected_lost].map(Number)).toEqual(
      Object.values(wanted).map((figure) => expect.closeTo(figure, digits)),
    );
  });

  test("shares the changes of sea too", async () => {
    const changing = {
      ...parse(pair),
      sea: { changes: [{ after: "1 min", wind: { weights: { calm: 1, storm: 1 } } }] },
    };
    expect((await exactly(changing, { party: true })).party[0].allSurvive).toBeCloseTo(wanted.all, 10);
  });
});

test("a sweep of a setting repeats the rows of a ruleset that lacks it", async () => {
  const scenario = await parseScenario(`${AVERAGE}sweep: { rules.failuresAllowed: [0, 1] }`);
  const { cases } = await resultsOf(scenario, lab(scenario));
  expect(cases.map(({ outcomes }) => outcomes[0].survival)).toEqual([1, 1, expect.closeTo(0.6, 12), 1]);
});
