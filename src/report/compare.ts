import type { Comparison, Pairing } from "../analysis/compare.js";
import { signOf } from "../analysis/intervals.js";
import { type Answer, distinct, groupBy } from "../analysis/results.js";
import { type Block, type Grid, shortened } from "./blocks.js";
import { caseCsv, inUnits } from "./csv.js";
import { headingOf, MOST_ROWS, MOST_TALL } from "./run-summary.js";
import {
  endingLines,
  goalsOf,
  type Line,
  MEDIAN_TIME,
  nameColumns,
  RANGE_LEVELS,
  rangeLines,
  situationName,
  survivalLines,
} from "./side-by-side.js";
import { longLength, percent, points, rounded } from "./words.js";

interface ComparedLine extends Line {
  change(pairing: Pairing): string;
}

const TOO_CLOSE = "too close to tell";

export function compareCsv(comparison: Comparison): string {
  const header = [
    `distance_${comparison.units}`,
    "base",
    "base_survival",
    "survival",
    "difference",
    "difference_low",
    "difference_high",
  ];
  return caseCsv(comparison, header, comparison.pairings, ({ base, other, differences }) =>
    differences.map(({ difference, low, high }, index) => {
      const { distance, survival } = other.outcomes[index]!;
      return [
        inUnits(distance, comparison),
        base.ruleset,
        base.outcomes[index]!.survival,
        survival,
        difference,
        low,
        high,
      ];
    }),
  );
}

export function compareReport(comparison: Comparison): Block[] {
  const sections = groupBy(comparison.pairings, ({ ruleset }) => ruleset).flatMap((pairings): Block[] => {
    const tall = pairings.length <= MOST_TALL;
    const lines = comparedLines(comparison, pairings, tall);
    const grids = tall
      ? pairings.map((one) => tallGrid(one, lines))
      : [shortened(wideGrid(pairings, lines), MOST_ROWS, "compare.csv")];
    return [{ text: verdict(comparison, pairings) }, ...grids];
  });
  const sampled =
    comparison.swims === null
      ? ""
      : ` "Too close to tell": the sample cannot tell the difference from zero; use more swims, or --exact.`;
  return [headingOf(comparison), ...sections, { text: `A change in survival is in percentage points.${sampled}` }];
}

function comparedLines(answer: Answer, pairings: readonly Pairing[], tall: boolean): ComparedLine[] {
  const endings = endingLines(pairings.flatMap(({ base, other }) => [base, other]));
  return [
    ...survivalLines(answer).map((line, index) => ({
      ...line,
      change({ differences, base, other }: Pairing): string {
        const sampled = base.swims !== null || other.swims !== null;
        return sampled && signOf(differences[index]!) === 0 ? TOO_CLOSE : points(differences[index]!.difference);
      },
    })),
    ...rangeLines(answer, tall).map((line, index) => ({
      ...line,
      change: ({ base, other }: Pairing) =>
        ratio(other.range[RANGE_LEVELS[index]![1]], base.range[RANGE_LEVELS[index]![1]]),
    })),
    { ...MEDIAN_TIME, change: ({ base, other }) => ratio(other.time.p50, base.time.p50) },
    ...(tall || endings.length > 1 ? endings : []).map((line) => ({ ...line, change: () => "" })),
  ];
}

function ratio(value: number, base: number): string {
  if (value === base) return "same";
  if (value === 0 || base === 0) return "";
  return value < base / 2 ? `÷ ${rounded(base / value)}` : `× ${rounded(value / base)}`;
}

const cellsOf = (pairing: Pairing, line: ComparedLine): string[] => [
  line.of(pairing.base),
  line.of(pairing.other),
  line.change(pairing),
];

function tallGrid(pairing: Pairing, lines: readonly ComparedLine[]): Grid {
  const header = [situationName(pairing), pairing.base.ruleset, pairing.ruleset, "change"];
  return { header, rows: lines.map((line) => [line.label, ...cellsOf(pairing, line)]), labels: 1 };
}

function wideGrid(pairings: readonly Pairing[], lines: readonly ComparedLine[]): Grid {
  const names = nameColumns(pairings);
  const columns = [pairings[0]!.base.ruleset, pairings[0]!.ruleset, "change"];
  return {
    groups: [...names.header.map(() => ""), ...lines.flatMap(({ label }) => columns.map(() => label))],
    header: [...names.header, ...lines.flatMap(() => columns)],
    rows: pairings.map((pairing) => [...names.of(pairing), ...lines.flatMap((line) => cellsOf(pairing, line))]),
    labels: names.header.length,
  };
}

/** Sums up one ruleset against the base, over all the swimmers and sweep cells. */
export function verdict(answer: Answer, pairings: readonly Pairing[]): string {
  const { ruleset, base } = pairings[0]!;
  const gaps = pairings
    .flatMap((pairing) => pairing.differences.map((gap, goal) => ({ pairing, goal, ...gap })))
    .filter((gap) => signOf(gap) !== 0);
  const byRange = pairings.map((one) => Math.sign(one.other.range.p50 - one.base.range.p50)).filter(Boolean);
  const signs = distinct(
    gaps.length > 0 ? gaps.map(signOf) : goalsOf(answer).length > 0 && answer.swims !== null ? [] : byRange,
  );
  const alike = answer.swims === null ? "gives the same survival as" : "cannot be told apart in this sample from";
  const stands =
    signs.length > 1
      ? "is in places deadlier, and in places kinder, than"
      : signs[0]
        ? `is ${signs[0] < 0 ? "deadlier" : "kinder"} than`
        : alike;
  const opening = `${ruleset} ${stands} ${base.ruleset}: ${rangeClause(answer, pairings)}.`;

  const widest = gaps.reduce(
    (most, gap) => (Math.abs(gap.difference) > Math.abs(most!.difference) ? gap : most),
    gaps[0],
  );
  if (!widest) return opening;
  const { pairing, goal } = widest;
  const [theirs, ours] = [pairing.base, pairing.other].map(({ outcomes, swims }) =>
    percent(outcomes[goal]!.survival, swims),
  );
  const where = `${answer.distances.length > 0 ? ` at ${answer.distances[goal]}` : ""}${pairings.length > 1 ? ` for ${situationName(pairing)}` : ""}`;
  return `${opening} Survival ${gaps.length > 1 ? "differs most" : "differs"}${where}: ${ours} against ${theirs}.`;
}

function rangeClause({ units }: Answer, pairings: readonly Pairing[]): string {
  const times = (value: number): string => (value < 0.5 ? `1/${rounded(1 / value)}` : `${rounded(value)} times`);
  const ratios = pairings
    .map(({ base, other }) => other.range.p50 / base.range.p50)
    .filter((value) => value > 0 && Number.isFinite(value));
  if (pairings.every(({ base, other }) => base.range.p50 === other.range.p50))
    return "the median swimmer gets just as far";
  const span = distinct([Math.min(...ratios), Math.max(...ratios)].map(times)).join(" to ");
  if (pairings.length > 1)
    return ratios.length > 0
      ? `the median swimmer gets ${span} as far`
      : "under one of them the median swimmer gets nowhere";
  const [ours, theirs] = [pairings[0]!.other, pairings[0]!.base].map(({ range }) => longLength(range.p50, units));
  return `the median swimmer gets ${ours} against ${theirs}${ratios.length > 0 ? `, ${span} as far` : ""}`;
}
