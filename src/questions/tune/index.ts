import { loadScenario, tune } from "../../index.js";
import { command } from "../../node/cli/command.js";
import { deliver, onScreen, withProgress } from "../../node/cli/console.js";
import { COMMON_FLAGS, FILE, single } from "../../node/cli/flags.js";
import { tuneCsv, tuneReport } from "./report.js";

export const tuneCommand = command(
  "tune <file>",
  "Which value of a setting gives the survival that I want?",
  (cli) =>
    cli
      .positional("file", FILE)
      .options({
        vary: { ...single("vary", "KEY=FROM..TO: a sweep key, or distance"), demandOption: true },
        step: single("step", "Between the values tried"),
        target: { ...single("target", "survival=75%, p50=1 mi, time.p50=2 h, or p50=RULESET"), demandOption: true },
        ...COMMON_FLAGS,
      })
      .example("$0 tune sea.yaml --vary rules.check.modifier=-5..10 --target survival=75%", ""),
  async (flags) => {
    const scenario = await loadScenario(flags.file, flags);
    const tuning = await withProgress(flags, (options) => tune(scenario, options));
    await deliver(flags, () => [{ "tune.csv": tuneCsv(tuning) }, onScreen(tuneReport(tuning)), tuning.notices]);
  },
);
