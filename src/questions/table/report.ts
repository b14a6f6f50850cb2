import type { Block, Grid } from "../../present/blocks.js";
import { csv } from "../../present/csv.js";
import { length, methodSentence, percent, rounded } from "../../present/words.js";
import { awaitsRescue } from "../../results/goals.js";
import { distinct, groupBy } from "../../results/results.js";
import { listOf } from "../../values/names.js";
import { type Figure, isPercentile, type Pivot, type Tables } from "./answer.js";
import { SELF_NAMING } from "./sides.js";

const SIDES = { d20: 20, d100: 100 };

function cellText({ show, units }: Tables, { value, swims }: Figure): string {
  if (isPercentile(show)) return length(value, units);
  if (show === "percent") return percent(value, swims);
  return show === "one-in" ? oneIn(value) : String(Math.round(value * SIDES[show]));
}

/** Counts the rarer side, since "1 in 1.01" says little. */
function oneIn(share: number): string {
  if (share <= 0 || share >= 1) return share <= 0 ? "none" : "all";
  const odds = 1 / Math.min(share, 1 - share);
  const rarer =
    odds > 1e6 ? "under 1 in a million" : `1 in ${rounded(Number(odds.toPrecision(odds < 100 ? 2 : 3)))}`;
  return share > 0.5 + 1e-9 ? `all but ${rarer}` : rarer;
}

function rowsOf(tables: Tables, { rows, cells }: Pivot, bands: boolean): string[][] {
  const merged: { labels: string[]; texts: string[] }[] = [];
  for (const [index, row] of cells.entries()) {
    const texts = row.map((figure) => cellText(tables, figure));
    const last = merged.at(-1);
    if (bands && last?.texts.every((text, column) => text === texts[column])) last.labels.push(rows[index]!);
    else merged.push({ labels: [rows[index]!], texts });
  }
  return merged.map(({ labels, texts }) => [bandName(labels), ...texts]);
}

/** A band claims every score in it, so 0, 3 and 5 are listed and not called 0-5. */
function bandName(labels: readonly string[]): string {
  const unbroken =
    labels.length > 1 &&
    labels.every((label, index) => /^-?\d+$/.test(label) && Number(label) === Number(labels[0]) + index);
  return unbroken ? `${labels[0]}${labels[0]!.startsWith("-") ? " to " : "-"}${labels.at(-1)}` : labels.join(", ");
}

function whatItShows(tables: Tables): string {
  const { show, rescueAfter, distances, pivots } = tables;
  if (isPercentile(show))
    return `The range, at its ${show === "p50" ? "median" : `percentile ${show.slice(1)}`}: at least ${100 - Number(show.slice(1))}% of swimmers get this far.`;
  const rescue = rescueAfter ? `be rescued after ${rescueAfter}` : awaitsRescue(tables) && "be rescued";
  const survive = listOf(
    [distances.length > 0 && "reach the shore", rescue].filter((part) => typeof part === "string"),
    "or",
  );
  if (show === "percent") return `The chance to ${survive}.`;
  if (show === "one-in") return `How many swimmers live to ${survive}.`;
  const sides = SIDES[show];
  const worst = pivots
    .flatMap(({ cells }) => cells.flat())
    .reduce((most, { value }) => Math.max(most, Math.abs(Math.round(value * sides) / sides - value)), 0);
  return `Roll this or under on a ${show} to ${survive}; the one roll replaces the whole swim. The worst rounding error is ${(worst * 100).toFixed(1)} points.`;
}

export function tableCaption(tables: Tables): string {
  const several = distinct(tables.assumptions.map(({ ruleset }) => ruleset)).length > 1;
  const listed = (standing: string, lead: string): string[] =>
    groupBy(
      tables.assumptions.filter((one) => one.standing === standing),
      ({ ruleset }) => ruleset,
    ).map((own) => {
      const settings = own.map(({ setting, value }) => `${setting}=${value}`);
      return `${lead}${several ? ` under ${own[0]!.ruleset}` : ""}: ${settings.join(", ")}.`;
    });

  return [
    whatItShows(tables),
    methodSentence(tables),
    ...tables.caveats,
    ...listed("assumed", "Assumed"),
    ...listed("reading", "Readings taken"),
  ].join(" ");
}

export function tableReport(tables: Tables, bands: boolean): Block[] {
  const { rowKey, colKey } = tables;
  const grids = tables.pivots.map((pivot): Grid => {
    const fixed = Object.entries(pivot.fixed).map(([key, value]) =>
      SELF_NAMING.includes(key) ? value : `${key} ${value}`,
    );
    const namesItself = SELF_NAMING.includes(colKey);
    return {
      title: [tables.name, ...fixed].join(", "),
      groups: namesItself ? undefined : ["", ...pivot.cols.map(() => colKey)],
      header: [rowKey, ...pivot.cols],
      rows: rowsOf(tables, pivot, bands),
      labels: 1,
    };
  });
  return [...grids, { text: tableCaption(tables) }];
}

/** One table in all: whatever tells the tables apart goes in columns on the left. */
export function tableCsv(tables: Tables, bands: boolean): string {
  const { pivots, rowKey } = tables;
  const keys = Object.keys(pivots[0]!.fixed).filter(
    (key) => distinct(pivots.map(({ fixed }) => fixed[key])).length > 1,
  );
  return csv([
    [...keys, rowKey, ...pivots[0]!.cols],
    ...pivots.flatMap((pivot) =>
      rowsOf(tables, pivot, bands).map((row) => [...keys.map((key) => pivot.fixed[key]), ...row]),
    ),
  ]);
}
