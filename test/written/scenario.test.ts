import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { jsonSchema, loadScenario, parseScenario } from "../../src/node/files/load.js";
import { trace } from "../../src/questions/trace/index.js";
import { traceReport } from "../../src/questions/trace/report.js";
import { casesOf } from "../../src/scenario/cases.js";
import { documentOf } from "../../src/scenario/document.js";
import { checked } from "../../src/scenario/settings.js";
import { answerTo, exactly, ROOT, reference, refusal, swimCases, workspace } from "../helpers.js";
import { scenarioOf } from "./books.js";

const REFERENCES = ["cold-water", "dice-pools", "falling-in", "margin", "river", "timers"].map((name) =>
  reference(`written/${name}`),
);
const ONE_ROUND = { rescueAfter: "1 min" };
const rangesOf = async (source, options) =>
  (await exactly(source, options)).cases.map(({ range }) => Number(range.mean.toFixed(9)));

describe("settings", () => {
  const stacked = {
    extends: "1e-style",
    with: [
      { set: { yardsPerMove: "yardsPerMove + 100" } },
      { set: { yardsPerMove: 2 } },
      { set: { yardsPerMove: "yardsPerMove * 3" } },
    ],
    set: { yardsPerMove: "yardsPerMove + 1" },
  };

  test("add-ons stack, and a sweep or --set replaces only the value under them", async () => {
    expect(await rangesOf(scenarioOf(stacked, ONE_ROUND))).toEqual([12 * 7]);
    expect(
      await rangesOf(scenarioOf(stacked, { ...ONE_ROUND, sweep: { "rules.yardsPerMove": "3..4 step 1" } })),
    ).toEqual([120, 156]);
    expect(await rangesOf(scenarioOf(stacked, ONE_ROUND), { set: ["yardsPerMove=con / 2"] })).toEqual([12 * 19]);
  });

  test.each([
    ["-drag", 24],
    ["24/con", 24],
    ["con/6", 24],
    ["rules.yardsPerMove-3", 24],
    ["2 rounds / 1 min", 24],
  ])("one of the base's takes the formula %s", async (yardsPerMove, range) =>
    expect(
      await rangesOf(scenarioOf({ extends: "1e-style", settings: { drag: -2 }, set: { yardsPerMove } }, ONE_ROUND)),
    ).toEqual([range]),
  );

  test("a new one takes ranges, fractions, dice and tables, of its own kind", async () => {
    const rule = { settings: { stroke: { value: 2, meaning: "Yards" } }, rules: { do: "gain = stroke * 1 yd" } };
    const sweep = { "rules.stroke": ["1..2", 2.5, "1d6", { by: "trained", yes: 9, no: 0 }] };
    expect(await rangesOf(scenarioOf(rule, { ...ONE_ROUND, sweep }))).toEqual([1, 2, 2.5, 3.5, 9]);
    expect(await refusal(scenarioOf(rule, { sweep: { "rules.stroke": ["3 min"] } }))).toMatch(
      /`stroke` takes a plain number/,
    );
  });
});

describe("fields", () => {
  test.each([
    [0, "1.5", [1.5]],
    [1.5, "1d2", [1, 2]],
    ["3d6*5", { uniform: [1, 3] }, [1, 2, 3]],
    ["no", "25%", [false, true]],
    ["40%", "1d2*10%", [0.1, 0.2]],
    ["1d4 min", "30 s", [30]],
    ["300 yd", "1d2*30 ft", [10, 20]],
    [["none", "chain mail"], "Chain Mail", ["chain mail"]],
    [{ default: "b", of: ["a", "b"], meaning: "A letter" }, undefined, ["b"]],
  ])("one declared as %j takes %j", async (declared, x, values) => {
    const [{ swimmer }] = await swimCases(scenarioOf({ fields: { x: declared } }, { swimmer: { x } }));
    expect(swimmer.x.values).toEqual(values);
  });

  test("rulesets that do not declare one ignore it, with a notice", async () => {
    const source = scenarioOf(
      { fields: { skill: 0 }, rules: { do: "gain = (skill + move) * 1 yd" } },
      { ...ONE_ROUND, swimmer: { skill: 3, move: 9, fins: true } },
    );
    const { notices, cases } = await exactly({ ...source, rulesets: [...source.rulesets, "1e-style"] });
    expect(cases.map(({ range }) => range.mean)).toEqual([12, 45]);
    expect(notices).toEqual(
      expect.arrayContaining([
        "test ignores `str`, `con`, `wis` and `fins`.",
        "1e-style ignores `fins` and `skill`.",
      ]),
    );
  });

  test.each(["constructor", "toString", "__proto__"])("%s is only a name", async (name) => {
    const rules = `rules: { do: gain = ${name} * 1 yd }`;
    const ranges = (parts, more) =>
      rangesOf(`rulesets: { name: x, round: 1 min, ${parts}, ${rules} }\nrescueAfter: 1 min\n${more}`);
    expect(await ranges(`fields: { ${name}: 1 }`, `swimmers: { a: { ${name}: 1d2 }, b: }`)).toEqual([1.5, 1]);
    expect(await ranges(`fields: { sea.${name}: 1 }`, `swimmers: { a: }\nsweep: { sea.${name}: [2] }`)).toEqual([
      2,
    ]);
    expect(await ranges(`settings: { ${name}: 1 }`, `swimmers: { a: }\nsweep: { rules.${name}: [3] }`)).toEqual([
      3,
    ]);
    expect(await ranges(`tracks: { ${name}: 4 }`, "swimmers: { a: }")).toEqual([4]);
  });
});

