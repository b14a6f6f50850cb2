import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { stem } from "../../src/scenario/rule-files.js";
import { SHELF } from "../../src/scenario/shelf.js";
import { exactly, firstCase, ROOT, refusal, workspace } from "../helpers.js";
import { scenarioOf } from "./books.js";

const on = (base, addOn, set = {}) => ({ extends: base, with: [addOn], set });
const outcomeOf = async (rule, more) => (await firstCase(scenarioOf(rule, more), { toShore: true })).outcomes[0];

test("every file in the shelf's folder is on it", () => {
  const files = readdirSync(`${ROOT}scenarios/shelf`);
  expect(SHELF).toEqual(
    Object.fromEntries(files.map((file) => [stem(file), readFileSync(`${ROOT}scenarios/shelf/${file}`, "utf8")])),
  );
});

describe("a value worked out by hand", () => {
  // In a storm, the second minute begins with a Con check, and a failure here is fatal.
  const twoMinutes = (swimmer, distance) => ({ swimmer, sea: { wind: "storm" }, distances: [distance] });
  const FATAL = { conLostOnFailure: 25 };

  test.each([
    // 60 yd and 15% more is 69 yd a minute; Con 12 and 3 ranks pass on 15.
    ["swimming-skill", { skill: 3 }, 69, 15 / 20],
    // 60 yd less 20% is 48 yd a minute; Con 12 less 4 passes on 8.
    ["armour-penalty", { armour: "chain" }, 48, 8 / 20],
  ])("%s", async (addOn, swimmer, yards, passes) => {
    const rule = on("1e-style", addOn, FATAL);
    expect((await outcomeOf(rule, twoMinutes(swimmer, `${yards} yd`))).survival).toBeCloseTo(1, 12);
    expect((await outcomeOf(rule, twoMinutes(swimmer, `${yards + 1} yd`))).survival).toBeCloseTo(passes, 12);
  });

  test("cold-water: Con 2 is gone after failing on 3 or more at 10 minutes, and on 2 or more at 20", async () => {
    const { causes } = await outcomeOf(on("1e-style", "cold-water"), {
      swimmer: { con: 2 },
      rescueAfter: "21 min",
    });
    expect(causes).toMatchObject([{ cause: "cold", share: expect.closeTo((18 / 20) * (19 / 20), 12) }]);
  });

  // Con 12 has 12 rounds of 12 s, which allow tries at 1:00 and 2:00.
  const KNIGHT = { swimmer: { metalArmour: true }, rescueAfter: "3 min" };

  test("shedding-gear: Str 10 must pass both of two checks", async () => {
    expect((await outcomeOf(on("hex-endurance", "shedding-gear"), KNIGHT)).survival).toBeCloseTo(0.5 ** 2, 12);
  });

  test("diving-friend: one of two dives must succeed", async () => {
    expect((await outcomeOf(on("hex-endurance", "diving-friend"), KNIGHT)).survival).toBeCloseTo(1 - 0.8 ** 2, 12);
  });

  test("fifth-edition: Con 10 dies at 6:00 only by failing six saves", async () => {
    const more = { swimmer: { con: 10 }, rescueAfter: "6 h 30 min" };
    const { drowned } = await outcomeOf({ extends: "fifth-edition" }, more);
    expect(drowned).toBeCloseTo((9 * 11 * 13 * 15 * 17 * 19) / 20 ** 6, 12);
  });

  test("3e-style: two strokes in two rounds take two rolls of 10 or more", async () => {
    const { reached } = await outcomeOf({ extends: "3e-style" }, { distances: ["30 ft"], rescueAfter: "12 s" });
    expect(reached).toBeCloseTo(0.55 ** 2, 12);
  });

  test("3e-style: Con 1 drowns in the second round by rolling 5 or less, and then 14 or less", async () => {
    const { drowned } = await outcomeOf({ extends: "3e-style" }, { swimmer: { con: 1 }, rescueAfter: "12 s" });
    expect(drowned).toBeCloseTo((5 / 20) * (14 / 20), 12);
  });
});

