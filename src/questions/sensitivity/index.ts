import { loadScenario, sensitivity } from "../../index.js";
import { command } from "../../node/cli/command.js";
import { deliver, onScreen, withProgress } from "../../node/cli/console.js";
import { COMMON_FLAGS, FILE } from "../../node/cli/flags.js";
import { sensitivityCsv, sensitivityReport } from "./report.js";

export const sensitivityCommand = command(
  "sensitivity <file>",
  "Which settings, readings and assumptions does my result hang on?",
  (cli) => cli.positional("file", FILE).options(COMMON_FLAGS),
  async (flags) => {
    const scenario = await loadScenario(flags.file, flags);
    const answer = await withProgress(flags, (options) => sensitivity(scenario, options));
    await deliver(flags, () => [
      { "sensitivity.csv": sensitivityCsv(answer) },
      onScreen(sensitivityReport(answer)),
      answer.notices,
    ]);
  },
);
