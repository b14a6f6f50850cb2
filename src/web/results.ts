import { lastingChart, survivalChart } from "../present/charts/curves.js";
import { answerBox, note, panel, tableOf } from "../present/charts/layout.js";
import { rulesetLegend } from "../present/charts/style.js";
import { html } from "../present/markup.js";
import { medianRange, survivalLines } from "../present/side-by-side.js";
import { verdictsOf } from "../present/verdict.js";
import type { RunResult } from "../questions/run/answer.js";
import { summaryGrids } from "../questions/run/report.js";

export function resultsHtml(run: RunResult, width: number, ghost?: { label: string; run: RunResult }): string {
  const canvas = { document, width };
  const key = rulesetLegend(
    run.cases.map(({ ruleset }) => ruleset),
    ghost?.label,
  );
  const moves = [...run.cases, ...(ghost?.run.cases ?? [])].some(({ range }) => range.max > 0);
  const survival = moves
    ? [panel(survivalChart(canvas, run, run.cases, ghost?.run.cases), "Survival against distance")]
    : [];
  const [first, second = ""] = [
    ...survival,
    panel(lastingChart(canvas, run, run.cases, ghost?.run.cases), "Swims not yet over"),
  ];
  return [
    answerBox(verdictsOf(run, run.cases)),
    key,
    first,
    ...summaryGrids(run, Number.POSITIVE_INFINITY).map(tableOf),
    second,
    ...run.notices
      .filter((notice) => !notice.includes("sampled"))
      .map((notice) => note(notice.replaceAll("`", ""))),
  ].join("");
}

/** A line for each ruleset, to stay in sight on a phone while the controls are scrolled. */
export function glanceAt(run: RunResult): string {
  const lines = [...survivalLines(run).slice(0, 2), medianRange(run)];
  return run.cases
    .slice(0, 3)
    .map(
      (one) =>
        `${one.ruleset}: ${lines.map((line) => `${line.label.replace("Survive ", "").replace(" range", "").toLowerCase()} ${line.of(one)}`).join(" · ")}`,
    )
    .join("\n");
}

export const storyRenderer = { ...html, heading: (text: string): string => html.text(`${text}.`), grid: tableOf };
