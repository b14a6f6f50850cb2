import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { parseScenario } from "../../../src/node/files/load.js";
import { render } from "../../../src/present/blocks.js";
import { terminal } from "../../../src/present/terminal.js";
import { yamlOf } from "../../../src/present/yaml.js";
import { prepareCheck } from "../../../src/questions/check/answer.js";
import { conflictsIn } from "../../../src/questions/tune/fit/conflicts.js";
import { fitReport } from "../../../src/questions/tune/fit/report.js";
import { tune } from "../../../src/questions/tune/index.js";
import { answerTo, lab, workspace } from "../../helpers.js";

// Str and Con 12 need one check to reach 500 yd under hex-endurance: 60%, and 5 points more for each +1.
const ONE_CHECK = { rulesets: ["hex-endurance"], swimmers: { ann: { str: 12, con: 12 } }, distances: ["500 yd"] };
const atLeast = (min, more = {}) => ({ ...more, survival: { min } });
const atMost = (max, more = {}) => ({ ...more, survival: { max } });
const MODIFIER = "check.modifier=-3..7";

async function fit(changes, vary, options = {}, method = "exact") {
  const scenario = await parseScenario({ ...ONE_CHECK, ...changes });
  return answerTo(tune, scenario, { vary, ...options }, lab(scenario, method));
}
const words = (answer) => render(fitReport(answer), terminal(1000));
const best = ({ candidates }) => candidates[0].values;

/** A lab that notes each case sent to it, and each report of progress. */
function watched(scenario) {
  const { runner, method } = lab(scenario);
  const [sent, progress] = [[], []];
  const send = (task, report) => {
    sent.push(task[1].swimCase);
    return runner.send(task, report);
  };
  return {
    sent,
    progress,
    where: { runner: { ...runner, send }, method, onProgress: (done) => progress.push(done) },
  };
}

async function checked(source, method = "exact") {
  const scenario = await parseScenario(source);
  return prepareCheck({ whole: scenario, played: scenario, baseline: undefined }, 1, false)(lab(scenario, method));
}

