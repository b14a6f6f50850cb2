import { describe, expect, test } from "vitest";
import { parseScenario } from "../../src/node/files/load.js";
import { run } from "../../src/questions/run/index.js";
import { sensitivity } from "../../src/questions/sensitivity/index.js";
import { answerTo, lab, workspace } from "../helpers.js";
import { scenarioOf } from "./books.js";

describe("the notice for a rule that never runs", () => {
  const noticed = async (rule, more) => {
    const scenario = await parseScenario(scenarioOf(rule, { rescueAfter: "30 min", swims: 10, ...more }));
    const { notices } = await answerTo(run, scenario, {}, lab(scenario, "sampled"));
    return notices.filter((notice) => notice.includes("never runs"));
  };
  const late = (heading) => ({
    fields: { "sea.cold": false },
    rules: { name: "late", ...heading, do: "con -= 1" },
  });
  const thaw = (after) => ({ sea: { changes: [{ after, cold: true }] } });

  test.each([
    ["is due only as the rescue comes", late({ after: "30 min" }), {}],
    ["waits for a sea that never comes", late({ while: "cold" }), {}],
    ["waits for a sea that comes after the rescue", late({ while: "cold" }), thaw("31 min")],
    ["waits for a rest, in a plan with none", late({ at: "rest" }), {}],
    ["waits for a swimmer who cannot sink", { extends: "1e-style", ...late({ while: "sunk" }) }, {}],
  ])("is given where it %s", async (_, rule, more) => {
    expect(await noticed(rule, more)).toEqual(['The rule "late" never runs in any of these cases.']);
  });

  const rare = {
    tracks: { lucky: false },
    rules: [
      { after: "5 min", do: "lucky = 9d100 = 900" },
      { while: "lucky", do: "rescue" },
    ],
  };
  test.each([
    ["in the last round", late({ after: "29 min" }), {}],
    ["once in a million million million swims", rare, {}],
    ["after a change of sea", late({ while: "cold" }), thaw("29 min")],
    ["in one cell of a sweep", late({ while: "cold" }), { sweep: { "sea.cold": [false, true] } }],
  ])("is not given where it runs %s", async (_, rule, more) => {
    expect(await noticed(rule, more)).toEqual([]);
  });
});

describe("sensitivity", () => {
  const asked = async (rule, more) => answerTo(sensitivity, await parseScenario(scenarioOf(rule, more)));
  const rowsOf = ({ effects }, name, figure = "survival") =>
    effects
      .filter(({ setting }) => setting === name)
      .map((effect) => [effect.from, effect.to, effect.standing, Number(effect[figure].toFixed(9))])
      .sort();
  const atOnce = (settings, test) => ({ settings, rules: { at: "entry", do: `if ${test} then drown bad` } });
  const WAIT = { rescueAfter: "1 min" };

  test("moves a new setting, whether a constant, a formula, a share or a yes", async () => {
    const settings = {
      target: { value: 10, standing: "assumed" },
      bonus: "floor(con / 4)",
      risk: "20%",
      deadly: true,
      settled: { value: 0, standing: "stated" },
    };
    // With 3 for Con 12, 7 passes: 70%, and then 80% of that.
    const answer = await asked(
      atOnce(settings, "deadly and (d20 + bonus + settled < target or chance(risk))"),
      WAIT,
    );
    expect(["target", "bonus", "risk", "deadly", "settled"].flatMap((name) => rowsOf(answer, name))).toEqual([
      ["10", "11", "assumed", 0.52],
      ["10", "9", "assumed", 0.6],
      ["floor(con / 4)", "that + 1", "house rule", 0.6],
      ["floor(con / 4)", "that - 1", "house rule", 0.52],
      ["20%", "15%", "house rule", 0.595],
      ["20%", "25%", "house rule", 0.525],
      ["yes", "no", "house rule", 1],
    ]);
  });

  test("moves a new field, but not below 0", async () => {
    const answer = await asked({ fields: { skill: 0 }, ...atOnce({}, "d10 > 5 + skill") }, WAIT);
    expect(rowsOf(answer, "swimmer.skill")).toEqual([["0", "1", "house rule", 0.6]]);
  });

  test("moves a setting of the base's that is a formula, by its own step", async () => {
    const rule = { extends: "1e-style", set: { keepGearFor: "con * 5 min" } };
    // 40 yd a minute with the gear, and 60 without.
    const answer = await asked(rule, { swimmer: { encumbrance: "light" }, rescueAfter: "2 h" });
    expect(rowsOf(answer, "keepGearFor", "median")).toEqual([
      ["con * 5 min", "that + 30 min", "assumed", 90 * 40 + 30 * 60],
      ["con * 5 min", "that - 30 min", "assumed", 30 * 40 + 90 * 60],
    ]);
  });

  test("leaves out, with a notice, a change that the rules cannot play", async () => {
    const answer = await asked(atOnce({ parts: 3 }, "d20 > con / (parts - 2)"), WAIT);
    expect(rowsOf(answer, "parts")).toEqual([["3", "4", "house rule", 0.3]]);
    expect(answer.notices).toContainEqual(
      expect.stringMatching(/^parts 3 → 2 is left out under test: .*divides by 0/),
    );
  });
});

test("a rule's rescue is a goal, with no distance and no `rescueAfter`", () => {
  const scenario = scenarioOf({ rules: { do: "if d4 = 1 then rescue else drown cold" } });
  const { stdout } = workspace({ "s.yaml": JSON.stringify(scenario) }).swimlab("run", "s.yaml", "--exact");
  expect(stdout).toMatch(/until rescue +25\.0%/);
});

test("a rulebook that is too large to solve is refused by its tracks' names, or sampled", async () => {
  const rule = {
    tracks: { bruises: 0, cuts: 0, stings: 0 },
    rules: {
      do: ["bruises += d8, cuts += d8, stings += d8", "if bruises * cuts * stings > 9000000 then drown sore"],
    },
  };
  const scenario = await parseScenario(scenarioOf(rule, { swims: 1000 }));
  const small = (method) => answerTo(run, scenario, {}, { ...lab(scenario, method), budget: 1e7 });
  const named = /(`(bruises|cuts|stings)`.*){3}take the most values/;
  await expect(small("exact")).rejects.toThrow(named);
  expect(await small("exact if affordable")).toMatchObject({
    swims: 1000,
    notices: expect.arrayContaining([expect.stringMatching(named)]),
  });
});

test("`rules` shows a lone add-on over the base that it suits, and says what a rulebook from scratch ignores", () => {
  const { swimlab } = workspace({
    "tough.yaml": "fields: { grit: 0 }\nset: { failuresAllowed: failuresAllowed + grit }",
  });
  expect(swimlab("rules", "tough.yaml").stdout).toMatch(
    /tough, an add-on.*swimmer\.grit.*failuresAllowed \+ grit/s,
  );
  expect(swimlab("rules", "fifth-edition").stdout).toMatch(/It ignores str, wis,/);
  expect(swimlab("rules").stdout).toMatch(/The shelf.*cold-water +with/s);
});
