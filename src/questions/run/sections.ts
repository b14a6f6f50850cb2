// The body of the report, for the saved page and the live one.
import type { Grid } from "../../present/blocks.js";
import { type Gallery, galleryHtml, type Sheet } from "../../present/charts/gallery.js";
import { fold, note, tableOf } from "../../present/charts/layout.js";
import { type Headline, headlinesOf } from "../../present/headlines.js";
import { html } from "../../present/markup.js";
import { verdictsOf } from "../../present/verdict.js";
import { groupBy, situationsOf } from "../../results/results.js";
import { plural } from "../../values/write.js";
import type { RunResult } from "./answer.js";
import { galleriesOf } from "./galleries.js";
import { samplingNote, summaryGrids } from "./report.js";

export interface Section {
  readonly id: "answer" | "charts" | "figures" | "detail" | "assumptions";
  readonly html: string;
}

const MOST_ROWS = 500;
/** In all the tables together. The CSV files have the rest. */
const MOST_CELLS = 30_000;
const MOST_CELLS_IN_SIGHT = 500;
const MOST_ANSWERS_IN_SIGHT = 4;

/** In reading order, with charts drawn to fit the sheet. The run must have its curves. */
export function reportSections(run: RunResult, sheet: Sheet): Section[] {
  const { leading, detail } = galleriesOf(run);
  const drawn = (galleries: Gallery[]): string[] => galleries.map((gallery) => galleryHtml(gallery, sheet));
  const section = (id: Section["id"], parts: string[]): Section => ({ id, html: parts.join("\n") });
  return [
    section("answer", answer(run)),
    section("charts", drawn(leading)),
    section("figures", figures(run)),
    section("detail", [detail[0]?.inSight ? "" : html.heading("More charts"), ...drawn(detail)]),
    section("assumptions", assumptions(run)),
  ];
}

/** The first few, with the rest folded under them. */
function someInSight(sentences: readonly string[], most: number): string {
  const [first, rest] =
    sentences.length > most + 1 ? [sentences.slice(0, most), sentences.slice(most)] : [sentences, []];
  return (
    first.map(html.text).join("") +
    (rest.length > 0 ? fold(`${rest.length} more rulesets`, rest.map(html.text).join("")) : "")
  );
}

function answer(run: RunResult): string[] {
  const [headlines, verdicts] = [headlinesOf(run), verdictsOf(run, run.cases)];
  const told = ({ question, answers }: Headline): string =>
    html.heading(question) + someInSight(answers, MOST_ANSWERS_IN_SIGHT);
  const compared = run.cases.some(({ ruleset }) => ruleset !== run.cases[0]!.ruleset);
  const box = (content: string): string => `<div class="answer">${content}</div>`;
  return [
    headlines.length > 0
      ? box(headlines.map(told).join("")) +
        (compared ? fold("How the rulesets compare", verdicts.map(html.text).join("")) : "")
      : box(someInSight(verdicts, MOST_ANSWERS_IN_SIGHT - 1)),
    ...run.notices.map((notice) => note(notice.replaceAll("`", ""))),
  ];
}

/** One column of labels can stay in sight while the figures scroll past it. */
function withOneLabel(grid: Grid): Grid {
  const joined = (cells: readonly string[]): string[] => [
    cells.slice(0, grid.labels).filter(Boolean).join(" · "),
    ...cells.slice(grid.labels),
  ];
  return {
    ...grid,
    labels: 1,
    groups: grid.groups && joined(grid.groups),
    header: joined(grid.header),
    rows: grid.rows.map(joined),
  };
}

function figures(run: RunResult): string[] {
  const tables = (grids: readonly Grid[]): string => grids.map(withOneLabel).map(tableOf).join("\n");
  const cellsIn = (grids: readonly Grid[]): number =>
    grids.reduce((sum, { rows, header }) => sum + rows.length * header.length, 0);
  const folded = (summary: string, grids: readonly Grid[]): string =>
    cellsIn(grids) > MOST_CELLS_IN_SIGHT
      ? fold(summary, tables(grids.map((grid) => ({ ...grid, title: undefined }))))
      : tables(grids);
  const gridsOf = (cases: RunResult["cases"], mostRows: number): Grid[] =>
    summaryGrids({ ...run, cases, party: run.party && [], arrivals: undefined }, mostRows);

  const alone = gridsOf(run.cases, MOST_ROWS);
  const bySwimmer = groupBy(run.cases, ({ swimmer }) => swimmer);
  const rowsEach = Math.floor(MOST_CELLS / bySwimmer.length / alone[0]!.header.length);
  // A long table is split by swimmer, so that cutting it short leaves no one out.
  const split = cellsIn(alone) > MOST_CELLS_IN_SIGHT && situationsOf(bySwimmer[0]!).length > 1;
  return [
    html.heading("The figures"),
    ...(split
      ? bySwimmer.map((own) =>
          fold(`${own[0]!.swimmer}: ${plural(own.length, "case")}`, tables(gridsOf(own, Math.max(1, rowsEach)))),
        )
      : [folded(plural(run.cases.length, "case"), alone)]),
    ...summaryGrids(run, MOST_ROWS)
      .slice(alone.length)
      .map((grid) => folded(grid.title!, [grid])),
    ...samplingNote(run).map(({ text }) => note(text)),
  ];
}

function assumptions({ assumptions, caveats, notices }: RunResult): string[] {
  // Rulesets that extend one base share most of what they assume.
  const items = groupBy(assumptions, ({ setting, value, standing, meaning }) => [
    setting,
    value,
    standing,
    meaning,
  ]).map((alike) => {
    const { setting, value, standing, meaning } = alike[0]!;
    return [alike.map(({ ruleset }) => ruleset).join(", "), setting, value, standing, meaning];
  });
  const grid = {
    header: ["ruleset", "setting", "value", "standing", "meaning"],
    rows: items,
    labels: 4,
    prose: true,
  };
  return [
    html.heading("What this rests on"),
    ...caveats.filter((caveat) => !notices.includes(caveat)).map(html.text),
    `<p class="note">An assumed value is one that the source does not give; a reading is one of two meanings that it allows. <code>swimlab sensitivity</code> shows how much each matters.</p>`,
    items.length > 0 ? `<div class="stacking">${html.grid(grid)}</div>` : "",
  ];
}

/** For a page that cannot wait for the charts. */
export const SECTIONS_IN_WORDS = { answer, figures, assumptions };