describe("fitting to goals", () => {
  test.each([
    [[atLeast("75%")], "3"],
    [[atMost("50%")], "-2"],
    [[atLeast("70%"), atMost("80%")], "2"],
    [[{ drowned: { max: "20%" } }], "4"],
  ])("%j takes the smallest change that will do, %s", async (goals, value) => {
    const answer = await fit({ expect: goals }, MODIFIER);
    expect([answer.met, best(answer)]).toEqual([true, [value]]);
  });

  test("the change is measured from the house rule's own value", async () => {
    const rulesets = [{ name: "kind", extends: "hex-endurance", set: { "check.modifier": 7 } }];
    expect(best(await fit({ rulesets, expect: [{ survival: { min: "65%", max: "80%" } }] }, MODIFIER))).toEqual([
      "4",
    ]);
  });

  test("unlike keys are weighed by the span tried, and all that tie are named", async () => {
    const goal = { expect: [atLeast("65%")] };
    expect(best(await fit(goal, ["check.modifier=0..2", "con=9..13"]))).toEqual(["0", "13"]);
    expect(best(await fit(goal, ["check.modifier=0..4", "con=12..13"]))).toEqual(["1", "12"]);
    const level = await fit(goal, ["check.modifier=0..1", "con=12..13"]);
    expect(level.tied).toBe(2);
    expect(words(level)).toMatch(/ties with 1 other.* tied +tied +3rd.*modifier +0 +1 +1 .*con +13 +12 +13/s);
    const many = await fit(goal, ["check.modifier=1", "check.dice=1d4,1d6,1d8,1d10,1d12,2d6"]);
    expect(words(many)).toMatch(/All that tie.*1d4.*1d6.*1d8.*1d10.*1d12.*2d6/s);
  });

  test("goals that are met already need no change", async () => {
    const text = words(await fit({ expect: [atLeast("50%")] }, "check.modifier=2..4"));
    expect(text).toContain("meets every goal as it stands");
    expect(text).not.toContain("paste");
  });

  test("names the goals that pull against each other, and no others", async () => {
    const answer = await fit({ expect: [atLeast("80%"), atLeast("10%"), atMost("50%")] }, MODIFIER);
    expect(answer).toMatchObject({ met: false, conflicts: [[0, 2]] });
    expect(answer.candidates[0].miss).toBeCloseTo(0.3, 9);
    expect(words(answer)).toMatch(/Goal 1 \(.*at least 80%\) and goal 3 \(.*at most 50%\) pull against each other/);
  });

  test("finds three goals that clash though any two go together", () => {
    const met = [
      [1, 1, 0],
      [1, 1, 1],
      [0, 1, 1],
      [0, 0, 0],
      [1, 0, 1],
    ];
    expect(conflictsIn(met.map((flags) => flags.map(Boolean)))).toEqual([[0, 2, 4]]);
  });

  test("a goal out of reach gets the nearest", async () => {
    const answer = await fit({ expect: [atLeast("99%")] }, "check.modifier=0..12");
    expect(best(answer)).toEqual(["7"]);
    expect(words(answer)).toContain("is out of reach: the nearest it comes is 95.0%");
  });

  test("another ruleset's goal is judged as it stands, and that ruleset is left alone", async () => {
    const rulesets = ["hex-endurance", { name: "mine", extends: "hex-endurance" }];
    const answer = await fit({ rulesets, expect: [atLeast("75%")] }, MODIFIER, { ruleset: ["mine"] });
    expect(answer).toMatchObject({ met: false, rulesets: ["mine"] });
    expect([best(answer), answer.toPaste.rulesets[0]]).toEqual([["3"], "hex-endurance"]);
    expect(words(answer)).toMatch(/Nothing that was tried moves goal 1 \(hex-endurance.*stays at 60.0%/);
  });

  test("works out only what a goal reads and a key can change", async () => {
    const scenario = await parseScenario({
      swimmers: { ann: { str: 12, con: 12 }, bo: { str: 9, con: 9 } },
      distances: ["500 yd"],
      sweep: { "sea.wind": "0..4" },
      expect: [atLeast("10%", { swimmer: "ann", where: { "sea.wind": 0 } })],
    });
    const { sent, where } = watched(scenario);
    await answerTo(tune, scenario, { vary: "roundsPerPass=1,2,25" }, where);
    expect(sent.map(({ rules }) => rules).sort()).toEqual(["1e-style", ...Array(3).fill("hex-endurance")]);
  });

  test("a sampled goal on its bound is too close to call, and one clear of it is preferred", async () => {
    const goal = { swims: 20_000, expect: [atLeast("75%")] };
    const close = await fit(goal, "check.modifier=0..3", {}, "sampled");
    expect([close.met, best(close)]).toEqual([false, ["3"]]);
    expect(words(close)).toContain("too close to call");
    const clear = await fit(goal, MODIFIER, {}, "sampled");
    expect([clear.met, best(clear)]).toEqual([true, ["4"]]);
    expect((await checked({ ...ONE_CHECK, ...goal, ...clear.toPaste }, "sampled")).passed).toBe(true);
  });

  test("says when flags leave a goal out", async () => {
    const swimmers = { ann: { str: 12, con: 12 }, bo: { str: 9, con: 9 } };
    const source = { swimmers, expect: [atLeast("75%", { swimmer: "ann" }), atLeast("75%", { swimmer: "bo" })] };
    const narrowed = await fit(source, MODIFIER, { swimmer: ["ann"] });
    expect([best(narrowed), narrowed.notices[0]]).toEqual([["3"], expect.stringContaining("leave out")]);
    expect((await fit(source, MODIFIER)).notices.join()).not.toContain("leave out");
  });

  const swept = { sweep: { "sea.wind": [0, 3] }, expect: [atLeast("5%", { where: { sea: { wind: 3 } } })] };
  test.each([
    [{ expect: [] }, [MODIFIER], /nothing to aim for; give --target/],
    [swept, ["wind=0..4"], /picks its rows by `sea.wind`/],
    [
      { expect: [atLeast("5%", { distance: "500 yd" })] },
      ["distance=100 yd..1 mi"],
      /picks its rows by `distance`/,
    ],
    [swept, [MODIFIER, "rules.check.modifier=1,2"], /varied twice/],
    [swept, ["check.modifier=1..100", "failuresAllowed=0..100"], /10,100 combinations/],
    [{ ...swept, expect: [atLeast("5%")] }, ["check.modifier=1..100", "failuresAllowed=1..60"], /12,000 cases/],
  ])("refuses %j with %j", async (changes, vary, message) => {
    await expect(fit(changes, vary)).rejects.toThrow(message);
  });
});

describe("fitting written rules", () => {
  const written = {
    name: "mine",
    extends: "hex-endurance",
    fields: { skill: 0 },
    settings: { luck: 0, knack: { by: "skill", 0: 0, else: "max(skill, 1)" } },
    set: { "check.modifier": "check.modifier + luck + knack + move - 12" },
  };
  const rulesets = ["1e-style", written, { name: "lucky", extends: "mine", set: { luck: 7 } }];

  test.each([
    ["mine", "luck=0..7", "2"],
    ["lucky", "luck=0..7", "4"],
    ["mine", "knack=0..7", "2"],
    ["mine", "skill=0..7", "2"],
    ["mine", "move=6..18", "14"],
    ["lucky", "check.modifier=-7..7", "-3"],
  ])("%s with %s takes %s, and the YAML passes check", async (ruleset, vary, value) => {
    const source = { ...ONE_CHECK, rulesets, expect: [{ ruleset, survival: { min: "70%", max: "80%" } }] };
    const answer = await fit(source, vary);
    expect(best(answer)).toEqual([value]);
    expect((await checked({ ...source, ...parse(yamlOf(answer.toPaste)) })).passed).toBe(true);
  });
});

describe("swims stop at the shore if only shares are needed", () => {
  const RANGE = { p50: { min: "100 yd" } };
  const stops = ({ sent }) => [...new Set(sent.map(({ toShore }) => !!toShore))];

  test.each([
    [atLeast("75%"), undefined, true],
    [RANGE, undefined, false],
    [RANGE, "survival=1e-style", true],
    [RANGE, "p50=1e-style", false],
  ])("tune, expecting %j, with the target %s: %s", async (goal, target, stopped) => {
    const scenario = await parseScenario({ ...ONE_CHECK, expect: [goal] });
    const watch = watched(scenario);
    await answerTo(tune, scenario, { vary: MODIFIER, target }, watch.where);
    expect(stops(watch)).toEqual([stopped]);
    expect(watch.progress).toEqual(watch.progress.toSorted((a, b) => a - b));
    expect(watch.progress.at(-1)).toBeCloseTo(1, 9);
  });

  test.each([
    [atLeast("5%"), undefined, false, true],
    [RANGE, undefined, false, false],
    [atLeast("5%"), [], false, false],
    [atLeast("5%"), undefined, true, false],
  ])("check, expecting %j, with the baseline %j and update %s: %s", async (goal, baseline, update, stopped) => {
    const played = await parseScenario({ ...ONE_CHECK, expect: [goal] });
    const watch = watched(played);
    await prepareCheck({ whole: played, played, baseline }, 1, update)(watch.where);
    expect(stops(watch)).toEqual([stopped]);
  });
});

describe("the YAML to paste", () => {
  const SOURCE = {
    rulesets: [
      "1e-style",
      "hex-endurance",
      { name: "mine", extends: "hex-endurance", set: { roundsPerPass: 40 } },
      { name: "child", extends: "mine", set: { "check.modifier": 1 } },
    ],
    swimmers: { ann: { str: 12, con: 12 }, bo: { str: 9, con: 10, plan: "fast" } },
    distances: ["400 yd", "600 yd"],
  };
  const names = ["1e-style", "hex-endurance", "mine", "child"];
  const maybe = (...values) => fc.constantFrom(undefined, ...values);
  const goal = fc.record({
    ruleset: fc.constantFrom(...names),
    swimmer: maybe("ann", "bo"),
    survival: maybe({ min: "30%" }, { min: "60%" }, { max: "50%" }),
    p50: fc.constantFrom({ min: "100 yd" }, { min: "450 yd" }),
  });
  const keys = [
    "check.modifier=-2,4",
    "roundsPerPass=10,80",
    "con=8,15",
    "wind=0,4",
    "plan=steady,sprint",
    "rescueAfter=15 min,never",
    "distance=300 yd,700 yd",
  ];
  const asked = fc.record({
    vary: fc.subarray(keys, { minLength: 1, maxLength: 2 }),
    ruleset: maybe(["mine"], ["hex-endurance"]),
    set: maybe(["str=14"], ["failuresAllowed=1"]),
  });

  test("passes check if the fit says so, and else misses by just what the fit says", async () => {
    const seen = new Set();
    const agrees = async (goals, sweep, options) => {
      const source = { ...SOURCE, sweep, expect: goals };
      const answer = await fit(source, options.vary, options);
      const { passed, breaches } = await checked({ ...source, ...parse(yamlOf(answer.toPaste)) });
      seen.add(passed);
      expect(passed).toBe(answer.met);
      const missed = answer.candidates[0].standings.filter(({ ruling }) => ruling === "broken");
      for (const { value } of missed)
        expect(breaches.map((one) => one.value)).toContainEqual(expect.closeTo(value, 9));
    };
    const goals = fc.array(goal, { minLength: 1, maxLength: 2 });
    await fc.assert(fc.asyncProperty(goals, maybe({ "sea.wind": [0, 2] }), asked, agrees), {
      seed: 14,
      numRuns: 40,
    });
    expect(seen.size).toBe(2);
  });

  test("comes from the command line too, for a house rule in a file, with the best row first in tune.csv", () => {
    const head =
      "swimmers: { ann: { str: 12, con: 12 } }\ndistances: 500 yd\nexpect: [{ ruleset: mine, survival: { min: 75% } }]\n";
    const { swimlab, write, csv } = workspace({
      "mine.yaml": "extends: hex-endurance\nset: { check.modifier: -1 }",
      "s.yaml": `${head}rulesets: [1e-style, mine.yaml]`,
    });
    const { stdout } = swimlab(
      "tune",
      "s.yaml",
      "--vary",
      MODIFIER,
      "--vary",
      "roundsPerPass=25,30",
      "--ruleset",
      "mine",
      "--set",
      "wis=9",
    );
    expect(csv("reports/s/tune.csv")[0]).toMatchObject({
      "rules.check.modifier": "3",
      "rules.roundsPerPass": "25",
      meets_all: "true",
      goal_1_survival: "0.75",
    });
    expect(swimlab("check", "s.yaml").status).toBe(1);
    write(
      "s.yaml",
      head.replace(/.*\n/, "") + stdout.slice(stdout.indexOf("    rulesets:")).replace(/^ {4}/gm, ""),
    );
    expect(swimlab("check", "s.yaml").status).toBe(0);
  });
});
