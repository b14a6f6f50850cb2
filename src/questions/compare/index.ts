import { partyCsv } from "../../present/party.js";
import { axisInFlag, onlyNamed, withAxis } from "../../scenario/overrides.js";
import type { Scenario } from "../../scenario/scenario.js";
import { collect, fail } from "../../values/faults.js";
import { repeatable, single, toggle } from "../options.js";
import { exactIfAffordable, question } from "../question.js";
import { comparisonOf } from "./answer.js";
import { compareCsv, compareReport } from "./report.js";

const base = single(
  "The ruleset to set the others against (default: the first)",
  (name, { rulesets }: Scenario, { flag }) => {
    const [one, another] = onlyNamed("ruleset", rulesets, [name], flag);
    return another ? fail({ file: flag }, "name one ruleset") : one!.name;
  },
);

const by = repeatable(
  "KEY=VALUES to compare across",
  (axes, scenario: Scenario, { flag }) => collect(axes, (axis) => axisInFlag(flag, axis, scenario)),
  (scenario, axes) => axes.reduce(withAxis, scenario),
);

export const compare = question({
  name: "compare",
  inWords: "What does one ruleset change against another, and for whom?",
  example: "sea.yaml --by swimmer.con=3..18",
  about: "scenario",
  options: { base, by, party: toggle("Also: how the swimmers fare together, in one sea") },
  usualMethod: exactIfAffordable,
  loading: ({ ruleset, base }) => (ruleset && base ? { ruleset: [...ruleset, base] } : {}),
  answer: comparisonOf,
  present: (comparison) => ({
    blocks: compareReport(comparison),
    files: {
      "compare.csv": compareCsv(comparison),
      ...(comparison.party && { "party.csv": partyCsv(comparison, comparison.party) }),
    },
    notices: comparison.notices,
  }),
});
