import { writeRun } from "../files/run-record.js";
import { loadScenario, run } from "../index.js";
import { runCsvFiles } from "../report/run-files.js";
import { runSummary } from "../report/run-summary.js";
import { listOf } from "../values/names.js";
import { command } from "./command.js";
import { folderFor, onScreen, tell, withProgress, wrote } from "./console.js";
import { COMMON_FLAGS, FILE, toggle } from "./flags.js";
import { interruptibly } from "./interrupt.js";

export const runCommand = command(
  "run <file>",
  "Who survives, and how far do they get?",
  (cli) =>
    cli
      .positional("file", FILE)
      .options({
        html: toggle("Also: report.html, with charts"),
        arrival: toggle("Also: when, and in what state, they arrive"),
        party: toggle("Also: how the swimmers fare together, in one sea"),
        ...COMMON_FLAGS,
      })
      .example("$0 run sea.yaml --exact --set sea.wind=storm", ""),
  async (flags) => {
    const scenario = await loadScenario(flags.file, flags);
    const result = await withProgress(flags, (options) => run(scenario, { ...options, curves: flags.html }));
    // The charts take longer to load than a small run takes to finish.
    const pages = flags.html ? await import("../pages/report.js") : undefined;
    const files = await interruptibly(() => ({
      ...runCsvFiles(result),
      ...(pages && { "report.html": pages.reportPage(scenario, result) }),
    }));
    const summary = await interruptibly(() => onScreen(runSummary(result)));
    const folder = folderFor(flags);
    const { written, removed } = await writeRun(folder, scenario, result, files);
    process.stdout.write(summary);
    tell(flags, result.notices, wrote(folder, written));
    // Even with --quiet, since a file has gone.
    if (removed.length > 0) tell({}, [], `Removed an older run's ${listOf(removed)} from ${folder}`);
  },
);
