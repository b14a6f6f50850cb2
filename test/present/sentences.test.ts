import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseScenario } from "../../src/node/files/load.js";
import { verdict, verdictsOf } from "../../src/present/verdict.js";
import { longLength, percent } from "../../src/present/words.js";
import { compare } from "../../src/questions/compare/index.js";
import { run } from "../../src/questions/run/index.js";
import { runSummary } from "../../src/questions/run/report.js";
import { sensitivity } from "../../src/questions/sensitivity/index.js";
import { sensitivityReport } from "../../src/questions/sensitivity/report.js";
import { tableCaption } from "../../src/questions/table/footnote.js";
import { table } from "../../src/questions/table/index.js";
import { rivalries } from "../arbitraries.js";
import { answerTo, exactly, lab } from "../helpers.js";

const AVERAGE = { swimmers: { a: { str: 12, con: 12 } } };
const hex = (name, set) => ({ name, extends: "hex-endurance", set });
const LATE = {
  ...AVERAGE,
  rulesets: [hex("old", {}), hex("new", { exhaustedRoundsRatio: 0, roundsPerPass: 100 })],
  distances: ["400 yd"],
};

async function ask(question, source, options, method) {
  const scenario = await parseScenario(source);
  return answerTo(question, scenario, options, { ...lab(scenario, method), ...(method && { budget: 1e7 }) });
}

async function verdictOn(source, method) {
  const comparison = await ask(compare, source, {}, method);
  return { ...comparison, text: verdict(comparison, comparison.pairings) };
}

