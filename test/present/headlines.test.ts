import { describe, expect, test } from "vitest";
import { parseScenario } from "../../src/node/files/load.js";
import { headlinesOf } from "../../src/present/headlines.js";
import { verdictsOf } from "../../src/present/verdict.js";
import { percent } from "../../src/present/words.js";
import { run } from "../../src/questions/run/index.js";
import { answerTo, exactly, lab } from "../helpers.js";

const hex = (swimmers, rest) => `rulesets: hex-endurance\nswimmers: { ${swimmers} }\n${rest}`;
const ANN = "ann: { str: 12, con: 12 }";
const TWO = `${ANN}, bob: { str: 12, con: 14 }`;
const KNIGHT = "knight: { str: 16, con: 2d6+6, wis: 9, metalArmour: true }";

const answers = (result) =>
  headlinesOf(result).flatMap((headline) =>
    headline.answers.map((text) => text.replace("Under hex-endurance, ", "")),
  );
const told = async (source, options) => answers(await exactly(source, options));

test("a scenario that asks nothing in particular has no headline", async () => {
  expect(await told(hex(TWO, "distances: 500 yd\nsweep: { plan: [steady], sea.wind: 0..1 }"))).toEqual([]);
});

test("under one ruleset, the verdict names who is worst off", async () => {
  const result = await exactly(hex(TWO, "distances: 500 yd"), { curves: true });
  expect(verdictsOf(result, result.cases)).toEqual([
    expect.stringMatching(/60.0% to 70.0% survive.* Survival is lowest for ann\.$/),
  ]);
});

test("floating-point dust does not move a share across a rounding edge", () => {
  expect([0.6875 - 1e-15, 0.6875 + 1e-15].map((share) => percent(share))).toEqual(["68.8%", "68.8%"]);
});

describe("the party", () => {
  // One check stands between each and 500 yd: 60% at Con 12, and 70% at Con 14. At Con 11 there are two, of 55%.
  test.each([
    [
      "distances: 500 yd",
      "the chance that all survive is 42.0%, and that none do, 12.0%. Least likely to survive: ann, at 60.0%.",
    ],
    ["distances: [10 yd, 20 yd, 30 yd]", "the chance that all survive is 100% at all 3 distances."],
    ["distances: 10 yd\nsweep: { swimmer.con: 11..12 }", "the chance that all survive is 100% in both cases."],
    ["distances: [100 yd, 500 yd]", "the chance that all survive is 100% at 100 yd and 42.0% at 500 yd."],
    [
      "distances: 500 yd\nsweep: { swimmer.con: 11..14 }",
      "the chance that all survive runs from 9.2% at swimmer.con 11 to 49.0% at swimmer.con 14.",
    ],
  ])("%j", async (rest, sentence) => {
    expect(await told(hex(TWO, rest), { party: true })).toEqual([sentence]);
  });
});

describe("the rescue's deadline", () => {
  test.each([
    [
      KNIGHT,
      "[3 min, 1 min, 120 s]",
      "120 s is soon enough (91.7% survive) but 3 min is too late (27.8% survive).",
    ],
    [KNIGHT, "[3 min, 1 h]", "even 3 min is too late (27.8% survive)."],
    [KNIGHT, "[30 s, 1 min, 2d6 min]", "even 1 min is soon enough (100% survive)."],
    [KNIGHT, "[never, 1 min]", "1 min is soon enough (100% survive) but going without is not safe (0% survive)."],
    [
      `${ANN}, ${KNIGHT}`,
      "[1 min, 3 min]",
      "1 min is soon enough but 3 min is too late for knight; even 3 min is soon enough for ann.",
    ],
  ])("%s, waiting %s", async (swimmers, waits, sentence) => {
    expect(await told(hex(swimmers, `plan: tread\nsweep: { rescueAfter: ${waits} }`))).toEqual([sentence]);
  });

  test("is for the furthest shore, and names the waits that it cannot rank", async () => {
    const [{ question, answers }] = headlinesOf(
      await exactly(hex(ANN, "distances: [500 yd, 50 yd]\nsweep: { rescueAfter: [1 min, 1 day, 2d6 min] }")),
    );
    expect([question, ...answers]).toEqual([
      expect.stringMatching(/furthest.*not 2d6 min/),
      expect.stringContaining("1 day is too late (60.0% survive)"),
    ]);
  });
});

describe("the better plan", () => {
  test.each([
    ["distances: 100 yd\nsweep: { plan: [steady, sprint] }", "the plan makes no difference."],
    [
      "distances: [100 yd, 500 yd]\nsweep: { plan: [steady, sprint] }",
      "sprint is better at 500 yd (100% survive with sprint, against 60.0% with steady); elsewhere the plan makes no difference.",
    ],
    [
      "distances: 100 yd\nsweep: { plan: [tread, steady, sprint] }",
      "steady and sprint tie for best (100% survive with steady, against 0% with tread).",
    ],
    ["sweep: { plan: [tread, steady] }", "steady is better (518 yd with steady, against 0 yd with tread)."],
  ])("%j", async (rest, sentence) => {
    expect(await told(hex(ANN, rest))).toEqual([sentence]);
  });

  test("is not picked from a sample that cannot tell", async () => {
    const scenario = await parseScenario(
      hex(ANN, "swims: 3\ndistances: 500 yd\nsweep: { plan: [steady, sprint] }"),
    );
    expect(answers(await answerTo(run, scenario, {}, lab(scenario, "sampled")))).toEqual([
      "the plans are too close to tell.",
    ]);
  });
});
