import { describe, expect, test } from "vitest";
import { workspace } from "../../helpers.js";

describe("run --arrival", () => {
  test("gives time and state, blank where a ruleset has none", () => {
    const { swimlab, csv } = workspace({
      "s.yaml": "swimmers: { a: { str: 12, con: 16 } }\ndistances: [100 yd, 500 yd, 61200 yd]",
    });
    swimlab("run", "s.yaml", "--arrival", "--out", ".");
    const [near, , far, hexNear, hexTired, hexFar] = csv("arrival.csv");
    expect(near).toMatchObject({
      swims: "20000",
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
    expect(Number(far.mean_days_to_recover)).toBeCloseTo(daysFor(17), 1);
    expect([hexNear.share_exhausted, hexTired.share_exhausted, hexNear.mean_con_lost]).toEqual(["0", "1", ""]);
    expect(hexFar).toMatchObject({ arrived: "0", p50_min: "", share_exhausted: "" });
  });
});