describe("the fifth edition's rule", () => {
  const PLUGIN = "scenarios/plugins/srd-5e.js";
  const rest = (length, swum = "3 h 30 min") => [{ pace: "fast", for: swum }, { rest: length }, "steady"];

  test("gives the plug-in's figures, over paces, rests and depths, with both loaded", () => {
    const scenario = {
      rulesets: ["srd-5e", "fifth-edition"],
      swimmers: { one: { con: { weights: { 7: 1, 14: 1 } } } },
      sea: {
        changes: [
          { after: "2 h", depth: "shallow" },
          { after: "150 min", depth: "deep" },
        ],
      },
      distances: ["5 mi", "15 mi"],
      rescueAfter: "4 day",
      sweep: {
        plan: [
          "steady",
          "fast",
          "sprint",
          "burst",
          "tread",
          rest("7 h"),
          rest("8 h"),
          rest("8 h", "3 h"),
          rest("56 h"),
        ],
        "sea.depth": ["deep", "shallow"],
      },
    };
    const { swimlab, csv } = workspace({ "s.yaml": JSON.stringify(scenario) });
    expect(swimlab("run", "s.yaml", "--exact", "--out", "out", "--plugin", ROOT + PLUGIN).status).toBe(0);
    for (const file of ["survival", "distance", "time", "causes"]) {
      const rowsOf = (name, number) =>
        csv(`out/${file}.csv`)
          .filter(({ ruleset }) => ruleset === name)
          .map((row) =>
            Object.values(row)
              .slice(1)
              .map((cell) => (Number.isNaN(+cell) ? cell : number(+cell))),
          );
      expect(rowsOf("srd-5e", Number).length).toBeGreaterThan(9);
      expect(rowsOf("fifth-edition", Number)).toEqual(rowsOf("srd-5e", (figure) => expect.closeTo(figure, 6)));
    }
  });

  test("carries the plug-in's attribution, in `rules` and in a run's record", () => {
    const [attribution] = /This work includes.*legalcode\./.exec(readFileSync(ROOT + PLUGIN, "utf8"));
    const { swimlab, read } = workspace({ "s.yaml": "rulesets: fifth-edition\nswimmers: { a: { con: 3 } }" });
    expect(swimlab("rules", "fifth-edition").stdout.replace(/\s+/g, " ")).toContain(attribution);
    swimlab("run", "s.yaml", "--exact", "--out", "out");
    expect(read("out/run.json")).toContain(attribution);
  });
});

describe("naming a rule on the shelf", () => {
  const ONE = { swimmers: { one: { str: 10, con: 4 } }, distances: ["1 mi"] };

  test("a flag joins add-ons to a ruleset with a plus", async () => {
    const [joined] = (await exactly(ONE, { ruleset: ["1e-style+Cold-Water"] })).cases;
    const written = await firstCase({ ...ONE, rulesets: { name: "cold", ...on("1e-style", "cold-water") } });
    expect(joined).toEqual({ ...written, ruleset: "1e-style+Cold-Water" });
  });

  test("an earlier entry keeps its name, and a house rule may take the name of what it extends", async () => {
    const rulesets = [
      { name: "fifth-edition", extends: "fifth-edition", set: { deadlyLevel: 1 } },
      { name: "same", extends: "fifth-edition" },
      { name: "shelved", extends: "original/fifth-edition" },
    ];
    const { cases } = await exactly({ ...ONE, rulesets });
    expect(cases.map(({ time }) => time.p1)).toEqual([60, 60, 360]);
  });

  test.each([
    ["cold-water", /is an add-on; .* `1e-style\+cold-water`/],
    ["fifth-editon", /did you mean `fifth-edition`/],
    [{ name: "a", ...on("1e-style", "cold-watr") }, /did you mean `cold-water`/],
    [{ name: "a", ...on("1e-style", "3e-style") }, /is a whole rulebook/],
  ])("%j is refused", async (rulesets, message) => {
    expect(await refusal({ ...ONE, rulesets })).toMatch(message);
  });

  test("its assumed numbers are reported as assumed, until the scenario chooses them", async () => {
    const rulesets = { name: "cold", ...on("1e-style", "cold-water", { chillLoss: 2 }) };
    const { assumptions } = await exactly({ ...ONE, rulesets });
    expect(assumptions.filter(({ ruleset }) => ruleset === "cold")).toMatchObject([
      { setting: "chillEvery", value: "10 min", standing: "assumed" },
    ]);
  });
});
