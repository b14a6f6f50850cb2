// A plug-in gives the right answer or a refusal.
import { existsSync, readFileSync } from "node:fs";
import { InputError, parseScenario, run, trace } from "swimlab";
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../src/node/files/load.js";
import { runResultOf } from "../../src/questions/run/answer.js";
import { guarded } from "../../src/rulesets/guard/index.js";
import { exactly, ROOT, reference, runHere, workspace } from "../helpers.js";

const source = (members, { top = "", closure = "" } = {}) => `
import { defineRuleset, die, drowns, goesUnder, kind, setting } from "swimlab";
const d20 = die("1d20");
${top}
export default defineRuleset({
  name: "mine", summary: "", roundSeconds: 60,
  settings: { target: setting(kind.whole(1, 20), "10", "stated", "") },
  rules(settings) {
    ${closure}
    return {
      ...{
        enter: (swimmer) => ({ con: swimmer.con }),
        round: (self, pace, sea, dice) => (dice.atMost("Con", d20, self.con) ? 10 : drowns("cold")),
      },
      ${members}
    };
  },
});`;

const SCENARIO = {
  rulesets: "mine",
  swimmers: { a: { con: "1d2+9" } },
  sea: { wind: 4 },
  plan: [{ pace: "steady", to: "10 yd" }, { rest: "1 h" }, { pace: "steady" }],
  distances: "20 yd",
};
const RIGHT = (0.5 ** 2 + 0.55 ** 2) / 2;

const plugin = (text) => ({ plugin: [workspace({ "mine.js": text }).path("mine.js")] });
const survival = async (text) => (await exactly(SCENARIO, plugin(text))).cases[0].outcomes[0].survival;
const round = (body) => `round(self, pace, sea, dice) { ${body} },`;
const TWO_RESULTS = /gave two results/;

test.each([
  [round("return Math.random() < 0.5 ? 10 : drowns('cold')"), /Math\.random/],
  [round("return random() * 10"), /Math\.random/, { top: "const { random } = Math;" }],
  ["", /Math\.random/, { top: "const luck = Math.random(); console.log(luck);" }],
  ["", /imports node:crypto/, { top: 'import "node:crypto";' }],
  [round("return globalThis.Math.random()"), TWO_RESULTS],
  [round("return Date.now() % 2"), /clock/],
  [round("return new Date().getHours()"), /clock/],
  [round("return ++n > 1000 ? drowns('cold') : 10"), TWO_RESULTS, { closure: "let n = 0;" }],
  [round("return ++n > 1000 ? drowns('cold') : 10"), TWO_RESULTS, { top: "let n = 0;" }],
  [
    round("if (!dice.atMost('Con', d20, 19)) n++; return n > 5 ? drowns('cold') : 10"),
    TWO_RESULTS,
    { top: "let n = 0;" },
  ],
  [
    `enter(swimmer) { con = swimmer.con; return {}; }, ${round("return dice.atMost('Con', d20, con) ? 10 : drowns('cold')")}`,
    TWO_RESULTS,
    { top: "let con;" },
  ],
  [
    round("seen.set(self, (seen.get(self) ?? 0) + 1); return seen.get(self) > 99 ? drowns('cold') : 10"),
    TWO_RESULTS,
    { top: "const seen = new WeakMap();" },
  ],
  [round("return dice.atMost('Con', d20, settings.target--) ? 10 : drowns('cold')"), TWO_RESULTS],
  [round("sea.wind++; return 10"), /wind/],
  [round("return dice.atMost('Con', d20, sea.cold + 1) ? 10 : drowns('cold')"), /`cold` of the sea/],
  [round("return settings.taget"), /`taget` of the settings/],
  ["enter: (swimmer) => ({ con: swimmer.dex > 3 }),", /`dex` of the swimmer/],
  [round("return dice.atLeast('Con', d20, self.dex) ? 10 : 0"), /target of `Con` is undefined/],
  [round("return dice.roll('Con', '1d6')"), /die\("1d20"\)/],
  [round("self.con += self.dex; return 10"), /`con` in the condition is NaN/],
  [round("self.tired = true; return 10"), /`tired` is in some conditions/],
  ["enter: ({ con }) => (con > 10 ? { con, a: 1 } : { con, b: 1 }),", /is in some conditions/],
  ["enter() {},", /return the condition/],
  [round(""), /return the yards/],
  [round("return drowns('rescued')"), /cannot be a cause/],
  [round("return drowns('')"), /cannot be a cause/],
  ["enter: () => drowns('Stranded'),", /cannot be a cause/],
  [round("return goesUnder('cold')"), /breath/],
  [round("return goesUnder('cold', -1)"), /breath/],
  ["rest: () => drowns('cold'),", /sink in a rest/],
  ["forget: () => (self) => { self.con = 10; },", /`forget` erases `con`/],
  [
    `simplify: (sea) => ({ ...sea, wind: 0 }), ${round("return dice.atMost('Con', d20, 9 - sea.wind) ? 10 : drowns('cold')")}`,
    /`simplify` changes the sea's `wind`/,
  ],
])("refuses %s", async (members, reason, outside) => {
  const error = await survival(source(members, outside)).catch((thrown) => thrown);
  expect(error.name).toBe("InputError");
  expect(error.message).toMatch(/^--plugin: .*mine\.js: [^\n]+$/);
  expect(error.message).toMatch(reason);
});

