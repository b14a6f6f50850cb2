import { describe, expect, test } from "vitest";
import { parseScenario } from "../../../src/node/files/load.js";
import { prepareCheck } from "../../../src/questions/check/answer.js";
import { compare } from "../../../src/questions/compare/index.js";
import { compareReport } from "../../../src/questions/compare/report.js";
import { runSummary } from "../../../src/questions/run/report.js";
import { tune } from "../../../src/questions/tune/index.js";
import { override } from "../../../src/scenario/overrides.js";
import { answerTo, exactly, lab, refusal } from "../../helpers.js";

// In a calm both swim well, and in a storm neither does, so their fates are far from independent.
const PARTY = {
  rulesets: "hex-endurance",
  swimmers: { a: { str: 12, con: 11, wis: 10 }, b: { str: 10, con: 12, wis: 14 } },
  sea: { wind: { weights: { calm: 2, storm: 1 } } },
  distances: ["100 yd", "400 yd"],
};
const [, truth] = (await exactly(PARTY, { party: true })).party;
const at400 = (bounds) => ({ ...PARTY, expect: [{ distance: "400 yd", ...bounds }] });

async function checked(source, flags = {}, where = {}) {
  const whole = await parseScenario(source);
  const check = prepareCheck({ whole, played: override(whole, flags), baseline: undefined }, 1, false);
  return check({ ...lab(whole, flags.swims ? "sampled" : "exact if affordable"), ...where });
}

describe("a bound on the party", () => {
  test.each([
    ["all_survive", "allSurvive"],
    ["allSurvive", "allSurvive"],
    ["None survive", "noneSurvive"],
    ["expected-lost", "expectedLost"],
  ])("holds %s to the figure that run gives", async (key, figure) => {
    const value = truth[figure];
    const near = (step) => (value + step).toFixed(6);
    expect((await checked(at400({ [key]: { min: near(-1e-4), max: near(1e-4) } }))).passed).toBe(true);
    const { breaches } = await checked(at400({ [key]: { min: near(1e-4) } }));
    expect(breaches).toMatchObject([{ swimmer: "the party", distance: 400, value, figure: { name: figure } }]);
  });

  test("is of everyone, whoever --swimmer leaves out, and follows --set", async () => {
    const source = at400({ all_survive: { min: "99%" } });
    expect((await checked(source, { swimmer: ["a"] })).breaches[0].value).toBe(truth.allSurvive);
    const [, weaker] = (await exactly(PARTY, { party: true, set: ["con=9"] })).party;
    expect((await checked(source, { swimmer: ["a"], set: ["con=9"] })).breaches[0].value).toBe(weaker.allSurvive);
  });

  test("is neither broken nor passed by a sample's luck", async () => {
    const onTheLine = { min: truth.allSurvive.toFixed(9) };
    for (const seed of Array(20).keys()) {
      const { breaches } = await checked(at400({ all_survive: onTheLine }), { swims: 300, seed });
      expect(breaches).toMatchObject([{ swimsToSettle: Infinity, solvable: true }]);
    }
  });

  test("is settled by the sample that it asks for", async () => {
    const source = at400({ expected_lost: { max: (truth.expectedLost + 0.1).toFixed(3) } });
    const [{ swimsToSettle }] = (await checked(source, { swims: 50 })).breaches;
    expect((await checked(source, { swims: swimsToSettle })).passed).toBe(true);
  });

  test("is sampled, not skipped, past the solver's budget", async () => {
    const verdict = await checked({ ...at400({ all_survive: { min: "99%" } }), swims: 2000 }, {}, { budget: 1 });
    expect(verdict.breaches).toMatchObject([{ swims: 2000, value: expect.closeTo(truth.allSurvive, 1) }]);
    expect(verdict.breaches[0].swimsToSettle).toBeUndefined();
  });

  test.each([
    [{ swimmer: "a", all_survive: { min: "5%" } }, "with no `swimmer`"],
    [{ expected_lost: { max: "25%" } }, "a number of swimmers"],
  ])("refuses %j", async (bounds, message) => {
    expect(await refusal(at400(bounds))).toContain(message);
  });

  test.each(["rules.check.modifier=0..6", "con=11..17"])("is a goal that %s is fitted to", async (vary) => {
    const source = at400({ all_survive: { min: (truth.allSurvive + 0.03).toFixed(3) } });
    const fit = await answerTo(tune, await parseScenario(source), { vary: [vary] });
    expect([fit.met, fit.now[0].ruling]).toEqual([true, "broken"]);
    for (const { values, standings } of fit.candidates) {
      const { party } = await exactly(PARTY, { party: true, set: [`${fit.keys[0]}=${values[0]}`] });
      expect(standings[0].value).toBeCloseTo(party[1].allSurvive, 9);
    }
    expect((await checked({ ...source, ...fit.toPaste })).passed).toBe(true);
  });
});

test.each([
  ["all_survive=max", "allSurvive", Math.max],
  ["expected_lost=min", "expectedLost", Math.min],
])("tune finds the plan for %s", async (target, figure, extreme) => {
  const source = {
    ...PARTY,
    plans: { dash: [{ pace: "sprint", for: "2 min" }, "steady"] },
    sweep: { plan: ["steady", "dash"] },
  };
  const { party } = await exactly(source, { party: true });
  const { tuned } = await answerTo(tune, await parseScenario(source), { vary: ["plan"], target });
  const figures = [party[1][figure], party[3][figure]];
  expect(tuned[1]).toMatchObject({
    swimmer: "the party",
    figures,
    goal: extreme(...figures),
    toPaste: { plan: "dash" },
  });
});

test("compare gives run's party, and both give each swimmer a row of one table", async () => {
  const source = { ...PARTY, rulesets: ["1e-style", "hex-endurance"] };
  const run = await exactly(source, { party: true });
  const comparison = await answerTo(compare, await parseScenario(source), { party: true });
  expect(comparison.party).toEqual(run.party);
  for (const blocks of [runSummary(run), compareReport(comparison)]) {
    const [swimmers, together, ...others] = blocks.filter((block) => "rows" in block);
    expect(swimmers.rows.map(([name]) => name)).toEqual(["a", "b"]);
    expect([together.title, others]).toEqual(["The party together, in one sea", []]);
  }
});
