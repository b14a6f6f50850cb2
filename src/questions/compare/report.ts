import type { Block } from "../../present/blocks.js";
import { caseCsv, inUnits } from "../../present/csv.js";
import {
  endingLines,
  goesTall,
  headingOf,
  isParty,
  type Line,
  MEDIAN_TIME,
  MOST_ROWS,
  RANGE_LEVELS,
  rangeLines,
  type Sides,
  strandedLines,
  survivalLines,
  tallGrid,
  wideGrid,
} from "../../present/side-by-side.js";
import { verdict } from "../../present/verdict.js";
import { points, rounded } from "../../present/words.js";
import { signOf } from "../../results/intervals.js";
import type { Pairing } from "../../results/pairings.js";
import { type Answer, distinct, groupBy } from "../../results/results.js";
import type { Comparison } from "./answer.js";
import { partyBlocks, TOO_CLOSE } from "./party.js";

interface ComparedLine extends Line {
  change(pairing: Pairing): string;
}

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
    const tall = goesTall(comparison, pairings);
    const lines = comparedLines(comparison, pairings, tall);
    const sides = sidesOf(pairings[0]!);
    const grids = tall
      ? pairings.map((one) => tallGrid(one, lines, sides))
      : [wideGrid(pairings, lines, sides, MOST_ROWS, "compare.csv")];
    const members = distinct(pairings.map(({ swimmer }) => swimmer)).length;
    return [
      { text: verdict(comparison, pairings) },
      ...grids,
      ...partyBlocks(comparison, pairings[0]!.ruleset, members),
    ];
  });
  const sampled =
    comparison.swims === null
      ? ""
      : ` "Too close to tell": the sample cannot tell the difference from zero; use more swims, or --exact.`;
  return [headingOf(comparison), ...sections, { text: `A change in survival is in percentage points.${sampled}` }];
}

function comparedLines(answer: Answer, pairings: readonly Pairing[], tall: boolean): ComparedLine[] {
  const cases = pairings.flatMap(({ base, other }) => [base, other]);
  const endings = endingLines(cases);
  const survivals = survivalLines(answer).map((line, index) => ({
    ...line,
    change({ differences, base, other }: Pairing): string {
      const sampled = base.swims !== null || other.swims !== null;
      return sampled && signOf(differences[index]!) === 0 ? TOO_CLOSE : points(differences[index]!.difference);
    },
  }));
  const ranges = rangeLines(answer, tall).map((line, index) => ({
    ...line,
    change: ({ base, other }: Pairing) =>
      ratio(other.range[RANGE_LEVELS[index]![1]], base.range[RANGE_LEVELS[index]![1]]),
  }));
  const unchanging = (lines: Line[]): ComparedLine[] => lines.map((line) => ({ ...line, change: () => "" }));
  // A party's table keeps to what matters most, so that it stays one table.
  if (isParty(answer, pairings)) return [...survivals, ranges[1]!, ...unchanging(strandedLines(cases))];
  return [
    ...survivals,
    ...ranges,
    { ...MEDIAN_TIME, change: ({ base, other }) => ratio(other.time.p50, base.time.p50) },
    ...unchanging(tall || endings.length > 1 ? endings : strandedLines(cases)),
  ];
}

function ratio(value: number, base: number): string {
  if (value === base) return "same";
  if (value === 0 || base === 0) return "";
  if (rounded(Math.max(value, base) / Math.min(value, base)) === "1") return "≈ same";
  return value < base / 2 ? `÷ ${rounded(base / value)}` : `× ${rounded(value / base)}`;
}

const sidesOf = (first: Pairing): Sides<Pairing, ComparedLine> => ({
  columns: [first.base.ruleset, first.ruleset, "change"],
  nameOf: (pairing) => pairing,
  cells: (pairing, line) => [line.of(pairing.base), line.of(pairing.other), line.change(pairing)],
});