test.each([
  ["enter: ({ con }) => (con > 10 ? { con, other: 1 } : { other: 1, con }),"],
  [
    "enter: ({ con }) => ({ con, other: 1 }), rest(self) { const { con } = self; delete self.con; self.con = con; },",
  ],
  ["enter: ({ con }) => Object.assign(shared, { con }),", { top: "const shared = {};" }],
  ["enter: ({ con }) => ({ con: (cache[con] ??= con) }),", { top: "const cache = {};" }],
  ["enter: (swimmer) => ({ con: swimmer.con + settings.target - 11 }),", { closure: "settings.target++;" }],
  [
    "enter: ({ con }) => ({ con, idle: con }), forget: () => (self) => { self.idle = 0; }, simplify: (sea) => ({ ...sea, wind: 0 }),",
  ],
  [
    "",
    {
      top: 'import { statSync } from "node:fs"; statSync(new URL("mine.js", import.meta.url)); await new Date(0);',
    },
  ],
])("gives the right answer for %s", async (members, outside) => {
  expect(await survival(source(members, outside))).toBeCloseTo(RIGHT, 12);
});

test.each([
  ["roundSeconds: 60", "roundSeconds: Infinity", /a number as `roundSeconds`/],
  ['"stated"', '"guessed"', /`target` of mine one of these standings/],
])("refuses a ruleset whose %s is %s", async (good, bad, reason) => {
  await expect(survival(source("").replace(good, bad))).rejects.toThrow(reason);
});

test("a refusal is an InputError from the workers and from a trace", async () => {
  const scenario = await parseScenario(SCENARIO, plugin(source(round("return Math.random()"))));
  await expect(run(scenario)).rejects.toBeInstanceOf(InputError);
  expect(() => trace(scenario)).toThrow(InputError);
});

test("the command refuses in one line, and writes nothing", () => {
  const { swimlab, path } = workspace({
    "s.json": JSON.stringify(SCENARIO),
    "mine.js": source(round("return drowns('rescued')")),
  });
  expect(swimlab("run", "s.json", "--plugin", "mine.js")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^.*mine\.js.*\n$/),
  });
  expect(existsSync(path("reports"))).toBe(false);
});

test.each([
  ["no project", {}],
  ["a CommonJS project", { "package.json": '{ "type": "commonjs" }' }],
  ["a project of no type", { "package.json": "{}" }],
  [
    "CommonJS",
    {
      "mine.js": source("")
        .replace(/import (.*) from "swimlab"/, 'const $1 = require("swimlab")')
        .replace("export default", "module.exports ="),
    },
  ],
])("a plug-in loads in %s", (_, files) => {
  const { swimlab, csv } = workspace({ "s.json": JSON.stringify(SCENARIO), "mine.js": source(""), ...files });
  expect(swimlab("run", "s.json", "--exact", "--plugin", "mine.js", "--out", "out")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^Wrote/),
  });
  expect(Number(csv("out/survival.csv")[0].survival)).toBeCloseTo(RIGHT, 5);
});

describe("srd-5e", () => {
  const swim = async (more) =>
    (
      await exactly(
        { rulesets: "srd-5e", swimmers: { a: { con: 10 } }, distances: "1 mi", ...more },
        { plugin: [`${ROOT}scenarios/plugins/srd-5e.js`] },
      )
    ).cases[0];

  test.each(["fast", "sprint", "burst"])("dashes at %s", async (pace) => {
    expect((await swim({ plan: [{ pace }] })).range.mean).toBeCloseTo(2 * (await swim({})).range.mean, 3);
  });

  // Every save fails, so the hours go at 3,000 yd, 2,500 yd and so on: 10,500 yd with no rest.
  test.each([
    ["7 h", 10_500],
    ["8 h", 3000 + 2500 + 1000 + 2500 + 2000 + 1500 + 1000 + 500],
    ["32 h", 3000 + 2500 + 1000 + 10_500],
  ])("after a rest of %s, goes %i yd in all", async (rest, yards) => {
    const { range } = await swim({
      rulesets: [{ name: "hard", extends: "srd-5e", set: { difficulty: 40 } }],
      plan: [{ pace: "steady", for: "150 min" }, { rest }, { pace: "steady" }],
    });
    expect(range.mean).toBeCloseTo(yards, 1);
  });
});

test("the workbench and the bundle carry their libraries' notices", () => {
  const { swimlab, read } = workspace({ "s.yaml": "swimmers: { a: { con: 10 } }\ndistances: 1 mi" });
  expect(swimlab("explore", "s.yaml").status).toBe(0);
  for (const text of [read("reports/s/explore.html"), readFileSync(`${ROOT}dist/BUNDLED-LICENCES.txt`, "utf8")]) {
    expect(text).toMatch(/seedrandom\s+Copyright \d+ David Bau\.\s+Permission is hereby granted/);
    expect(text).toMatch(/d3-scale\s+Copyright .* Mike Bostock/);
    expect(text).toMatch(/internmap\s+Copyright/);
  }
});

test.each(["overboard", "corners", "island-hopping", "shipwreck"])(
  "the guard passes the built-in rulesets on %s, and changes no figure",
  async (name) => {
    const file = existsSync(reference(name)) ? reference(name) : `${ROOT}scenarios/${name}.yaml`;
    const scenario = await loadScenario(file);
    const { rulesets } = scenario.surroundings;
    const under = (played) => runResultOf(scenario, {}, { runner: runHere(played), method: "exact" });
    const figures = async (played) =>
      (await under(played)).cases.flatMap(({ range, time, outcomes }) => [
        range.mean,
        time.mean,
        ...outcomes.map((at) => at.survival),
      ]);
    const expected = (await figures(rulesets)).map((figure) => expect.closeTo(figure, 6));
    expect(await figures(rulesets.map((ruleset) => guarded(ruleset, expect.unreachable)))).toEqual(expected);
  },
);
