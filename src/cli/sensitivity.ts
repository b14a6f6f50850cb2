import { loadScenario, sensitivity } from "../index.js";
import { sensitivityCsv, sensitivityReport } from "../report/sensitivity.js";
import { command } from "./command.js";
import { deliver, onScreen, withProgress } from "./console.js";
import { COMMON_FLAGS, FILE } from "./flags.js";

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
