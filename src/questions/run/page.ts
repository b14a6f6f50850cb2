import { type ByRuleset, lastingChart, survivalChart } from "../../present/charts/curves.js";
import { answerBox, note, panel, panels, tableOf } from "../../present/charts/layout.js";
import { MOST_DISTANCES, outcomeChart, outcomeLegend, TEXTURES } from "../../present/charts/outcomes.js";
import { rangeChart } from "../../present/charts/ranges.js";
import { type Canvas, rulesetLegend } from "../../present/charts/style.js";
import { heatMap, type Plotted, sweepLines } from "../../present/charts/sweeps.js";
import { escaped, html } from "../../present/markup.js";
import { page } from "../../present/page/shell.js";
import { situationName } from "../../present/side-by-side.js";
import { verdictsOf } from "../../present/verdict.js";
import { methodSentence } from "../../present/words.js";
import { yamlOf } from "../../present/yaml.js";
import { goalsOf } from "../../results/goals.js";
import { distinct, groupBy, situationsOf } from "../../results/results.js";
import { documentOf } from "../../scenario/document.js";
import type { Scenario } from "../../scenario/scenario.js";
import { listOf } from "../../values/names.js";
import { commandLine } from "../options.js";
import type { RunResult } from "./answer.js";
import { samplingNote, summaryGrids } from "./report.js";

/** More swimmers and sweep cells than this are drawn together, not in a panel each. */
const MOST_PANELS = 6;
const MOST_SWEEP_PANELS = 12;
const MOST_ROWS = 500;

type CanvasFor = (panelCount: number) => Canvas;

export interface Section {
  readonly id: "answer" | "charts" | "figures" | "assumptions";
  readonly html: string;
}

/** The report's body, in reading order, with charts drawn to fit the canvas. The run must have its curves. */
export function reportSections(run: RunResult, { document, width }: Canvas): Section[] {
  const canvasFor: CanvasFor = (panelCount) => ({
    document,
    width: panelCount === 1 ? width : Math.min(width, 468),
  });
  const [sweep, charts] = [sweepSection(run, canvasFor), chartSections(run, canvasFor)];
  const section = (id: Section["id"], ...parts: string[]): Section => ({ id, html: parts.join("\n") });
  // Where the curves are drawn together, or no distance is asked about, the sweep says more.
  const sweepFirst = situationsOf(run.cases).length > MOST_PANELS || run.distances.length === 0;
  return [
    section(
      "answer",
      answerBox(verdictsOf(run, run.cases)),
      ...run.notices.map((notice) => note(notice.replaceAll("`", ""))),
    ),
    section("charts", TEXTURES, ...(sweepFirst ? [sweep, ...charts] : [...charts, sweep])),
    section(
      "figures",
      html.heading("The figures"),
      ...summaryGrids(run, MOST_ROWS).map(tableOf),
      ...samplingNote(run).map(({ text }) => note(text)),
    ),
    section("assumptions", assumptionSection(run)),
  ];
}

export function reportPage(scenario: Scenario, run: RunResult, newDocument: () => Document): string {
  const rescue = run.rescueAfter ? ` Rescue comes after ${run.rescueAfter}.` : "";
  const body = [
    `<h1>${escaped(run.name)}</h1>`,
    note(methodSentence(run) + rescue),
    ...reportSections(run, { document: newDocument(), width: 820 }).map(({ html }) => html),
    reproduction(scenario, run),
  ];
  return page(run.name, `<main>\n${body.join("\n")}\n</main>`);
}

