// A ruleset's hints, such as `forget` and `idleSettings`, only save work. A sample misses their slips, so these are exact.
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseScenario } from "../../src/node/files/load.js";
import { variationsOf } from "../../src/questions/sensitivity/variations.js";
import { measure } from "../../src/results/measure.js";
import { jobsOf } from "../../src/results/results.js";
import { scenarios, swimsPastTheGrace } from "../arbitraries.js";
import { runHere } from "../helpers.js";

const withoutHints = (ruleset) => ({
  ...ruleset,
  idleSettings: undefined,
  isIdleChange: undefined,
  rules: (settings) => ({
    ...ruleset.rules(settings),
    forget: undefined,
    simplify: undefined,
    stoppedClock: undefined,
  }),
});

/** The chance of each ending at each range, and of each time; undefined if the case is too large to be quick. */
async function chancesOf(job, ruleset) {
  const lab = { runner: runHere([ruleset]), method: "exact if affordable", budget: 1e7 };
  const [{ tally, swims }] = await measure([{ ...job, swims: 1 }], lab, (measurement) => measurement);
  const entries = [...tally.ranges, ["time", tally.times]].flatMap(([name, histogram]) =>
    Array.from({ length: histogram.length / 2 }, (_, at) => [
      `${name} ${histogram[2 * at]}`,
      histogram[2 * at + 1],
    ]),
  );
  return swims === null ? new Map(entries) : undefined;
}

function expectAlike(one, other, message) {
  const keys = [...new Set([...one.keys(), ...other.keys()])];
  expect(
    keys.filter((key) => Math.abs((one.get(key) ?? 0) - (other.get(key) ?? 0)) > 1e-12),
    message,
  ).toEqual([]);
}

const forAnyCase = (cases, { numRuns = 80, examples = [] }, check) =>
  fc.assert(
    fc.asyncProperty(cases, async (source) => {
      const scenario = await parseScenario(source);
      const [job] = jobsOf(scenario);
      const hinted = await chancesOf(job, job.ruleset.base);
      fc.pre(hinted !== undefined);
      await check(job, hinted, scenario.surroundings);
    }),
    { seed: 7, numRuns, endOnFailure: true, examples },
  );

/** Some begin the second leg within their grace and some after it, and are then alike. */
const leavingTheGraceBehind = {
  rulesets: "1e-style",
  swimmers: { a: { str: 9, con: "1d3+2" } },
  sea: { wind: "storm" },
  plan: [{ pace: "steady", to: "700 yd" }, { pace: "fast", to: "750 yd" }, "sprint"],
};

test.each([
  ["any swim", scenarios, {}],
  ["swims that outlast their grace", swimsPastTheGrace, { numRuns: 300, examples: [[leavingTheGraceBehind]] }],
])("forgetting, simplifying and stopping the clock change nothing in %s", (_, cases, settings) =>
  forAnyCase(cases, settings, async (job, hinted) => {
    const plain = await chancesOf(job, withoutHints(job.ruleset.base));
    fc.pre(plain !== undefined);
    expectAlike(hinted, plain);
  }),
);

const paddler = (strongCurrent) => [
  {
    rulesets: { name: "house", extends: "1e-style", set: { strongCurrent } },
    swimmers: { a: { con: 5, wis: 6, trained: false } },
    sea: { depth: "shallow" },
  },
];

const nearlyPassingAll = (name, con) => [
  {
    rulesets: { name: "house", extends: name, set: { "check.modifier": 15 } },
    swimmers: { a: { str: 3, con, wis: 3 } },
    sea: { wind: 3 },
    rescueAfter: "5 h",
  },
];
const EDGES = [
  paddler("1 kn"),
  paddler("0"),
  ...["1e-style", "hex-endurance"].flatMap((name) => [4, 5].map((con) => nearlyPassingAll(name, con))),
];

test("a change that is skipped as idle changes nothing", () =>
  forAnyCase(scenarios, { examples: EDGES }, async (job, before, surroundings) => {
    const { base } = job.ruleset;
    const hinted = variationsOf(job, surroundings);
    const all = variationsOf({ ...job, ruleset: { ...job.ruleset, base: withoutHints(base) } }, surroundings);
    for (const { swimCase, id } of all.filter((_, index) => hinted[index].swimCase === undefined)) {
      const after = await chancesOf({ ...job, swimCase }, base);
      fc.pre(after !== undefined);
      expectAlike(after, before, id);
    }
  }));
