import fc from "fast-check";
import { expect, test } from "vitest";
import { playFor } from "../../src/engine/play/case.js";
import { addTallies } from "../../src/engine/tally.js";
import { figuresOf, survivalOf } from "../../src/results/figures.js";
import { BUILT_IN } from "../../src/rulesets/index.js";
import { playOf } from "../../src/rulesets/play.js";
import { scenarios } from "../arbitraries.js";
import { swimCases } from "../helpers.js";
import { expectFairSample, playedPlainly, sampled, solved } from "./agreement.js";

const SETTINGS = { seed: 2027, numRuns: 80, endOnFailure: true };
const PLAIN_SWIMS = 10_000;
const SAMPLED_SWIMS = 200_000;
const BUDGET = 6e7;
const DISTANCES = [0, 10, 90, 300, 700, 1760, 20_000];

const honestly = (ruleset) => ruleset;
const playing = (swimCase, amend = honestly) =>
  playOf(amend(BUILT_IN.find(({ name }) => name === swimCase.rules)), swimCase.settings);

function agreement({ inSampler, inPlainPlayer } = {}) {
  return fc.asyncProperty(scenarios, async (scenario) => {
    const [swimCase] = await swimCases(scenario);
    const play = playing(swimCase);
    const exact = solved(swimCase, play, BUDGET);
    fc.pre(exact !== undefined);

    expectFairSample(
      "the sampler",
      sampled(swimCase, playing(swimCase, inSampler), SAMPLED_SWIMS),
      SAMPLED_SWIMS,
      exact,
    );

    // A bias of one point needs 200,000 swims to show; short swims can afford them.
    const { time } = figuresOf({ tally: exact, swims: null }, []);
    const swims = (time.mean * 60) / play.roundSeconds < 60 ? SAMPLED_SWIMS : PLAIN_SWIMS;
    expectFairSample(
      "the plain player",
      playedPlainly(swimCase, playing(swimCase, inPlainPlayer), swims),
      swims,
      exact,
    );

    expect(exact.times.reduce((sum, number, at) => (at % 2 ? sum + number : sum), 0)).toBeCloseTo(1, 10);
    const { outcomes } = figuresOf({ tally: exact, swims: null }, DISTANCES);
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

test("stopping at the shore changes no share, solved or sampled", () => {
  const sharesOf = (tally, distances) =>
    survivalOf({ tally, swims: null }, distances).outcomes.flatMap(({ reached, rescued, stranded, drowned }) => [
      reached,
      rescued,
      stranded,
      drowned,
    ]);
  const property = fc.asyncProperty(scenarios, fc.shuffledSubarray(DISTANCES), async (scenario, distances) => {
    const whole = { ...(await swimCases(scenario))[0], distances };
    const [play, short] = [playing(whole), { ...whole, toShore: true }];
    const exact = solved(whole, play, BUDGET);
    fc.pre(exact !== undefined);
    const near = (digits) => sharesOf(exact, distances).map((share) => expect.closeTo(share, digits));
    expect(sharesOf(solved(short, play), distances)).toEqual(near(11));
    expect(sharesOf(sampled(short, play, SAMPLED_SWIMS), distances)).toEqual(near(2));
  });
  return fc.assert(property, SETTINGS);
});

test.each([
  ["are played one by one", 60, 1000],
  ["leave the first row for rows of their own", 6000, 30],
])("small samples, in which many swims %s, are fair too", async (_, swims, samples) => {
  const [swimCase] = await swimCases(
    "rulesets: 1e-style\nswimmers: { a: { con: 1d4+2 } }\nsea: { wind: { weights: { rough: 1, storm: 2 } }, current: -0.1 kn }",
  );
  const play = playing(swimCase);
  const tallies = Array.from({ length: samples }, (_, seed) => sampled(swimCase, play, swims, String(seed)));
  expectFairSample("the sampler", addTallies(tallies), swims * samples, solved(swimCase, play));
});

test.each([
  ["until they drown", ""],
  ["until a rescue", "rescueAfter: 1d3+9 h"],
  ["against a current", "sea: { current: -0.05 kn }\n    rescueAfter: 4 h"],
  ["across a change of sea", "sea: { changes: [{ after: 200 min, current: 0.1 kn }] }\n    rescueAfter: 8 h"],
  ["on the way to a rest", "plan: [{ pace: steady, to: 700 yd }, { rest: 1 h }, steady]\n    rescueAfter: 9 h"],
])("swims that come back to the same few nodes for hundreds of rounds, %s, are sampled fairly", async (_, more) => {
  const [swimCase] = await swimCases(`
    rulesets:
      - name: bobbing
        round: 1 min
        tracks: { under: 0 }
        rules:
          - do:
              - if d20 > 6 then gain = 10 ft, under = 0 else under += 1
              - if under = 5 then drown sunk
    swimmers: { a: }
    ${more}`);
  const [play, swims] = [playFor(swimCase, BUILT_IN), 1_000_000];
  expectFairSample("the sampler", sampled(swimCase, play, swims), swims, solved(swimCase, play));
});

test.each([
  [10_000_000, false],
  [10_000_000, true],
  [30_000, false],
  [30_000, true],
])(
  "%d swims that roll in every round, and so leave the first row at any point, are fair (to the shore: %s)",
  async (swims, toShore) => {
    const [whole] = await swimCases(
      "rulesets: 1e-style\nswimmers: { a: { str: 2d6+6, con: 1d3+8 } }\nsea: { wind: rough }\nplan: burst\ndistances: [20 mi, 40 mi]",
    );
    const swimCase = { ...whole, toShore };
    expectFairSample(
      "the sampler",
      sampled(swimCase, playing(swimCase), swims),
      swims,
      solved(swimCase, playing(swimCase)),
    );
  },
);

test.each([20, 100, 256])(
  "a fault in `forget`, %d quiet rounds into a swim, is reported as itself",
  async (rounds) => {
    const [swimCase] = await swimCases("rulesets: 1e-style\nswimmers: { a: { str: 9, con: 9 } }");
    const faulty = (ruleset) => ({
      ...ruleset,
      rules: (settings) => ({
        ...ruleset.rules(settings),
        forget: () => (self) => {
          if (self.waterClock > rounds) throw new Error("forget failed");
        },
      }),
    });
    expect(() => solved(swimCase, playing(swimCase, faulty))).toThrow("forget failed");
  },
);

test("how many swims start each way is left to chance, as it is when each is drawn on its own", async () => {
  const [swimCase] = await swimCases("rulesets: hex-endurance\nswimmers: { a: { str: 9, con: 9, trained: 50% } }");
  const swims = 250_000;
  const squares = Array.from({ length: 60 }, (_, seed) => {
    const sunk = sampled(swimCase, playing(swimCase), swims, String(seed)).ranges.get("non-swimmer")[1];
    return (sunk - swims / 2) ** 2 / (swims / 4);
  });
  // Chi-squared with 60 degrees of freedom lies between these 999 times in 1,000.
  const sum = squares.reduce((total, square) => total + square);
  expect([sum > 30.3, sum < 102.7]).toEqual([true, true]);
});