function chartSections(run: RunResult, canvasFor: CanvasFor): string[] {
  const situations = situationsOf(run.cases);
  const byRuleset = groupBy(run.cases, ({ ruleset }) => ruleset);
  const together = situations.length > MOST_PANELS;
  const groups: { title: string; rulesets: ByRuleset }[] = together
    ? [{ title: "", rulesets: byRuleset }]
    : situations.map((cases) => ({
        title: situations.length > 1 ? situationName(cases[0]!) : "",
        rulesets: cases.map((one) => [one]),
      }));
  const canvas = canvasFor(groups.length);
  const rulesets = rulesetLegend(byRuleset.map(([first]) => first!.ruleset));

  const section = (
    heading: string,
    about: string,
    ifTogether: string,
    key: string,
    chart: typeof rangeChart,
  ): string =>
    [
      html.heading(heading),
      note(together ? `${about} ${ifTogether}` : about),
      key,
      panels(groups.map((group) => panel(chart(canvas, run, group.rulesets), group.title))),
    ].join("\n");
  const all = `the ${situations.length} cases under each ruleset`;
  const band = `The line is the middle of ${all}, and the band runs from the worst to the best.`;
  const cutShort =
    run.distances.length > MOST_DISTANCES
      ? ` These are the first ${MOST_DISTANCES} of ${run.distances.length} distances.`
      : "";
  // Where no one moves, there is nothing to draw against distance.
  const ifAnyoneMoves = (content: () => string): string =>
    run.cases.some(({ range }) => range.max > 0) ? content() : "";
  return [
    ifAnyoneMoves(() =>
      section(
        "Survival against distance",
        "The share who would reach a shore so far off, or be rescued first.",
        band,
        rulesets,
        (on, all, own) => survivalChart(on, all, own.flat()),
      ),
    ),
    section(
      "How long they last",
      "The share neither drowned nor rescued, if no shore stops them. Rests ashore and time under water count.",
      band,
      rulesets,
      (on, all, own) => lastingChart(on, all, own.flat()),
    ),
    section(
      "Outcomes and causes",
      `How the swims end, and why those who drown do.${cutShort}`,
      `Each bar is the average of ${all}.`,
      outcomeLegend(run),
      outcomeChart,
    ),
    ifAnyoneMoves(() =>
      section(
        "How far they get",
        "The mark is the median, the box holds the middle half, and the line runs from 5% to 95%.",
        `Each is the middle of ${all}.`,
        "",
        rangeChart,
      ),
    ),
  ];
}

function sweepSection(run: RunResult, canvasFor: CanvasFor): string {
  const size = (key: string): number => distinct(run.cases.map(({ sweep }) => sweep[key])).length;
  const [first, second, ...averaged] = run.sweepKeys
    .filter((key) => size(key) > 1)
    .sort((a, b) => size(b) - size(a));
  if (first === undefined) return "";

  const plotted: [Plotted, string][] = goalsOf(run).map((goal, index) => [index, `Survive ${goal}`]);
  if (run.cases.some(({ range }) => range.p50 > 0)) plotted.push(["range", `Median range, ${run.units}`]);
  const bySwimmer = groupBy(run.cases, ({ swimmer }) => swimmer);
  const planned = bySwimmer.flatMap((cases) =>
    plotted.flatMap(([what, name]): [title: string, draw: (canvas: Canvas) => string][] => {
      const title = bySwimmer.length > 1 ? `${name}: ${cases[0]!.swimmer}` : name;
      const rulesets = groupBy(cases, ({ ruleset }) => ruleset);
      if (second === undefined) return [[title, (canvas) => sweepLines(canvas, run, rulesets, first, what)]];
      return rulesets.map((own) => [
        `${title}, ${own[0]!.ruleset}`,
        (canvas) => heatMap(canvas, run, own, [first, second], what),
      ]);
    }),
  );
  const shown = planned.slice(0, MOST_SWEEP_PANELS);
  const notes = [
    second !== undefined && "Within each map, darker is higher.",
    averaged.length > 0 && `Each cell is the average over ${listOf(averaged)}.`,
    planned.length > shown.length &&
      `These are the first ${shown.length} of ${planned.length} charts; the tables have the rest.`,
  ].filter(Boolean);
  return [
    html.heading(`By ${listOf(second === undefined ? [first] : [first, second])}`),
    notes.length > 0 ? note(notes.join(" ")) : "",
    second === undefined ? rulesetLegend(distinct(run.cases.map(({ ruleset }) => ruleset))) : "",
    panels(shown.map(([title, draw]) => panel(draw(canvasFor(shown.length)), title))),
  ].join("\n");
}

function assumptionSection({ assumptions, caveats }: RunResult): string {
  const rows = assumptions.map(({ ruleset, setting, value, standing, meaning }) => [
    ruleset,
    setting,
    value,
    standing,
    meaning,
  ]);
  return [
    html.heading("What this rests on"),
    ...caveats.map(html.text),
    note(
      "An assumed value is one that the source does not give; a reading is one of two meanings that it allows. swimlab sensitivity shows how much each matters.",
    ),
    rows.length > 0
      ? tableOf({ header: ["ruleset", "setting", "value", "standing", "meaning"], rows, labels: 4, prose: true })
      : "",
  ].join("\n");
}

function reproduction(scenario: Scenario, run: RunResult): string {
  const command = commandLine("run", "scenario.yaml", {
    html: true,
    exact: run.swims === null,
    arrival: !!run.arrival,
    party: !!run.party,
    plugin: scenario.surroundings.plugins.map(() => "FILE"),
  });
  return [
    html.heading("To run it again"),
    html.text(`Save this as scenario.yaml, seed and all, and run: ${command}`),
    html.code(yamlOf(documentOf(scenario)).trimEnd()),
  ].join("\n");
}
