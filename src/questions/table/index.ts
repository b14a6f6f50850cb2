import { render } from "../../present/blocks.js";
import { bbcode, html, markdown } from "../../present/markup.js";
import { oneOf, required, single, toggle } from "../options.js";
import { exactIfAffordable, question } from "../question.js";
import { SHOWS, tablesOf } from "./answer.js";
import { tableCaption, tableCsv, tableReport } from "./report.js";
import { readSide } from "./sides.js";

const side = (meaning: string) => single(meaning, readSide, (_, { scenario }) => scenario);

export const table = question({
  name: "table",
  inWords: "What do I print on the referee's screen?",
  example: "sea.yaml --rows swimmer.con=3..18 --cols distance --show d20 --bands",
  about: "scenario",
  options: {
    rows: required(side("KEY=VALUES: a sweep key, distance, ruleset or swimmer")),
    cols: side("The same, for the columns (default: ruleset)"),
    show: oneOf("What each cell holds", SHOWS),
    format: oneOf("How to print it", ["text", "md", "csv", "html", "bbcode"]),
    bands: toggle("Merge neighbouring rows that read the same"),
  },
  usualMethod: exactIfAffordable,
  answer: (scenario, { rows, cols, show }, lab) =>
    tablesOf(scenario, { rowKey: rows.key, colKey: cols?.key, show }, lab),
  present(tables, { format = "text", bands = false }) {
    const [blocks, asCsv] = [tableReport(tables, bands), tableCsv(tables, bands)];
    const files = { "table.csv": asCsv };
    // The caption carries the caveats. CSV has no place for one, so there it goes with the notices.
    const notices = tables.notices.filter((notice) => !tables.caveats.includes(notice));
    if (format === "csv") return { blocks, files, printed: asCsv, notices: [tableCaption(tables), ...notices] };
    const printed = format === "text" ? undefined : render(blocks, { md: markdown, html, bbcode }[format]);
    return { blocks, files, printed, notices };
  },
});
