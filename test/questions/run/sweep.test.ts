import { expect, test } from "vitest";
import { parseScenario } from "../../../src/node/files/load.js";
import { resultsOf } from "../../../src/results/results.js";
import { lab } from "../../helpers.js";
import { AVERAGE } from "../average.js";

test("a sweep of a setting repeats the rows of a ruleset that lacks it", async () => {
  const scenario = await parseScenario(`${AVERAGE}sweep: { rules.failuresAllowed: [0, 1] }`);
  const { cases } = await resultsOf(scenario, lab(scenario));
  expect(cases.map(({ outcomes }) => outcomes[0].survival)).toEqual([1, 1, expect.closeTo(0.6, 12), 1]);
});
