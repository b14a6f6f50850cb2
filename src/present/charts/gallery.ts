// Charts of one kind under one heading, and how they are set out on a page.
import { mapInStage } from "../../values/progress.js";
import { html } from "../markup.js";
import { fold, note, panel } from "./layout.js";
import { type Canvas, type KeyItem, legend } from "./style.js";

export interface Chart {
  /** What tells it from the gallery's others; empty if there are none. */
  readonly title: string;
  readonly key: readonly KeyItem[];
  draw(canvas: Canvas): string;
}

export interface Gallery {
  /** A word, for the names of its files. */
  readonly name: string;
  readonly heading: string;
  /** How to read the charts. */
  readonly about: string;
  /** What is not drawn, and where to find it. */
  readonly leftOut?: string;
  /** SVG that the charts refer to. */
  readonly definitions?: string;
  readonly charts: readonly Chart[];
  /** How many of the charts are in sight at first. With none, the whole gallery is folded. */
  readonly inSight: number;
}

/** A page that cannot draw again when its width changes is `fluid`: its charts must serve a phone as well. */
export type Sheet = Canvas & { readonly fluid?: boolean };

/** Scales down to a phone, and up to half a page, with its type still a good size. */
const FLUID_PANEL = 380;
const TWO_ABREAST = 700;
const GUTTER = 24;

export function galleryHtml(
  { heading, about, leftOut, definitions, charts, inSight }: Gallery,
  sheet: Sheet,
): string {
  const keys = charts.map(({ key }) => legend(key));
  const sharedKey = keys.every((key) => key === keys[0]);
  const abreast = charts.length > 1 && sheet.width >= TWO_ABREAST;
  const drawn = ({ draw }: Chart): string => {
    const at = (width: number): string => draw({ document: sheet.document, width });
    if (!sheet.fluid) return at(abreast ? (sheet.width - GUTTER) / 2 : sheet.width);
    return abreast
      ? at(FLUID_PANEL)
      : `<div class="broad">${at(sheet.width)}</div><div class="narrow">${at(FLUID_PANEL)}</div>`;
  };
  const figures = mapInStage("Drawing charts", charts, (chart, index) =>
    panel((sharedKey ? "" : keys[index]) + drawn(chart), chart.title),
  );
  const layout = abreast ? (sheet.fluid ? "panels fluid" : "panels abreast") : "panels";
  const grid = (some: string[]): string => `<div class="${layout}">${some.join("\n")}</div>`;
  const [first, rest] = inSight > 0 ? [figures.slice(0, inSight), figures.slice(inSight)] : [figures, []];
  const key = sharedKey ? keys[0] : "";
  const content = [
    note([about, leftOut].filter(Boolean).join(" ")),
    definitions ? `<svg width="0" height="0" class="definitions" aria-hidden="true">${definitions}</svg>` : "",
    key,
    grid(first),
    rest.length > 0 ? fold(`${rest.length} more`, key + grid(rest)) : "",
  ].join("\n");
  return inSight > 0 ? html.heading(heading) + content : fold(heading, content);
}
