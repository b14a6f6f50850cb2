import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { solve } from "../../src/engine/exact/solver.js";
import { EMPTY } from "../../src/engine/histogram.js";
import { stream } from "../../src/engine/play/chance.js";
import { Course } from "../../src/engine/play/course.js";
import { Counter } from "../../src/engine/sample/counter.js";
import { playPlainly, Sampler, WHOLE } from "../../src/engine/sample/sampler.js";
import { addTallies } from "../../src/engine/tally.js";
import { allRanges, figuresOf } from "../../src/results/figures.js";
import { BUILT_IN } from "../../src/rulesets/index.js";
import { playOf } from "../../src/rulesets/play.js";
import { scenarios } from "../arbitraries.js";
import { swimCases } from "../helpers.js";

const SETTINGS = { seed: 2027, numRuns: 80, endOnFailure: true };
const PLAIN_SWIMS = 10_000;
const SAMPLED_SWIMS = 200_000;

/** The widest gap between two cumulative distributions, the first counted in `swims`. */
function widestGap(counted, swims, exact) {
  const steps = new Map();
  for (const [histogram, scale] of [
    [counted, 1 / swims],
    [exact, -1],
  ]) {
    for (let at = 0; at < histogram.length; at += 2)
      steps.set(histogram[at], (steps.get(histogram[at]) ?? 0) + histogram[at + 1] * scale);
  }
  let [gap, widest] = [0, 0];
  for (const [, step] of [...steps].sort(([a], [b]) => a - b)) {
    gap += step;
    widest = Math.max(widest, Math.abs(gap));
  }
  return widest;
}

/** By the Dvoretzky-Kiefer-Wolfowitz bound, a fair sample passes all but once in a million. */
function expectFairSample(method, tally, swims, exact) {
  const allowed = Math.sqrt(Math.log(2 / 1e-6) / (2 * swims));
  const pairs = [
    ["range", allRanges(tally), allRanges(exact)],
    ["time", tally.times, exact.times],
    ...[...tally.ranges.keys(), ...exact.ranges.keys()].map((ending) => [
      ending,
      tally.ranges.get(ending) ?? EMPTY,
      exact.ranges.get(ending) ?? EMPTY,
    ]),
  ];
  for (const [what, counted, chances] of pairs)
    expect(widestGap(counted, swims, chances), `${method} is biased in ${what}`).toBeLessThan(allowed);
}

const courseOf = (swimCase, ruleset) => new Course(swimCase, playOf(ruleset, swimCase.settings));
const honestly = (ruleset) => ruleset;

function agreement({ inSampler = honestly, inPlainPlayer = honestly, plainSwims = PLAIN_SWIMS } = {}) {
  return fc.asyncProperty(scenarios, async (scenario) => {
    const [swimCase] = await swimCases(scenario);
    const ruleset = BUILT_IN.find(({ name }) => name === swimCase.rules);
    const exact = solve(courseOf(swimCase, ruleset), 4e8);
    fc.pre(exact !== undefined);

    const sampler = new Sampler(courseOf(swimCase, inSampler(ruleset)), SAMPLED_SWIMS, "agree");
    expectFairSample("the sampler", sampler.swim(sampler.deal(WHOLE), WHOLE), SAMPLED_SWIMS, exact);

    // A bias of one point needs 200,000 swims to show; short swims can afford them.
    const { time } = figuresOf({ tally: exact, swims: null }, []);
    const swims = (time.mean * 60) / ruleset.roundSeconds < 60 ? SAMPLED_SWIMS : plainSwims;
    const counter = new Counter([]);
    playPlainly(courseOf(swimCase, inPlainPlayer(ruleset)), swims, stream("plain"), counter);
    expectFairSample("the plain player", counter.total(), swims, exact);

    expect(exact.times.reduce((sum, number, at) => (at % 2 ? sum + number : sum), 0)).toBeCloseTo(1, 10);
    const { outcomes } = figuresOf({ tally: exact, swims: null }, [0, 10, 90, 300, 700, 1760, 20_000]);
    for (const [index, { survival, reached, rescued, stranded, drowned, causes }] of outcomes.entries()) {
      expect(reached + rescued + stranded + drowned).toBeCloseTo(1, 10);
      expect(causes.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(drowned, 10);
      expect(survival).toBeLessThanOrEqual((outcomes[index - 1]?.survival ?? 1) + 1e-12);
    }
  });
}

test("plain player, sampler and solver agree on random scenarios and house rules", () =>
  fc.assert(agreement(), SETTINGS));

/** Every check passes one point of probability more often than it should. */
const withPlantedBias = (ruleset) => ({
  ...ruleset,
  rules(settings) {
    const die = settings["check.dice"];
    const cumulative = die.cumulative.map((chance) => Math.min(chance + 0.01, 0.999));
    return ruleset.rules({ ...settings, "check.dice": { ...die, cumulative } });
  },
});

test.each([
  ["the sampler", { inSampler: withPlantedBias }],
  ["the plain player", { inPlainPlayer: withPlantedBias }],
])("that catches a bias of one point planted in %s", async (method, planted) => {
  const { failed, errorInstance } = await fc.check(agreement(planted), SETTINGS);
  expect(failed).toBe(true);
  expect(errorInstance.message).toContain(`${method} is biased`);
});

const HEAD_CURRENT =
  "rulesets: 1e-style\nswimmers: { a: { con: 1d4+2 } }\nsea: { wind: { weights: { rough: 1, storm: 2 } }, current: -0.1 kn }";

test("small samples, in which many swims leave the rows and are played on, are fair too", async () => {
  const course = courseOf((await swimCases(HEAD_CURRENT))[0], BUILT_IN[0]);
  const tallies = Array.from({ length: 1000 }, (_, seed) => {
    const sampler = new Sampler(course, 60, String(seed));
    return sampler.swim(sampler.deal(WHOLE), WHOLE);
  });
  expectFairSample("the sampler", tallies.reduce(addTallies), 60_000, solve(course));
});

test("a case that is only just within the budget, and so solved in parts, has the same answer", async () => {
  const course = courseOf((await swimCases(HEAD_CURRENT))[0], BUILT_IN[0]);
  let budget = 1e5;
  while (!solve(course, budget)) budget *= 1.3;
  const step = vi.spyOn(course, "step");
  const whole = solve(course);
  const stepsForWhole = step.mock.calls.length;
  const inParts = solve(course, budget);
  // The try that did not fit shows as extra steps.
  expect(step.mock.calls.length - stepsForWhole).toBeGreaterThan(stepsForWhole);
  expect(widestGap(allRanges(inParts), 1, allRanges(whole))).toBeLessThan(1e-12);
  expect(widestGap(inParts.times, 1, whole.times)).toBeLessThan(1e-12);
});
