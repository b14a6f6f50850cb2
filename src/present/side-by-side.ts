import type { Outcome } from "../results/figures.js";
import { type Answer, type CaseName, type CaseResult, describeCell, distinct } from "../results/results.js";
import type { Grid } from "./blocks.js";
import { duration, length, longLength, percent } from "./words.js";

/** Something to show of a case. */
export interface Line {
  readonly label: string;
  of(result: CaseResult): string;
}

export const situationName = ({ swimmer, sweep }: Omit<CaseName, "ruleset">): string =>
  [swimmer, ...describeCell(sweep)].join(", ");

/** What there is to survive: each distance, or with none the wait for rescue. */
export function goalsOf({ distances, rescueAfter, sweepKeys }: Answer): string[] {
  if (distances.length > 0) return [...distances];
  return rescueAfter !== null || sweepKeys.includes("rescueAfter") ? ["until rescue"] : [];
}

export function survivalLines(answer: Answer): Line[] {
  return goalsOf(answer).map((goal, index) => ({
    label: `Survive ${goal}`,
    of: ({ outcomes, swims }) => percent(outcomes[index]!.survival, swims),
  }));
}

export const RANGE_LEVELS = [
  ["95% get as far as", "p5"],
  ["Half get as far as", "p50"],
  ["5% get as far as", "p95"],
] as const;

export function rangeLines({ units }: Answer, roomy = true): Line[] {
  return RANGE_LEVELS.map(([label, percentile]) => ({
    label,
    of: ({ range }) => (roomy ? longLength : length)(range[percentile], units),
  }));
}

export const medianRange = ({ units }: Answer): Line => ({
  label: "Median range",
  of: ({ range }) => length(range.p50, units),
});
/** The clock when the swim ends: rests ashore and time under water count. */
export const MEDIAN_TIME: Line = { label: "Median time to the end", of: ({ time }) => duration(time.p50) };

const endingLine = (cases: readonly CaseResult[], ending: string, share: (end: Outcome) => number): Line[] =>
  cases.some(({ atTheEnd }) => share(atTheEnd) > 0)
    ? [{ label: `If no shore, ${ending}`, of: ({ atTheEnd, swims }) => percent(share(atTheEnd), swims) }]
    : [];

/** Even a table with no room for endings shows this one, since a low survival would pass for drowning. */
export const strandedLines = (cases: readonly CaseResult[]): Line[] =>
  endingLine(cases, "stranded", (end) => end.stranded);

/** How the swims end if no shore stops them. */
export function endingLines(cases: readonly CaseResult[]): Line[] {
  const causes = distinct(cases.flatMap(({ atTheEnd }) => atTheEnd.causes.map(({ cause }) => cause))).sort();
  return [
    ...endingLine(cases, "rescued", (end) => end.rescued),
    ...strandedLines(cases),
    ...causes.flatMap((cause) =>
      endingLine(cases, `drown: ${cause}`, (end) => end.causes.find((one) => one.cause === cause)?.share ?? 0),
    ),
  ];
}

/** One swimmer and sweep cell: a line a row, a ruleset a column. */
export function tallGrid(situation: readonly CaseResult[], lines: readonly Line[]): Grid {
  return {
    header: [situationName(situation[0]!), ...situation.map(({ ruleset }) => ruleset)],
    rows: lines.map((line) => [line.label, ...situation.map(line.of)]),
    labels: 1,
  };
}

/** The columns that tell the rows apart: the swimmer, unless there is only one, and the sweep's keys. */
export function nameColumns(rows: readonly Omit<CaseName, "ruleset">[]): {
  header: string[];
  of(row: Omit<CaseName, "ruleset">): string[];
} {
  const keys = Object.keys(rows[0]?.sweep ?? {});
  const named = keys.length === 0 || distinct(rows.map(({ swimmer }) => swimmer)).length > 1;
  return {
    header: [...(named ? ["swimmer"] : []), ...keys],
    of: ({ swimmer, sweep }) => [...(named ? [swimmer] : []), ...Object.values(sweep)],
  };
}

/** Many swimmers or sweep cells: one a row, with the rulesets side by side under each line. */
export function wideGrid(situations: readonly (readonly CaseResult[])[], lines: readonly Line[]): Grid {
  const names = nameColumns(situations.map(([first]) => first!));
  const rulesets = situations[0]!.map(({ ruleset }) => ruleset);
  return {
    groups: [...names.header.map(() => ""), ...lines.flatMap(({ label }) => rulesets.map(() => label))],
    header: [...names.header, ...lines.flatMap(() => rulesets)],
    rows: situations.map((situation) => [
      ...names.of(situation[0]!),
      ...lines.flatMap((line) => situation.map(line.of)),
    ]),
    labels: names.header.length,
  };
}
