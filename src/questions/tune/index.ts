import { onlyRulesets } from "../../scenario/overrides.js";
import type { Scenario } from "../../scenario/scenario.js";
import { fail } from "../../values/faults.js";
import { SHARED } from "../common-options.js";
import { repeatable, required, single } from "../options.js";
import { exactIfAffordable, question } from "../question.js";
import { type Tuning, tuningOf } from "./answer.js";
import { readDials } from "./dials.js";
import { type Fit, fitOf } from "./fit/answer.js";
import { fitCsv, fitReport } from "./fit/report.js";
import { readSearch } from "./fit/search.js";
import { tuneCsv, tuneReport } from "./report.js";
import { readTarget } from "./target.js";

const target = single(
  "survival=75%, survival=max, p50=1 mi, time.p50=2 h, or p50=RULESET (default: the scenario's `expect`)",
  readTarget,
);
const step = single("Between the values tried");
const { set, swimmer, distance } = SHARED;

const ruleset = repeatable("Tune only this ruleset", (names, scenario: Scenario) =>
  names.length > 0 ? onlyRulesets(scenario, names) : undefined,
);

const vary = required(
  repeatable(
    "KEY=FROM..TO: a sweep key, or distance; several are tried together",
    (asked: string | readonly string[], scenario: Scenario, { read }) => {
      const dialsIn = (varied: Scenario) => readDials([asked].flat(), read(step), varied);
      const chosen = read(ruleset) ?? scenario.rulesets;
      const aim = read(target);
      if (!aim)
        return readSearch(
          scenario,
          chosen,
          { set: read(set), swimmer: read(swimmer), distance: read(distance) },
          dialsIn,
        );
      const offered = chosen.filter(({ name }) => typeof aim.goal !== "object" || name !== aim.goal.name);
      if (offered.length === 0)
        fail({ file: "--target" }, "the only ruleset is the one to match, so there is none to tune");
      return { aim, offered, dials: dialsIn({ ...scenario, rulesets: offered }) };
    },
  ),
);

export const tune = question({
  name: "tune",
  inWords: "Which settings give the survival that I want, or meet all my goals?",
  example: "sea.yaml --vary rules.check.modifier=-5..10 --target survival=75%",
  about: "scenario",
  options: { vary, step, target, ruleset, set, swimmer, distance },
  usualMethod: exactIfAffordable,
  // Goals are read against the scenario as its file has it, so a fit applies these flags itself.
  loading: (asked) => (asked.target === undefined ? { set: [], swimmer: [], distance: [] } : {}),
  answer: (scenario, { vary }, lab): Promise<Tuning | Fit> =>
    "aim" in vary ? tuningOf(scenario, vary.offered, vary.dials, vary.aim, lab) : fitOf(vary, lab),
  present: (answer) => ({
    blocks: "tuned" in answer ? tuneReport(answer) : fitReport(answer),
    files: { "tune.csv": "tuned" in answer ? tuneCsv(answer) : fitCsv(answer) },
    notices: answer.notices,
  }),
});
