import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseScenario } from "../../../src/node/files/load.js";
import { withArrivalRows } from "../../../src/questions/run/arrival-rows.js";
import { run } from "../../../src/questions/run/index.js";
import { scenarios } from "../../arbitraries.js";
import { answerTo, exactly, lab, workspace } from "../../helpers.js";

describe("run --arrival", () => {
  test("gives time and state, blank where a ruleset has none", () => {
    const { swimlab, csv } = workspace({
      "s.yaml": "swimmers: { a: { str: 12, con: 16 } }\ndistances: [100 yd, 500 yd, 61200 yd]",
    });
    swimlab("run", "s.yaml", "--arrival", "--out", ".");
    const [near, , far, hexNear, hexTired, hexFar] = csv("arrival.csv");
    expect(near).toMatchObject({
      swims: "1000000",
      arrived: "1",
      mean_attack_penalty: "0",
      mean_days_to_recover: "0",
      share_exhausted: "",
    });
    expect(Number(near.p50_min)).toBeCloseTo(100 / 60, 4);
    expect(far).toMatchObject({
      p5_min: "1020",
      p95_min: "1020",
      mean_str_lost: "0",
      mean_con_lost: "1",
      mean_attack_penalty: "17",
    });
    // One day mends the Con; the days until 2d6 a day adds up to 17 average 2.93.
    const daysFor = (left) =>
      left <= 0
        ? 0
        : 1 +
          [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].reduce(
            (sum, ways, at) => sum + (ways / 36) * daysFor(left - at - 2),
            0,
          );
    expect(Number(far.mean_days_to_recover)).toBeCloseTo(daysFor(17), 9);
    expect([hexNear.share_exhausted, hexTired.share_exhausted, hexNear.mean_con_lost]).toEqual(["0", "1", ""]);
    expect(hexFar).toMatchObject({ arrived: "0", p50_min: "", share_exhausted: "" });
  });

  test("is exact under --exact", async () => {
    // The first check comes at 17 h, and the shore a minute later. A failure, 1 in 4, costs half an hour.
    const source = "rulesets: 1e-style\nswimmers: { a: { con: 16 } }\ndistances: [0, 61260 yd]";
    const [here, there] = (await exactly(source, { arrival: true })).arrival;
    expect(here).toMatchObject({ swims: null, arrived: 1, time: { max: 0 } });
    expect(there).toMatchObject({
      arrived: 1,
      time: { p75: 1021, p90: 1051, mean: expect.closeTo(1021 + 30 / 4, 9) },
    });
  });

  test("agrees with the share that reaches, with a sample, and with a ruleset that forgets nothing", () => {
    const property = fc.asyncProperty(scenarios, async (source) => {
      const scenario = await parseScenario({ ...source, distances: ["90 yd", "700 yd"], swims: 50_000 });
      const rulesets = scenario.surroundings.rulesets.map((ruleset) => ({
        ...ruleset,
        rules: (settings) => ({ ...ruleset.rules(settings), forget: undefined }),
      }));
      const under = (where) =>
        answerTo(run, scenario, { arrival: true, toShore: true }, where).then(withArrivalRows);
      const near = (digits, { arrived, time, state }) => ({
        arrived: expect.closeTo(arrived, digits),
        ...(digits > 2 && time && { time: { mean: expect.closeTo(time.mean, digits) } }),
        ...(digits > 2 && {
          state: Object.fromEntries(
            Object.entries(state).map(([name, mean]) => [name, expect.closeTo(mean, digits)]),
          ),
        }),
      });
      const { arrival, cases } = await under(lab(scenario, "exact if affordable"));
      const unhinted = await under({ ...lab({ surroundings: { rulesets } }, "exact if affordable"), budget: 2e7 });
      fc.pre(unhinted.arrival[0].swims === null);
      expect(arrival).toMatchObject(
        cases[0].outcomes.map(({ reached }) => ({ arrived: expect.closeTo(reached, 10) })),
      );
      expect(unhinted.arrival).toMatchObject(arrival.map((row) => near(7, row)));
      expect((await under(lab(scenario, "sampled"))).arrival).toMatchObject(arrival.map((row) => near(1.7, row)));
    });
    return fc.assert(property, { seed: 3, numRuns: 50, endOnFailure: true });
  });
});