test.each(REFERENCES)("a record of %s needs no other file, and gives the same cases", async (file) => {
  const withoutPlaces = (scenario) =>
    JSON.stringify(
      casesOf(scenario).map(({ swimCase }) => swimCase),
      (key, value) => (key === "at" && value.file ? undefined : value),
    );
  const scenario = await loadScenario(file);
  for (const resolved of [false, true])
    expect(withoutPlaces(await parseScenario(documentOf(scenario, resolved)))).toBe(withoutPlaces(scenario));
});

test("a record runs again, though --ruleset left out the ruleset whose keys it sweeps", () => {
  const { swimlab, read } = workspace();
  expect(
    swimlab("run", REFERENCES[0], "--ruleset", "hex-endurance", "--set", "skill=1", "--exact", "--out", "a").status,
  ).toBe(0);
  expect(swimlab("run", "a/run.json", "--out", "b").status).toBe(0);
  expect(read("b/survival.csv")).toBe(read("a/survival.csv"));
});

test("the schema takes written rules, and other keys only where a ruleset may declare them", async () => {
  const accepts = new Ajv({ strict: false }).compile(await jsonSchema());
  for (const file of REFERENCES) expect(accepts(parse(readFileSync(file, "utf8"))), file).toBe(true);
  expect(accepts({ swimmers: { a: { skill: 1 } } })).toBe(false);
  expect(accepts(scenarioOf({ rules: { evry: "1 h", do: "rescue" } }))).toBe(false);
});

test("a rule's rescue is a way to survive, without `rescueAfter`", async () => {
  const { notices, cases } = await exactly(
    scenarioOf({ rules: { do: "if chance(25%) then rescue else drown cold" } }),
  );
  expect(cases[0].atTheEnd.rescued).toBeCloseTo(0.25, 12);
  expect(notices.join()).not.toMatch(/no one can survive|rescueAfter/);
});

test("an editor can list a rulebook's names", async () => {
  const { rulesets, surroundings } = await loadScenario(REFERENCES[0]);
  const roles = Object.fromEntries(checked(rulesets[0], surroundings).names.map(({ name, role }) => [name, role]));
  expect(roles).toMatchObject({
    skill: "swimmer",
    cold: "sea",
    chillEvery: "setting",
    "check.dice": "setting",
    strikes: "track",
    gain: "play",
  });
});

describe("a plug-in as the base", () => {
  const plugin = [`${ROOT}scenarios/plugins/srd-5e.js`];
  const on = (statement) => scenarioOf({ extends: "srd-5e", rules: { do: statement } }, ONE_ROUND);

  test("plays under written rules", async () =>
    expect(await rangesOf(on("speedFactor = con / 6"), { plugin })).toEqual([100]));

  test("offers its scores and its check", async () => {
    const { path } = workspace({
      "own.mjs": `import { defineRuleset, die } from "swimlab";
        const d20 = die("d20");
        const check = (dice, label, score) => dice.atMost(label, d20, score);
        export default defineRuleset({ name: "own", summary: "", roundSeconds: 60, settings: {}, rules: () => ({
          enter: ({ str, con }) => ({ str, con }),
          round(self, pace, sea, dice, onConCheck) { const passed = check(dice, "Con", self.con); onConCheck?.(passed); return self.con; },
          score: (self, name) => self[name],
          setScore(self, name, value) { self[name] = value; },
          check,
        }) });`,
    });
    const rules = [{ do: "con -= 7" }, { at: "passed check", do: "if check(str) then gain = 8 yd" }];
    expect(await rangesOf(scenarioOf({ extends: "own", rules }, ONE_ROUND), { plugin: [path("own.mjs")] })).toEqual(
      [5 + 8 / 4 / 2],
    );
  });

  test.each([
    ["con -= 1", /offers no `setScore`/],
    ["if check(con) then rescue", /offers no `check`/],
  ])("says what it lacks for %s", (statement, message) =>
    expect(parseScenario(on(statement), { plugin })).rejects.toThrow(message),
  );
});

test("trace tells each rule by name, with its rolls and what it changed", async () => {
  const rule = {
    extends: "1e-style",
    fields: { "sea.cold": "yes" },
    tracks: { strikes: 0 },
    rules: [
      { name: "chill", every: "1d4 min", do: "if not check(con) then con -= 1, strikes += 1" },
      { name: "numb", while: "strikes > 0", do: "speedFactor = 50%" },
      { name: "cramp", while: "strikes = 2", do: "if chance(25%) then drown cramp" },
    ],
  };
  const story = await answerTo(trace, await parseScenario(scenarioOf(rule)), { dice: [2, 13, 3, 12, 25] });
  expect(
    traceReport(story)
      .at(-1)
      .rows.map((row) => `${row[0]} ${row[2]}`),
  ).toEqual([
    "0:00 Strikes: starts at 0.",
    "0:00 The sea: wind force 0 (calm), no current, deep water, cold yes.",
    "0:00 Chill, its timer: 2 on 1d4.",
    "0:00 Swims steadily for 2 min and gains 120 yd.",
    "0:02 Chill: 13 against 12, failed.",
    "0:02 Chill: con is 11, strikes is 1.",
    "0:02 Swims steadily for 1 min and gains 30 yd. Numb: speedFactor is 0.5.",
    "0:03 Chill, its timer: 3 on 1d4.",
    "0:03 Swims steadily for 2 min and gains 60 yd. Numb: speedFactor is 0.5.",
    "0:05 Chill: 12 against 11, failed.",
    "0:05 Chill: con is 10, strikes is 2.",
    "0:05 Cramp: 25 on d100, where up to 25 is yes.",
    "0:05 Cramp: they drown.",
    "0:05 Drowns after 5 min. Cause: cramp.",
  ]);
});
