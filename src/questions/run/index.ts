import { toggle } from "../options.js";
import { question } from "../question.js";
import { isWholeRun, runResultOf } from "./answer.js";
import { runCsvFiles } from "./files.js";
import { withRecord } from "./record.js";
import { runSummary } from "./report.js";

export const run = question({
  name: "run",
  inWords: "Who survives, and how far do they get?",
  example: "sea.yaml --exact --set sea.wind=storm",
  about: "scenario",
  options: {
    html: toggle("Also: report.html, with charts"),
    svg: toggle("Also: each chart as a file of its own, starting with survival.svg"),
    arrival: toggle("Also: when, and in what state, they arrive"),
    party: toggle("Also: how the swimmers fare together, in one sea"),
    toShore: toggle("Stop each swim at the furthest distance: survival alone, and often much sooner"),
    curves: {
      ...toggle("Also: survival against distance, and swims not yet over against time"),
      libraryOnly: true,
    },
  },
  usualMethod: ({ exact }) => (exact ? "exact" : "sampled"),
  answer: (scenario, { html, svg, curves = html || svg, toShore = scenario.toShore && !curves, ...parts }, lab) =>
    runResultOf(scenario, { ...parts, curves, toShore }, lab),
  async present(result, { html, svg }, { subject, host }) {
    const [blocks, files] = [runSummary(result), runCsvFiles(result)];
    if ((html || svg) && isWholeRun(result)) {
      // The charts take longer to load than a small run takes to finish.
      const [{ chartFiles, reportPage }, newDocument] = await Promise.all([import("./page.js"), host.documents()]);
      if (html) files["report.html"] = await host.interruptibly(() => reportPage(subject, result, newDocument()));
      if (svg) Object.assign(files, await host.interruptibly(() => chartFiles(result, newDocument())));
    }
    return { blocks, files: await withRecord(files, subject, result, host), notices: result.notices };
  },
});
