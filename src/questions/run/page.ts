// The files that show a run in pictures: report.html, and each chart as SVG.

import manifest from "../../../package.json" with { type: "json" };
import { note } from "../../present/charts/layout.js";
import { standalone } from "../../present/charts/standalone.js";
import type { Files } from "../../present/csv.js";
import { escaped, html } from "../../present/markup.js";
import { page } from "../../present/page/shell.js";
import { methodSentence } from "../../present/words.js";
import { yamlOf } from "../../present/yaml.js";
import { groupBy } from "../../results/results.js";
import { documentOf } from "../../scenario/document.js";
import type { Scenario } from "../../scenario/scenario.js";
import { mapInStage } from "../../values/progress.js";
import { commandLine } from "../options.js";
import type { RunResult } from "./answer.js";
import { galleriesOf } from "./galleries.js";
import { reportSections } from "./sections.js";

const PAGE_WIDTH = 860;
const MADE_BY = `Made with swimlab ${manifest.version}.`;

const howMade = (run: RunResult): string =>
  methodSentence(run) + (run.rescueAfter ? ` Rescue comes after ${run.rescueAfter}.` : "");

export function reportPage(scenario: Scenario, run: RunResult, document: Document): string {
  const sections = reportSections(run, { document, width: PAGE_WIDTH, fluid: true });
  const body = [
    `<h1>${escaped(run.name)}</h1>`,
    note(howMade(run)),
    ...sections.map(({ id, html }) => `<section id="${id}">${html}</section>`),
    reproduction(scenario, run),
  ];
  return page(run.name, `<main class="report">\n${body.join("\n")}\n</main>`);
}

/** `survival.svg`, `survival-2.svg` and so on, for each kind of chart. */
export function chartFiles(run: RunResult, document: Document): Files {
  const { leading, detail } = galleriesOf(run);
  const galleries = [...leading, ...detail];
  // Where no one moves there are no curves against distance, and the leading charts say who survives.
  const survival = galleries.find(({ name }) => name === "survival") ?? galleries[0];
  const charts = galleries.flatMap((gallery) =>
    gallery.charts.map((chart) => ({ gallery, chart, name: gallery === survival ? "survival" : gallery.name })),
  );
  const smallPrint = [...run.caveats, `${howMade(run)} ${MADE_BY}`];
  const files = groupBy(charts, ({ name }) => name)
    .sort(([a], [b]) => Number(b!.name === "survival") - Number(a!.name === "survival"))
    .flatMap((alike) =>
      mapInStage(`Drawing ${alike[0]!.name}.svg`, alike, ({ gallery, chart, name }, index) => [
        `${name}${index > 0 ? `-${index + 1}` : ""}.svg`,
        standalone(document, gallery, chart, run.name, smallPrint),
      ]),
    );
  return Object.fromEntries(files);
}

function reproduction(scenario: Scenario, run: RunResult): string {
  const command = commandLine("run", "scenario.yaml", {
    html: true,
    exact: run.swims === null,
    arrival: !!run.arrivals,
    party: !!run.party,
    plugin: scenario.surroundings.plugins.map(() => "FILE"),
  });
  return [
    html.heading("To run it again"),
    `<p>Save this as <code>scenario.yaml</code>, seed and all, and run <code>${escaped(command)}</code></p>`,
    html.code(yamlOf(documentOf(scenario)).trimEnd()),
    note(MADE_BY),
  ].join("\n");
}
