// Tables as a whole page, to be printed.
import stringWidth from "string-width";
import { type Grid, splitToFit } from "../../present/blocks.js";
import { escaped, html } from "../../present/markup.js";
import { page } from "../../present/page/shell.js";
import style from "./paper.css";

export interface Section {
  readonly title: string;
  /** What holds for it alone. */
  readonly given?: readonly string[];
  /** How to read its grids. */
  readonly lead: string;
  readonly grids: readonly Grid[];
}

export interface Sheet {
  readonly title: string;
  /** The ruleset, swimmer and so on, where every section has the same. */
  readonly names: readonly string[];
  readonly sections: readonly Section[];
  readonly footnote: string;
}

/** In digits, at paper.css's size of type, on the narrower of A4 and Letter. A longer name wraps. */
const WIDTH = { page: 92, column: 45, padding: 2, name: 22 };

function widthOf({ header, rows }: Grid, columns = [...header.keys()]): number {
  const widest = (column: number): number =>
    [...header[column]!.split(" "), ...rows.map((row) => row[column]!)].reduce(
      (most, text) => Math.max(most, Math.min(WIDTH.name, stringWidth(text))),
      0,
    );
  return columns.reduce((sum, column) => sum + widest(column) + WIDTH.padding, 0);
}

const factsHtml = (facts: readonly string[]): string =>
  `<div class="facts">${facts.map((fact) => `<span>${escaped(fact)}</span>`).join(" · ")}</div>`;

function sectionHtml({ title, given = [], lead, grids }: Section): string {
  const parts = grids.flatMap((grid) => splitToFit(grid, (columns) => widthOf(grid, columns) <= WIDTH.page));
  const isWide = parts.some((grid) => widthOf(grid) > WIDTH.column);
  return [
    `<section class="${isWide ? "across" : parts.length > 1 ? "across paired" : "single"}">`,
    `<header>${html.heading(title)}${factsHtml(given)}`,
    `${html.text(lead)}</header>`,
    '<div class="grids">',
    ...parts.map((grid) => `<div class="grid" tabindex="0">${html.grid(grid)}</div>`),
    "</div></section>",
  ].join("\n");
}

export function sheetPage({ title, names, sections, footnote }: Sheet): string {
  const isShaded = sections.some(({ grids }) => grids.some(({ shaded }) => shaded?.flat().includes(true)));
  const body = [
    `<div class="sheet${sections.length === 1 ? " alone" : ""}">`,
    `<header><h1>${escaped(title)}</h1>`,
    factsHtml(names),
    isShaded ? '<p class="shading">Worse than even odds</p></header>' : "</header>",
    "<main>",
    ...sections.map(sectionHtml),
    "</main>",
    `<footer>${html.text(footnote)}</footer>`,
    "</div>",
  ];
  return page(title, body.join("\n"), { moreStyle: style });
}
