import { compare, loadScenario } from "../../index.js";
import { command } from "../../node/cli/command.js";
import { deliver, onScreen, withProgress } from "../../node/cli/console.js";
import { COMMON_FLAGS, FILE, repeatable, single } from "../../node/cli/flags.js";
import { onlyNamed } from "../../scenario/overrides.js";
import { fail } from "../../values/faults.js";
import { compareCsv, compareReport } from "./report.js";

export const compareCommand = command(
  "compare <file>",
  "What does one ruleset change against another, and for whom?",
  (cli) =>
    cli
      .positional("file", FILE)
      .options({
        base: single("base", "The ruleset to set the others against (default: the first)"),
        by: repeatable("KEY=VALUES to compare across"),
        ...COMMON_FLAGS,
      })
      .example("$0 compare sea.yaml --by swimmer.con=3..18", ""),
  async (flags) => {
    const ruleset = flags.ruleset && flags.base ? [...flags.ruleset, flags.base] : flags.ruleset;
    const scenario = await loadScenario(flags.file, { ...flags, ruleset });
    if (flags.base && onlyNamed("ruleset", scenario.rulesets, [flags.base], "--base").length > 1)
      fail({ file: "--base" }, "name one ruleset");
    const comparison = await withProgress(flags, (options) => compare(scenario, options));
    await deliver(flags, () => [
      { "compare.csv": compareCsv(comparison) },
      onScreen(compareReport(comparison)),
      comparison.notices,
    ]);
  },
);
