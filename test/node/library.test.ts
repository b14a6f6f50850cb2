// The built package, as its users import it.
import { compare, InputError, loadScenario, parseScenario, run, tune } from "swimlab";
import { describe, expect, test } from "vitest";
import { ROOT, reference, workspace } from "../helpers.js";

describe("the library", () => {
  test("runs a scenario from a file, with progress, and returns plain data", async () => {
    const progress = [];
    const result = await run(await loadScenario(reference("open-sea")), {
      swims: 500_000,
      onProgress: (done) => progress.push(done),
    });
    expect(result.cases[0].outcomes[3].survival).toBeCloseTo(0.7148, 2);
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBeCloseTo(1, 9);
  });

  test("takes a scenario as data", async () => {
    const scenario = await parseScenario({
      rulesets: ["hex-endurance"],
      swimmers: { hero: { str: 12, con: 12 } },
      distances: ["500 yd"],
    });
    const { values, tuned } = await tune(scenario, { vary: "rules.check.modifier=0..5", target: "survival=75%" });
    expect(values[tuned[0].nearest]).toBe("3");
  });

  test("stops on an AbortSignal", async () => {
    const controller = new AbortController();
    const running = run(await loadScenario(reference("open-sea")), {
      swims: 1e10,
      signal: controller.signal,
      onProgress: () => controller.abort(),
    });
    await expect(running).rejects.toMatchObject({ name: "AbortError" });
  });

  test("throws an InputError that lists each fault", async () => {
    const error = await parseScenario({ swimmers: { hero: { con: 99 } } }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.faults).toMatchObject([
      { file: "scenario.swimmers.hero.con", message: expect.stringContaining("1 to 25") },
    ]);
  });
});

describe("the fifth-edition plug-in", () => {
  const plugin = [`${ROOT}scenarios/plugins/srd-5e.js`];
  const LEVELS = [0, 1, 2, 3, 4, 5];

  test.each([
    [10, { exact: true }, 1e-9],
    [15, { exact: true }, 1e-9],
    [10, { swims: 1e6 }, 2e-3],
  ])("matches its closed form at Con %i, %j", async (con, method, error) => {
    // The hours at each level are geometric, and an hour is 600 rounds at half the speed.
    const fails = LEVELS.map((level) => (9 + 2 * level - Math.floor((con - 10) / 2)) / 20);
    const yardsAnHour = LEVELS.map((level) => (600 * (30 - 5 * level)) / 2 / 3);
    const scenario = await parseScenario(
      { rulesets: "srd-5e", swimmers: { a: { con } }, distances: "10501 yd" },
      { plugin },
    );
    const [{ time, range, outcomes }] = (await run(scenario, method)).cases;
    const near = (got, wanted) => expect(Math.abs(got / wanted - 1)).toBeLessThan(error);
    near(
      time.mean,
      LEVELS.reduce((sum, level) => sum + 60 / fails[level], 0),
    );
    near(
      range.mean,
      LEVELS.reduce((sum, level) => sum + yardsAnHour[level] / fails[level], 0),
    );
    near(outcomes[0].survival, 1 - fails.reduce((product, chance) => product * chance));
  });

  test.each([
    [
      ["trace", "s.yaml", "--ruleset", "srd-5e", "--dice", "1,1,1,1,1,1"],
      /Con save: 1 against 20, failed.*\n.*Drowns after 6 h/,
    ],
    [["rules", "srd-5e"], /difficulty +10 +stated/],
    [["run", "s.yaml", "--arrival"], /exhaustion 0\.\d/],
    [["compare", "s.yaml"], /srd-5e is kinder than easy|easy is kinder than srd-5e/],
    [["table", "s.yaml", "--rows", "rules.speed=20,30", "--show", "p50"], /30 +[\d,]+ yd/],
    [["tune", "s.yaml", "--vary", "difficulty=5..15", "--target", "p50=10 mi"], /set: \{ difficulty: \d+ \}/],
    [["sensitivity", "s.yaml"], /treadingTires/],
    [["check", "s.yaml", "--update"], /passed/],
  ])("gets %j for free", (args, output) => {
    const { swimlab } = workspace({
      "s.yaml":
        "rulesets: [srd-5e, { name: easy, extends: srd-5e, set: { difficulty: 5 } }]\nswimmers: { a: { con: 10 } }\ndistances: [2 mi, 9 mi]",
    });
    expect(swimlab(...args, "--plugin", plugin[0])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(output),
    });
    expect(swimlab(...args).status).toBe(2);
  });

  test.each([["export default 3"], ["syntax error"]])("a module that is `%s` is refused", (source) => {
    expect(workspace({ "odd.mjs": source }).swimlab("rules", "--plugin", "odd.mjs").status).toBe(2);
  });
});

test("compare brings in a base that the scenario was loaded without", async () => {
  const scenario = await parseScenario("swimmers: { a: { str: 12, con: 12 } }", { ruleset: ["hex-endurance"] });
  const { pairings } = await compare(scenario, { base: "1e-style" });
  expect(pairings.map(({ base, other }) => [base.ruleset, other.ruleset])).toEqual([["1e-style", "hex-endurance"]]);
});