describe("the verdict", () => {
  const numberIn = (text) => Number(text.replaceAll(",", ""));

  /** Survival under `new` less that under `old`, for each swimmer, worked out afresh at these distances. */
  async function gapsAt(source, yards) {
    const { pairings } = await ask(compare, { ...source, distances: yards.map((far) => `${far.toFixed(4)} yd`) });
    return pairings.map(({ differences }) => differences.map(({ difference }) => difference));
  }

  async function expectTrueOfSurvival(source, { text, pairings, distances }) {
    const asked = pairings.flatMap(({ differences }) => differences.map(({ difference }) => difference));
    const [, stands] = /^new (.*?) old/.exec(text);
    if (!stands.includes("kinder")) expect(asked.filter((gap) => gap > 1e-9)).toEqual([]);
    if (!stands.includes("deadlier")) expect(asked.filter((gap) => gap < -1e-9)).toEqual([]);
    if (/Survival [^.]* is the same/.test(text)) expect(asked.filter((gap) => Math.abs(gap) > 1e-9)).toEqual([]);

    for (const [index, { leads, base, other }] of pairings.entries()) {
      // Each lead is real, and as large as it is said to be.
      for (const { sign, widest } of leads.filter(({ widest }) => widest.from < widest.to)) {
        const [gap] = (await gapsAt(source, [Math.min(widest.from + 1, (widest.from + widest.to) / 2)]))[index];
        expect([Math.sign(gap), Math.abs(gap - widest.gap) < 0.005]).toEqual([sign, true]);
        expect(stands).toContain(sign > 0 ? "kinder" : "deadlier");
      }
      // No lead that holds for a tenth of the distance goes untold.
      const marks = [base, other].flatMap(({ range }) => [range.p5, range.p50, range.p95]).filter((far) => far > 1);
      for (const far of new Set(marks)) {
        const around = Array.from({ length: 21 }, (_, step) => far * (1 + step / 200));
        const gaps = (await gapsAt(source, around))[index];
        if (gaps.every((gap) => gap > 0.02)) expect(stands).toContain("kinder");
        if (gaps.every((gap) => gap < -0.02)) expect(stands).toContain("deadlier");
      }
    }
    expect(/cross/.test(text)).toBe(pairings.some(({ leads }) => leads.length > 1));

    const quoted =
      /Survival (?:until rescue )?(\w+)(?: most)?(?: at (.+?))?(?: for (\w+))?: (\S+) survive, against (\S+)\./g;
    for (const [, moves, distance, swimmer = "ann", ...shares] of text.matchAll(quoted)) {
      const { other, base } = pairings.length > 1 ? pairings.find((one) => one.swimmer === swimmer) : pairings[0];
      const [ours, theirs] = [other, base].map(
        ({ outcomes }) => outcomes[Math.max(0, distances.indexOf(distance))].survival,
      );
      expect(shares).toEqual([percent(ours), percent(theirs)]);
      expect(["differs", ours > theirs ? "rises" : "falls"]).toContain(moves);
    }
  }

  function expectTrueOfMedians({ text, pairings }) {
    expect(text).not.toMatch(/factor of 1\.( |$)| 1 times|NaN|Infinity|undefined/);
    for (const { swimmer, base, other } of pairings) {
      const [ours, theirs] = [other.range.p50, base.range.p50];
      const [factor, ahead] = ours > theirs ? [ours / theirs, "new"] : [theirs / ours, "old"];
      if (ours !== theirs) expect(text).not.toContain("just as far");
      if (!(factor > 1.01)) continue;
      expect(text).not.toMatch(
        ahead === "new" ? /is deadlier than old[^.]*: the median/ : /is kinder than old[^.]*: the median/,
      );
      if (pairings.length === 1) {
        expect(text).toContain(`gets ${longLength(ours, "yd")} against ${longLength(theirs, "yd")}`);
      } else if (Number.isFinite(factor)) {
        const [, least, most = least] = new RegExp(
          `([\\d.,]+)(?: to ([\\d.,]+))? times as far under ${ahead}`,
        ).exec(text);
        expect(factor).toBeGreaterThan(numberIn(least) * 0.99);
        expect(factor).toBeLessThan(numberIn(most) * 1.01);
      } else {
        expect(text).toMatch(new RegExp(`${swimmer}, the median is 0 yd|0 yd in 1 more case`));
      }
    }
  }

  test("is true of the figures, for any pair of rulesets", async () => {
    const property = fc.asyncProperty(rivalries, async (source) => {
      const answer = await verdictOn(source, "exact if affordable");
      fc.pre(answer.swims === null);
      expectTrueOfMedians(answer);
      await expectTrueOfSurvival(source, answer);
    });
    await fc.assert(property, { seed: 3, numRuns: 60, endOnFailure: true, examples: [[LATE]] });
  });

  test.each([
    [
      LATE,
      /cross between 424 yd and 518 yd: old leads short of that, by up to 40 points, and new beyond, by up to 38/,
    ],
    [
      { ...AVERAGE, rulesets: [hex("old", {}), hex("new", { "factors.wind3": 0.801 })], sea: { wind: 3 } },
      /^new gives much the same survival as old\. The median swimmer gets about as far\.$/,
    ],
    [
      { swimmers: { ...AVERAGE.swimmers, fighter: { str: 17, con: 15, wis: 9, encumbrance: "light" } } },
      /in 1 of the 2 cases\. For fighter, the median is 0 yd under hex-endurance against/,
    ],
    [
      {
        rulesets: [hex("old", {}), hex("new", { sprintPerStr: 1 })],
        swimmers: { weak: { str: 9, con: 12 }, strong: { str: 18, con: 12 } },
      },
      /It is kinder for strong\. It is deadlier for weak\./,
    ],
    [
      { swimmers: { a: { str: 12, con: 5 } }, rulesets: [hex("old", {}), hex("new", { "check.modifier": 2 })] },
      /^new is kinder than old: new leads by up to 10 points near \d+ yd\. The median swimmer gets just as far\.$/,
    ],
  ])("says who gains, and where: %#", async (source, wanted) => {
    expect((await verdictOn(source)).text).toMatch(wanted);
  });

  test("finds no lead in the noise of a sample", async () => {
    const twins = { ...AVERAGE, rulesets: [hex("old", {}), hex("new", { nightsRest: "6 h" })], swims: 200 };
    expect((await verdictOn(twins, "sampled")).text).toContain("cannot be told apart");
  });

  test("leaves no ruleset out", async () => {
    const rulesets = [0, 1, 2, 3, 4, 5].map((modifier) => hex(`plus ${modifier}`, { "check.modifier": modifier }));
    const answer = await exactly({ ...AVERAGE, rulesets }, { curves: true });
    expect(verdictsOf(answer, answer.cases).map((text) => text.split(" is kinder")[0])).toEqual(
      rulesets.slice(1).map(({ name }) => name),
    );
  });
});

