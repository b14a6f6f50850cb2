import { loadScenario, run } from "../../index.js";
import { command } from "../../node/cli/command.js";
import { folderFor, onScreen, tell, withProgress, wrote } from "../../node/cli/console.js";
import { COMMON_FLAGS, FILE, toggle } from "../../node/cli/flags.js";
import { interruptibly } from "../../node/cli/interrupt.js";
import { writeRun } from "../../node/files/run-record.js";
import { listOf } from "../../values/names.js";
import { runCsvFiles } from "./files.js";
import { runSummary } from "./report.js";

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
    const pages = flags.html ? await import("./page.js") : undefined;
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
