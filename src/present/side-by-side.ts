import { causesIn, drownedBy, type Outcome, type Survival } from "../results/figures.js";
import { goalsOf } from "../results/goals.js";
import { type Answer, type CaseName, type CaseResult, describeCell, distinct } from "../results/results.js";
import { type Block, type Grid, shortened } from "./blocks.js";
import { duration, length, longLength, method, percent } from "./words.js";

export const MOST_ROWS = 48;
/** Up to this many swimmers and sweep cells get a table each. */
const MOST_TALL = 3;

/** Swimmers who come from a sheet, or go in together, are read down one table. */
export const isParty = (answer: Answer & { party?: unknown }, rows: readonly CaseName[]): boolean =>
  (answer.fromSheet || !!answer.party) && rows.some(({ swimmer }) => swimmer !== rows[0]!.swimmer);

/** `situations` has one row for each swimmer and sweep cell. */
export const goesTall = (answer: Answer, situations: readonly CaseName[]): boolean =>
  situations.length <= MOST_TALL && !isParty(answer, situations);

export function headingOf(answer: Answer, subject = answer.name): Block {
  return {
    heading: `${subject}${answer.rescueAfter ? `, rescue after ${answer.rescueAfter}` : ""} (${method(answer)})`,
  };
}

/** Something to show of a case. */
export interface Line<Result = CaseResult> {
  readonly label: string;
  of(result: Result): string;
}

export const situationName = ({ swimmer, sweep }: Omit<CaseName, "ruleset">): string =>
  [swimmer, ...describeCell(sweep)].join(", ");

export function survivalLines(answer: Answer): Line<Survival>[] {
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
  return [
    ...endingLine(cases, "rescued", (end) => end.rescued),
    ...strandedLines(cases),
    ...causesIn(cases.map(({ atTheEnd }) => atTheEnd)).flatMap((cause) =>
      endingLine(cases, `drown: ${cause}`, (end) => drownedBy(cause, end)),
    ),
  ];
}

/** The columns that stand side by side for each swimmer and sweep cell, and what a line puts in them. */
export interface Sides<Situation, Shown> {
  readonly columns: readonly string[];
  nameOf(situation: Situation): Omit<CaseName, "ruleset">;
  cells(situation: Situation, line: Shown): string[];
}

export const rulesetSides = <Result extends CaseName>(
  situation: readonly Result[],
): Sides<readonly Result[], Line<Result>> => ({
  columns: situation.map(({ ruleset }) => ruleset),
  nameOf: ([first]) => first!,
  cells: (cases, line) => cases.map(line.of),
});

/** One swimmer and sweep cell: a line a row. */
export function tallGrid<S, L extends { label: string }>(
  situation: S,
  lines: readonly L[],
  sides: Sides<S, L>,
): Grid {
  return {
    header: [situationName(sides.nameOf(situation)), ...sides.columns],
    rows: lines.map((line) => [line.label, ...sides.cells(situation, line)]),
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
export function wideGrid<S, L extends { label: string }>(
  situations: readonly S[],
  lines: readonly L[],
  sides: Sides<S, L>,
  most: number,
  rest: string,
): Grid {
  const { columns, nameOf, cells } = sides;
  const names = nameColumns(situations.map(nameOf));
  const grid = {
    groups: [...names.header.map(() => ""), ...lines.flatMap(({ label }) => columns.map(() => label))],
    header: [...names.header, ...lines.flatMap(() => columns)],
    rows: situations
      .slice(0, most)
      .map((one) => [...names.of(nameOf(one)), ...lines.flatMap((line) => cells(one, line))]),
    labels: names.header.length,
  };
  return shortened(grid, most, rest, situations.length);
}
