import { render } from "../../present/blocks.js";
import type { Files } from "../../present/csv.js";
import { bbcode, html, markdown } from "../../present/markup.js";
import type { Scenario } from "../../scenario/scenario.js";
import { requireShow, SHOWS_IN_SHORT, type Show, TABLE_FORMATS } from "../../scenario/screen.js";
import { at } from "../../values/faults.js";
import { oneOf, required, single, toggle } from "../options.js";
import { exactIfAffordable, question } from "../question.js";
import { layoutOf, tablesOf } from "./answer.js";
import { footnoteOf, howToRead, otherNotices, tableCaption, titleOf } from "./footnote.js";
import { gridsOf, namesInCommon, tableCsv, titledGrids } from "./report.js";
import { readSide } from "./sides.js";

const side = (meaning: string) =>
  single(
    meaning,
    (written, scenario: Scenario, { flag }) => readSide(written, scenario, flag),
    (_, { scenario }) => scenario,
  );

export const table = question({
  name: "table",
  inWords: "How does it look as a table?",
  example: "sea.yaml --rows swimmer.con=3..18 --cols distance --show d20 --bands",
  about: "scenario",
  options: {
    rows: required(side("KEY=VALUES: a sweep key, distance, ruleset or swimmer")),
    cols: side("The same, for the columns (default: ruleset)"),
    show: single(`What each cell holds: ${SHOWS_IN_SHORT}`, (asked: Show, _, { flag }) =>
      at({ file: flag }, () => requireShow(asked)),
    ),
    format: oneOf("How to print it (html also writes a page for paper)", TABLE_FORMATS),
    bands: toggle("Merge neighbouring rows that read the same"),
  },
  usualMethod: exactIfAffordable,
  answer: (scenario, { rows, cols, show }, lab) =>
    tablesOf(scenario, layoutOf(scenario, rows.key, cols?.key, show), lab),
  async present(tables, { format = "text", bands = false }) {
    const [caption, notices] = [tableCaption(tables), otherNotices(tables)];
    const blocks = [...titledGrids(tables, bands), { text: caption }];
    const files: Files = { "table.csv": tableCsv(tables, bands) };
    // CSV has no place for the caption, so there it goes with the notices.
    if (format === "csv") return { blocks, files, printed: files["table.csv"], notices: [caption, ...notices] };
    if (format === "html") {
      const { sheetPage } = await import("./paper.js");
      files["table.html"] = sheetPage({
        title: tables.name,
        names: namesInCommon(tables),
        sections: [{ title: titleOf(tables), lead: howToRead(tables), grids: gridsOf(tables, bands) }],
        footnote: footnoteOf(tables),
      });
    }
    const printed = format === "text" ? undefined : render(blocks, { md: markdown, html, bbcode }[format]);
    return { blocks, files, printed, notices };
  },
});
