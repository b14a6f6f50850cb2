import type { Grid } from "../../present/blocks.js";
import { longCsv } from "../../present/csv.js";
import { capitalised, duration, length, percent, rounded } from "../../present/words.js";
import { distinct, groupBy } from "../../results/results.js";
import { mapInStage } from "../../values/progress.js";
import { type Figure, type Pivot, percentileIn, type Tables } from "./answer.js";
import { factInWords } from "./words.js";

const DICE: Partial<Record<Tables["show"], number>> = { d20: 20, d100: 100 };

/** Undefined unless the cells are numbers to roll. */
export const sidesOfDie = ({ show }: Tables): number | undefined => DICE[show];

function cellText(tables: Tables, { value, swims }: Figure): string {
  const [percentile, sides] = [percentileIn(tables.show), sidesOfDie(tables)];
  if (percentile) return percentile.of === "range" ? length(value, tables.units) : duration(value);
  if (sides) return String(Math.round(value * sides));
  return tables.show === "percent" ? percent(value, swims) : oneIn(value);
}

/** Counts the rarer side, since "1 in 1.01" says little. */
function oneIn(share: number): string {
  if (share <= 0 || share >= 1) return share <= 0 ? "none" : "all";
  const odds = 1 / Math.min(share, 1 - share);
  const rarer =
    odds > 1e6 ? "under 1 in a million" : `1 in ${rounded(Number(odds.toPrecision(odds < 100 ? 2 : 3)))}`;
  return share > 0.5 + 1e-9 ? `all but ${rarer}` : rarer;
}

/** It goes by what the cell says, so that cells which read the same look the same. */
const isOddsAgainst = (tables: Tables, figure: Figure): boolean =>
  !percentileIn(tables.show) &&
  figure.value < 0.5 &&
  cellText(tables, figure) !== cellText(tables, { ...figure, value: 0.5 });

interface Band {
  readonly labels: string[];
  readonly texts: readonly string[];
  readonly figures: readonly Figure[];
}

function bandsOf(tables: Tables, { rows, cells }: Pivot, merges: boolean): Band[] {
  const bands: Band[] = [];
  for (const [index, figures] of cells.entries()) {
    const texts = figures.map((figure) => cellText(tables, figure));
    const last = bands.at(-1);
    if (merges && last?.texts.every((text, column) => text === texts[column])) last.labels.push(rows[index]!);
    else bands.push({ labels: [rows[index]!], texts, figures });
  }
  return bands;
}

/** A band claims every score in it, so 0, 3 and 5 are listed and not called 0-5. */
function bandName(labels: readonly string[]): string {
  const unbroken =
    labels.length > 1 &&
    labels.every((label, index) => /^-?\d+$/.test(label) && Number(label) === Number(labels[0]) + index);
  return unbroken ? `${labels[0]}${labels[0]!.startsWith("-") ? " to " : "-"}${labels.at(-1)}` : labels.join(", ");
}

export const nameOfKey = ({ words }: Tables, key: string): string => words[key]?.name ?? key;

const valueOfKey = ({ words }: Tables, key: string, label: string): string => words[key]?.values[label] ?? label;

/** The keys that tell the pivots apart. */
const keysApart = ({ pivots }: Tables): string[] =>
  Object.keys(pivots[0]!.fixed).filter((key) => distinct(pivots.map(({ fixed }) => fixed[key])).length > 1);

/** A ruleset, a swimmer or a distance names itself; a sweep's value needs its key. */
function namesOf(tables: Tables, { fixed }: Pivot, keys = Object.keys(fixed)): string[] {
  return keys.map((key) =>
    key in tables.words ? factInWords(nameOfKey(tables, key), valueOfKey(tables, key, fixed[key]!)) : fixed[key]!,
  );
}

/** What is on neither axis, and is the same for every pivot. */
export function namesInCommon(tables: Tables): string[] {
  const [first, apart] = [tables.pivots[0]!, keysApart(tables)];
  const keys = Object.keys(first.fixed).filter((key) => !apart.includes(key));
  return namesOf(tables, first, keys);
}

function gridOf(tables: Tables, pivot: Pivot, merges: boolean): Grid {
  const { rowKey, colKey } = tables;
  const heading = (key: string): string => capitalised(nameOfKey(tables, key));
  const bands = bandsOf(tables, pivot, merges);
  return {
    groups: colKey in tables.words ? ["", ...pivot.cols.map(() => heading(colKey))] : undefined,
    header: [heading(rowKey), ...pivot.cols.map((label) => valueOfKey(tables, colKey, label))],
    rows: bands.map(({ labels, texts }) => [
      bandName(labels.map((label) => valueOfKey(tables, rowKey, label))),
      ...texts,
    ]),
    shaded: bands.map(({ figures }) => [false, ...figures.map((figure) => isOddsAgainst(tables, figure))]),
    labels: 1,
    splitsAnywhere: true,
  };
}

/** A party from a sheet is read down one grid, with its swimmers in a column on the left. */
function gridsBy(tables: Tables, bands: boolean, titleOf: (names: string[]) => string, keys: string[]): Grid[] {
  const isParty = tables.fromSheet && keysApart(tables).includes("swimmer");
  const titling = keys.filter((key) => !isParty || key !== "swimmer");
  const groups = groupBy(tables.pivots, ({ fixed }) => titling.map((key) => fixed[key]));
  return mapInStage("Wording the tables", groups, (pivots) => {
    const grids = pivots.map((pivot) => gridOf(tables, pivot, bands));
    const first = { ...grids[0]!, title: titleOf(namesOf(tables, pivots[0]!, titling)) };
    if (!isParty) return first;
    return {
      ...first,
      groups: first.groups && ["", ...first.groups],
      header: ["Swimmer", ...first.header],
      rows: grids.flatMap(({ rows }, index) => rows.map((row) => [pivots[index]!.fixed.swimmer!, ...row])),
      shaded: grids.flatMap(({ shaded = [] }) => shaded.map((row) => [false, ...row])),
      labels: 2,
    };
  });
}

/** Each can stand alone: its title gives the scenario and all that is on neither axis. */
export const titledGrids = (tables: Tables, bands: boolean): Grid[] =>
  gridsBy(tables, bands, (names) => [tables.name, ...names].join(", "), Object.keys(tables.pivots[0]!.fixed));

/** For under one heading: a title gives only what tells its grid from the others. */
export const gridsOf = (tables: Tables, bands: boolean): Grid[] =>
  gridsBy(tables, bands, (names) => names.join(", "), keysApart(tables));

/** One table in all, by keys and not words: whatever tells the pivots apart goes in columns on the left. */
export function tableCsv(tables: Tables, bands: boolean): string {
  const { pivots, rowKey } = tables;
  const keys = keysApart(tables);
  return longCsv([...keys, rowKey, ...pivots[0]!.cols], pivots, (pivot) =>
    bandsOf(tables, pivot, bands).map(({ labels, texts }) => [
      ...keys.map((key) => pivot.fixed[key]),
      bandName(labels),
      ...texts,
    ]),
  );
}
