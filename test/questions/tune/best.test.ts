import { describe, expect, test } from "vitest";
import { parseScenario } from "../../../src/node/files/load.js";
import { render } from "../../../src/present/blocks.js";
import { terminal } from "../../../src/present/terminal.js";
import { tune } from "../../../src/questions/tune/index.js";
import { tuneCsv, tuneReport } from "../../../src/questions/tune/report.js";
import { answerTo, lab } from "../../helpers.js";

// Str and Con 12 need one check to reach 500 yd under hex-endurance: 60%, and 5 points more for each +1, up to 95%.
const ONE_CHECK = { rulesets: ["hex-endurance"], swimmers: { ann: { str: 12, con: 12 } }, distances: ["500 yd"] };

async function tuned(vary, target, changes = {}, method = "exact") {
  const scenario = await parseScenario({ ...ONE_CHECK, ...changes });
  const answer = await answerTo(tune, scenario, { vary, target }, lab(scenario, method));
  return {
    ...answer,
    best: answer.tuned.map(({ nearest }) => answer.values[nearest]),
    text: render(tuneReport(answer), terminal(1000)),
    rows: tuneCsv(answer).split("\r\n"),
  };
}

describe("max and min", () => {
  test.each([
    ["survival=max", "7"],
    ["survival=min", "-3"],
    ["drowned=Minimum", "7"],
    ["mean=max", "7"],
    ["time.mean=min", "-3"],
  ])("%s is at %s", async (target, value) => {
    expect((await tuned("check.modifier=-3..9", target)).best).toEqual([value]);
  });

  test("a bare key tries all that it offers, or what the scenario sweeps", async () => {
    const valuesOf = async (key, changes) => (await tuned(key, "survival=max", changes)).values;
    expect(await valuesOf("plan")).toEqual(["steady", "fast", "sprint", "burst", "tread"]);
    expect(await valuesOf("treadBeforeChecks")).toEqual(["false", "true"]);
    expect(await valuesOf("plan", { sweep: { plan: ["tread", "fast"] } })).toEqual(["tread", "fast"]);
    await expect(valuesOf("con")).rejects.toThrow("give its values");
  });

  test("picks the best plan for each sea", async () => {
    const changes = { rescueAfter: "30 min", distances: ["300 yd"], sweep: { "sea.current": ["0", "-3 kn"] } };
    const { best, text } = await tuned("plan=steady,tread", "survival=max", changes);
    expect(best).toEqual(["steady", "tread"]);
    expect(text).toMatch(/sea.current 0.* steady\n.*sea.current -3 kn.* tread\n/);
  });

  test("a ruleset called max is still one to match", async () => {
    const rulesets = ["hex-endurance", { name: "max", extends: "hex-endurance", set: { "check.modifier": 2 } }];
    expect((await tuned("check.modifier=0..9", "survival=max", { rulesets })).best).toEqual(["2"]);
  });

  test("a sample says which it cannot tell from the best", async () => {
    const { text } = await tuned("check.modifier=-9,6,7", "survival=max", { swims: 60 }, "sampled");
    expect(text).toMatch(/(cannot tell it from [67]\.|Of the 2 that tie)/);
  });
});

describe("ties", () => {
  test.each([
    ["check.modifier=0..9", "survival=95%", "It ties with 8 and 9."],
    ["check.modifier=0..9", "survival=99%", "It ties with 8 and 9."],
    ["check.modifier=0,2", "survival=65%", "It ties with 2."],
    ["check.modifier=0..40", "survival=95%", "It ties with 8 to 40."],
  ])("%s for %s: %s", async (vary, target, sentence) => {
    expect((await tuned(vary, target)).text).toContain(sentence);
  });
});

describe("several keys and a target", () => {
  test("of those that hit it, the smallest change comes first", async () => {
    const { best, rows } = await tuned(["check.modifier=0..9", "con=12..13"], "survival=75%");
    expect(best).toEqual(["3, 12"]);
    expect(rows.slice(0, 3)).toEqual([
      "ruleset,swimmer,at_distance,rules.check.modifier,swimmer.con,survival,target,nearest",
      "hex-endurance,ann,500 yd,3,12,0.75,0.75,true",
      "hex-endurance,ann,500 yd,2,13,0.75,0.75,false",
    ]);
  });

  test("the distance can be one of them, in either place", async () => {
    expect((await tuned(["distance=100 yd,500 yd", "check.modifier=0..5"], "survival=70%")).best).toEqual([
      "500 yd, 2",
    ]);
    expect((await tuned(["check.modifier=0..5", "distance=500 yd,100 yd"], "survival=70%")).best).toEqual([
      "2, 500 yd",
    ]);
  });
});
