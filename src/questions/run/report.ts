import { type Block, type Grid, shortened } from "../../present/blocks.js";
import { headlinesOf } from "../../present/headlines.js";
import { PARTY_LINES } from "../../present/party.js";
import {
  endingLines,
  goesTall,
  headingOf,
  type Line,
  MEDIAN_TIME,
  MOST_ROWS,
  medianRange,
  nameColumns,
  rangeLines,
  rulesetSides,
  strandedLines,
  survivalLines,
  tallGrid,
  wideGrid,
} from "../../present/side-by-side.js";
import { duration, percent, rounded } from "../../present/words.js";
import { goalsOf } from "../../results/goals.js";
import type { PartyRow } from "../../results/party.js";
import { type CaseResult, type CaseSurvival, situationsOf } from "../../results/results.js";
import { plural } from "../../values/write.js";
import { isWholeRun, type ShoreResult } from "./answer.js";
import { arrivalRows, type CaseArrivals } from "./arrival-rows.js";

export function runSummary(run: ShoreResult): Block[] {
  const headlines = headlinesOf(run).flatMap(({ question, answers }) =>
    [question, ...answers].map((text) => ({ text })),
  );
  return [headingOf(run), ...headlines, ...summaryGrids(run, MOST_ROWS), ...samplingNote(run)];
}

export function summaryGrids(run: ShoreResult, mostRows: number): Grid[] {
  return [
    ...(isWholeRun(run)
      ? caseGrids<CaseResult>(
          run,
          mostRows,
          (cases) => [...survivalLines(run), ...rangeLines(run), MEDIAN_TIME, ...endingLines(cases)],
          [...survivalLines(run), medianRange(run), MEDIAN_TIME, ...strandedLines(run.cases)],
        )
      : caseGrids(run, mostRows, () => survivalLines(run), survivalLines(run))),
    ...(run.party?.length
      ? [shortened(partyGrid(run, run.party.slice(0, mostRows)), mostRows, "party.csv", run.party.length)]
      : []),
    ...(run.arrivals ? [arrivalGrid(run, run.arrivals, mostRows)] : []),
  ];
}

/** A table each for a few swimmers and sweep cells, and one with fewer lines for many, or for a party. */
function caseGrids<Result extends CaseSurvival>(
  run: ShoreResult & { readonly cases: readonly Result[] },
  mostRows: number,
  tall: (situation: readonly Result[]) => Line<Result>[],
  wide: Line<Result>[],
): Grid[] {
  const situations = situationsOf<Result>(run.cases);
  const sides = rulesetSides(situations[0]!);
  if (
    goesTall(
      run,
      situations.flatMap(([first]) => first!),
    )
  )
    return situations.map((situation) => tallGrid(situation, tall(situation), sides));
  return [wideGrid(situations, wide, sides, mostRows, "the CSV files")];
}

export function samplingNote(run: ShoreResult): { text: string }[] {
  if (run.swims === null) return [];
  // An interval is lopsided near 0 and 1, so this is its longer arm, rounded up to two figures.
  const widest = run.cases
    .flatMap(({ outcomes }) => outcomes)
    .reduce((most, { survival, low, high }) => Math.max(most, 100 * (high - survival), 100 * (survival - low)), 0);
  const step = 10 ** (Math.floor(Math.log10(widest)) - 1);
  const margin = `Survival is good to ±${plural(Math.ceil(widest / step) * step, "point")}, 19 times in 20. `;
  return [{ text: `${goalsOf(run).length > 0 ? margin : ""}"All" and "none" are of the swims sampled.` }];
}

function partyGrid(run: ShoreResult, rows: readonly PartyRow[]): Grid {
  const goals = goalsOf(run);
  return {
    title: "The party together, in one sea",
    header: ["ruleset", ...run.sweepKeys, "to survive", ...PARTY_LINES.map(({ label }) => label)],
    rows: rows.map((row, index) => [
      row.ruleset,
      ...Object.values(row.sweep),
      goals[index % goals.length] ?? "",
      ...PARTY_LINES.map(({ of }) => of(row)),
    ]),
    labels: run.sweepKeys.length + 2,
  };
}

function arrivalGrid(run: ShoreResult, cases: readonly CaseArrivals[], most: number): Grid {
  const rows = cases.slice(0, Math.ceil(most / run.distances.length)).flatMap(arrivalRows);
  const names = nameColumns(run.cases);
  const state = ([name, value]: [string, number]): string => {
    const words = name
      .replace(/^(mean|share)_/, "")
      .replaceAll("_", " ")
      .replace(/\b(str|con)\b/, (score) => score[0]!.toUpperCase() + score.slice(1));
    return name.startsWith("share_")
      ? `${percent(value, run.swims)} ${words}`
      : `${words} ${rounded(Number(value.toFixed(1)))}`;
  };
  const grid = {
    title: "Those who arrive",
    header: ["ruleset", ...names.header, "distance", "arrive", "median time", "state, on average"],
    rows: rows.map((row, index) => [
      row.ruleset,
      ...names.of(row),
      run.distances[index % run.distances.length]!,
      percent(row.arrived, row.swims),
      row.time ? duration(row.time.p50) : "",
      Object.entries(row.state).map(state).join(", "),
    ]),
    labels: names.header.length + 2,
    prose: true,
  };
  return shortened(grid, most, "arrival.csv", cases.length * run.distances.length);
}
