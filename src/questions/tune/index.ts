import { onlyRulesets } from "../../scenario/overrides.js";
import type { Scenario } from "../../scenario/scenario.js";
import { repeatable, required, single } from "../options.js";
import { exactIfAffordable, question } from "../question.js";
import { SHARED } from "../shared.js";
import { tuningOf } from "./answer.js";
import { tuneCsv, tuneReport } from "./report.js";
import { readTarget } from "./target.js";
import { readVariation } from "./variation.js";

const target = required(single("survival=75%, p50=1 mi, time.p50=2 h, or p50=RULESET", readTarget));
const step = single("Between the values tried");

/** Only these are tuned. The ruleset to match need not be among them. */
const ruleset = repeatable(SHARED.ruleset.meaning, (names, scenario: Scenario) =>
  names.length > 0 ? onlyRulesets(scenario, names) : undefined,
);

const vary = required(
  single("KEY=FROM..TO: a sweep key, or distance", (written, scenario: Scenario, { read }) => {
    const { goal } = read(target)!;
    const chosen = read(ruleset) ?? scenario.rulesets;
    const rulesets = chosen.filter(({ name }) => typeof goal === "number" || name !== goal.name);
    return readVariation(written, read(step), { ...scenario, rulesets });
  }),
);

export const tune = question({
  name: "tune",
  inWords: "Which value of a setting gives the survival that I want?",
  example: "sea.yaml --vary rules.check.modifier=-5..10 --target survival=75%",
  about: "scenario",
  options: { vary, step, target, ruleset },
  usualMethod: exactIfAffordable,
  answer: (scenario, { vary, target }, lab) => tuningOf(scenario, vary, target, lab),
  present: (tuning) => ({
    blocks: tuneReport(tuning),
    files: { "tune.csv": tuneCsv(tuning) },
    notices: tuning.notices,
  }),
});
