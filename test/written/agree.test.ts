import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playFor } from "../../src/engine/play/case.js";
import { SeededChance, stream } from "../../src/engine/play/chance.js";
import { Course } from "../../src/engine/play/course.js";
import { tasksFor } from "../../src/engine/tasks.js";
import { parseScenario } from "../../src/node/files/load.js";
import { survivalOf } from "../../src/results/figures.js";
import { unrunRules } from "../../src/results/unrun.js";
import { BUILT_IN } from "../../src/rulesets/index.js";
import { casesOf } from "../../src/scenario/cases.js";
import { scenarios } from "../arbitraries.js";
import { expectFairSample, playedPlainly, sampled, solved, widestGap } from "../engine/agreement.js";
import { swimCases } from "../helpers.js";
import { KINDS_OF_BOOK, programsOver } from "./programs.js";

const SETTINGS = { seed: 12, numRuns: 30, endOnFailure: true };
const BUDGET = 3e7;
const [SAMPLED, PLAIN] = [40_000, 3000];
const DISTANCES = [15, 70, 250];

const hinted = (swimCase) => playFor(swimCase, BUILT_IN);
const unhinted = (swimCase) => ({
  ...hinted(swimCase),
  forget: undefined,
  simplify: undefined,
  stoppedClock: undefined,
});

function expectAlike(one, other) {
  expect([...one.ranges.keys()].sort()).toEqual([...other.ranges.keys()].sort());
  for (const [ending, ranges] of one.ranges)
    expect(widestGap(ranges, 1, other.ranges.get(ending)), ending).toBeLessThan(1e-11);
  expect(widestGap(one.times, 1, other.times), "time").toBeLessThan(1e-11);
}

/** Plays swims as `trace` does, with each die rolled in turn and each rule's run told. */
function playedAloud(swimCase, swims, shore, hear = () => {}) {
  const course = new Course(swimCase, unhinted(swimCase), shore);
  const chance = Object.assign(new SeededChance(stream("aloud")), { ruleRan: hear });
  return Array.from({ length: swims }, () => {
    const swim = course.enter(chance);
    while (!swim.ending) course.step(swim, chance);
    return swim.ending;
  });
}

describe.each(KINDS_OF_BOOK)("random programs over %s", (kind) => {
  const forAny = (check, seed = SETTINGS.seed) =>
    fc.assert(
      fc.asyncProperty(programsOver(kind), async (source) => {
        const [named] = casesOf(
          await parseScenario({ ...source, distances: DISTANCES.map((yards) => `${yards} yd`) }),
        );
        const exact = solved(named.swimCase, hinted(named.swimCase), BUDGET);
        fc.pre(exact !== undefined);
        check(named.swimCase, exact, named);
      }),
      { ...SETTINGS, seed },
    );

  test("solver, sampler and plain player agree, with hints and without", () =>
    forAny((swimCase, exact) => {
      const plain = solved(swimCase, unhinted(swimCase), 4 * BUDGET);
      fc.pre(plain !== undefined);
      expectAlike(exact, plain);
      expectFairSample("the sampler", sampled(swimCase, hinted(swimCase), SAMPLED), SAMPLED, exact);
      expectFairSample("the unhinted sampler", sampled(swimCase, unhinted(swimCase), SAMPLED), SAMPLED, exact);
      expectFairSample("the plain player", playedPlainly(swimCase, unhinted(swimCase), PLAIN), PLAIN, exact);
    }));

  test("stopping at the shore, arriving and telling the dice change no share", () =>
    forAny((swimCase, exact) => {
      const sharesOf = (tally) =>
        survivalOf({ tally, swims: null }, DISTANCES).outcomes.map(({ reached, rescued, drowned }) => [
          reached,
          rescued,
          drowned,
        ]);
      const whole = sharesOf(exact);
      const near = (share) => expect.closeTo(share, 10);
      const short = { ...swimCase, toShore: true };
      expect(sharesOf(solved(short, hinted(short)))).toEqual(whole.map((shares) => shares.map(near)));

      const arrivals = tasksFor(BUILT_IN).arrivals({ swimCase, how: { budget: 20 * BUDGET } }, () => {});
      expect(arrivals.map(({ lost }) => 1 - lost)).toEqual(whole.map(([reached]) => near(reached)));

      const endings = playedAloud(swimCase, 1000, DISTANCES[1]);
      const reached = endings.filter((ending) => ending === "reached").length / endings.length;
      // Five standard errors, at their widest.
      expect(Math.abs(reached - whole[1][0])).toBeLessThan(0.08);
    }, SETTINGS.seed + 1));

  test("a rule is said never to run just when the solver finds that it cannot", () =>
    forAny((swimCase, _, named) => {
      const { program } = swimCase;
      const own = program.rules.filter(({ startsTrack }) => !startsTrack);
      const texts = named.ruleset.book.rules.map(({ written }) => JSON.stringify(written));
      fc.pre(new Set(texts).size === texts.length);
      const unrun = own.flatMap((rule, index) => {
        const rules = program.rules.map((one) =>
          one === rule ? { ...one, do: [{ does: "end", ending: "ran" }] } : one,
        );
        const cut = { ...swimCase, program: { ...program, rules } };
        const tally = solved(cut, unhinted(cut), 4 * BUDGET);
        fc.pre(tally !== undefined);
        return tally.ranges.has("ran") ? [] : `Rule ${index + 1} of random`;
      });
      expect(unrunRules([named], BUILT_IN)).toEqual(unrun);
    }, SETTINGS.seed + 2));
});

const IDLE_ADD_ONS = [
  {},
  { fields: { unused: "1d4" }, settings: { spare: "2d6" } },
  { set: { "check.modifier": "check.modifier + 0 * con" } },
  { rules: { do: "speedFactor *= 1, gain += 0, pace = pace" } },
  { rules: { every: "7 min", do: "str = str, con = con" } },
  { tracks: { n: { start: 0, max: 2 } }, rules: { at: "failed check", do: "if d6 = 1 then n += 1" } },
  {
    rules: [
      { while: "sunk and wind > 12", do: "surface" },
      { at: "rest", do: "con += 0" },
    ],
  },
];

test("an add-on that does nothing changes no figure", () =>
  fc.assert(
    fc.asyncProperty(scenarios, fc.constantFrom(...IDLE_ADD_ONS), async (source, addOn) => {
      const [rule] = source.rulesets;
      const rulesets = [rule, { name: "with it", extends: rule.name, with: [addOn] }];
      const [before, after] = (await swimCases({ ...source, rulesets })).map((one) =>
        solved(one, hinted(one), BUDGET),
      );
      fc.pre(!!before && !!after);
      expectAlike(before, after);
    }),
    { ...SETTINGS, numRuns: 80 },
  ));

test("someone who surfaces has a whole grace from then, with hints and without", async () => {
  const [swimCase] = await swimCases(`
    rulesets: { name: house, extends: 1e-style, with: [shedding-gear] }
    swimmers: { a: { str: 12, con: 4, metalArmour: 50% } }
    sea: { wind: storm }`);
  expectAlike(solved(swimCase, hinted(swimCase)), solved(swimCase, unhinted(swimCase)));
});

test("a rule that only a rare swim meets, after its grace, is not said never to run", async () => {
  const scenario = await parseScenario(`
    rulesets:
      name: house
      extends: 1e-style
      rules: [{ do: if chance(5%) then drown cramp }, { name: late, while: con < 12, do: gain += 1 ft }]
    swimmers: { a: { str: 12, con: 12 } }`);
  expect(unrunRules(casesOf(scenario), BUILT_IN)).toEqual([]);
});
