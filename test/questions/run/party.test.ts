import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { workspace } from "../../helpers.js";
import { CON_12_REACHES_72000 } from "../average.js";

describe("run --party", () => {
  const pair =
    "rulesets: 1e-style\nswimmers: { a: { con: 12 }, b: { con: 12 } }\nsea: { wind: { weights: { calm: 1, storm: 1 } } }\ndistances: 72000 yd";
  const wanted = {
    all: CON_12_REACHES_72000 ** 2 / 2,
    none: ((1 - CON_12_REACHES_72000) ** 2 + 1) / 2,
    lost: 2 - CON_12_REACHES_72000,
  };

  test.each([
    [["--exact"], 10],
    [[], 2],
  ])("shares one draw of the sea %j", (flags, digits) => {
    const { swimlab, csv } = workspace({ "s.yaml": pair });
    swimlab("run", "s.yaml", "--party", "--out", ".", ...flags);
    const [row, ...others] = csv("party.csv");
    expect([Object.keys(row), others]).toEqual([
      ["ruleset", "distance_yd", "all_survive", "none_survive", "expected_lost"],
      [],
    ]);
    expect([row.all_survive, row.none_survive, row.expected_lost].map(Number)).toEqual(
      Object.values(wanted).map((figure) => expect.closeTo(figure, digits)),
    );
  });

  test.each([
    [["--exact"], 10],
    [[], 2],
  ])("shares the changes of sea too %j", (flags, digits) => {
    const changing = {
      ...parse(pair),
      sea: { changes: [{ after: "1 min", wind: { weights: { calm: 1, storm: 1 } } }] },
    };
    const { swimlab, csv } = workspace({ "s.yaml": JSON.stringify(changing) });
    swimlab("run", "s.yaml", "--party", "--out", ".", ...flags);
    expect(Number(csv("party.csv")[0].all_survive)).toBeCloseTo(wanted.all, digits);
  });
});
