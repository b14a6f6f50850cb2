import { type Gallery, galleryHtml } from "../../present/charts/gallery.js";
import { blankDocuments } from "../../present/documents.js";
import { caseKey } from "../../questions/check/baseline.js";
import type { RunResult } from "../../questions/run/answer.js";
import { galleriesOf } from "../../questions/run/galleries.js";
import type { Desk } from "./inquire.js";

const GHOST_NOTE = "A pale, broad line is a curve before your changes.";
/** Folded charts wait for a lull in the typing, in milliseconds. */
const LULL = 300;

/** The report's charts: first those in sight, and then the rest. A keystroke waits for one chart at the most. */
export async function drawCharts(run: RunResult, old: RunResult | undefined, width: number, desk: Desk) {
  const sheet = { document: (await blankDocuments())(), width };
  const earlier = new Map(old?.cases.map((one) => [caseKey(one), one]));
  const { leading, detail } = galleriesOf(run, (one) => earlier.get(caseKey(one)) ?? one);

  async function pause(milliseconds = 0): Promise<void> {
    desk.signal.throwIfAborted();
    await new Promise((resume) => {
      setTimeout(resume, milliseconds);
      desk.signal.addEventListener("abort", resume);
    });
    desk.signal.throwIfAborted();
  }

  async function drawn(gallery: Gallery): Promise<string> {
    // Setting the gallery out once with no charts tells how wide each is to be.
    let canvas = sheet;
    const measure = (given: typeof sheet): string => {
      canvas = given;
      return "";
    };
    galleryHtml({ ...gallery, charts: gallery.charts.map((chart) => ({ ...chart, draw: measure })) }, sheet);
    const charts = [];
    for (const chart of gallery.charts) {
      await pause();
      const svg = chart.draw(canvas);
      charts.push({ ...chart, draw: () => svg });
    }
    const hasGhost = charts.some(({ draw }) => draw().includes('class="ghost"'));
    return galleryHtml(
      { ...gallery, charts, about: hasGhost ? `${gallery.about} ${GHOST_NOTE}` : gallery.about },
      sheet,
    );
  }

  for (const [part, galleries] of [
    ["leading", leading],
    ["detail", detail],
  ] as const) {
    let html = "";
    for (const gallery of galleries) html += await drawn(gallery);
    desk.tell({ charts: part, html });
    if (part === "leading") await pause(LULL);
  }
}