describe("sensitivity", () => {
  const reportOn = async (source) => sensitivityReport(await ask(sensitivity, source));
  const rowFor = (blocks, change) =>
    blocks.flatMap(({ rows = [] }) => rows).find(([first]) => first.startsWith(change));

  test("flags a change that turns the verdict round, though it only levels survival", async () => {
    const knight = { swimmers: { a: { str: 12, con: 13, wis: 12, metalArmour: true } }, sea: { depth: "shallow" } };
    const [, { rows }] = await reportOn({ ...knight, distances: "100 yd" });
    expect(rows).toContainEqual(["canShedArmour false → true", "hex-endurance", "1e-style", "deadlier → kinder"]);
  });

  test("tries a setting that is idle only at its present value", async () => {
    const blocks = await reportOn({
      rulesets: { name: "house", extends: "1e-style", set: { strongCurrent: "1 kn" } },
      swimmers: { a: { con: 12, wis: 6, trained: false } },
      sea: { depth: "shallow" },
      rescueAfter: "1 h",
    });
    expect(rowFor(blocks, "strongCurrent 1 kn → 0").at(-1)).toBe("-70.0");
  });

  test("a change that moves only a tail has an effect", async () => {
    const blocks = await reportOn({
      rulesets: "1e-style",
      swimmers: { a: { con: 12 } },
      sea: { wind: { weights: { 0: 9, 6: 1 } } },
    });
    expect(rowFor(blocks, "seas.storm.fromWind 7 → 6")[2]).toMatch(/^same; p\d+ range -\d+%$/);
  });

  test("a row is of one swimmer", async () => {
    // The weak one's median moves most, but only the average one comes near the shore.
    const swimmers = { weak: { str: 3, con: 12 }, average: { str: 12, con: 12 } };
    const blocks = await reportOn({ rulesets: "hex-endurance", swimmers, distances: "500 yd" });
    const alone = await reportOn({
      rulesets: "hex-endurance",
      swimmers: { a: swimmers.average },
      distances: "500 yd",
    });
    const row = rowFor(blocks, "sprintPerStr 0.5 → 0.75");
    expect(row).toEqual([...rowFor(alone, "sprintPerStr 0.5 → 0.75").slice(0, -1), "500 yd, average"]);
  });
});

test("a setting that two rulesets share is an assumption of each", async () => {
  const caption = tableCaption(await ask(table, { ...AVERAGE, distances: "1 mi" }, { rows: "distance" }));
  expect(caption.match(/Assumed under \S+ check.highestFails/g)).toHaveLength(2);
});

test.each([[{}], [{ "swimmer.str": "9..14" }]])("run shows the stranded, with a sweep of %j", async (sweep) => {
  const merrow = { rulesets: "hex-endurance", swimmers: { a: { con: 12, gills: true } }, distances: "5 mi", sweep };
  expect(JSON.stringify(runSummary(await exactly(merrow)))).toContain("If no shore, stranded");
});

test.each([
  ["100 yd", 100, "±3.7 points"],
  ["100 yd", 1000, "±0.39 points"],
  ["50 mi", 10, "±28 points"],
])("the margin at %s from %i swims covers the interval", async (distances, swims, margin) => {
  const answer = await ask(run, { ...AVERAGE, rulesets: "hex-endurance", distances, swims }, {}, "sampled");
  expect(runSummary(answer).at(-1).text).toContain(margin);
});
