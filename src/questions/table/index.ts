import { loadScenario, table } from "../../index.js";
import { command } from "../../node/cli/command.js";
import { deliver, screen, withProgress } from "../../node/cli/console.js";
import { COMMON_FLAGS, FILE, oneOf, single, toggle } from "../../node/cli/flags.js";
import { render } from "../../present/blocks.js";
import { bbcode, html, markdown } from "../../present/markup.js";
import { SHOWS } from "./answer.js";
import { tableCaption, tableCsv, tableReport } from "./report.js";

export const tableCommand = command(
  "table <file>",
  "What do I print on the referee's screen?",
  (cli) =>
    cli
      .positional("file", FILE)
      .options({
        rows: { ...single("rows", "KEY=VALUES: a sweep key, distance, ruleset or swimmer"), demandOption: true },
        cols: single("cols", "The same, for the columns (default: ruleset)"),
        show: oneOf("show", "What each cell holds", SHOWS),
        format: oneOf("format", "How to print it", ["text", "md", "csv", "html", "bbcode"]),
        bands: toggle("Merge neighbouring rows that read the same"),
        ...COMMON_FLAGS,
      })
      .example("$0 table sea.yaml --rows swimmer.con=3..18 --cols distance --show d20 --bands", ""),
  async ({ format = "text", bands = false, ...flags }) => {
    const scenario = await loadScenario(flags.file, flags);
    const tables = await withProgress(flags, (options) => table(scenario, options));
    const asCsv = tableCsv(tables, bands);
    // The caption carries the caveats. CSV has no place for one, so there it goes with the notices.
    const notices = tables.notices.filter((notice) => !tables.caveats.includes(notice));
    if (format === "csv")
      await deliver(flags, () => [{ "table.csv": asCsv }, asCsv, [tableCaption(tables), ...notices]]);
    else
      await deliver(flags, () => [
        { "table.csv": asCsv },
        render(tableReport(tables, bands), { text: screen(), md: markdown, html, bbcode }[format]),
        notices,
      ]);
  },
);
