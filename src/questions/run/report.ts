import { type Block, type Grid, shortened } from "../../present/blocks.js";
import {
  endingLines,
  headingOf,
  MEDIAN_TIME,
  MOST_ROWS,
  MOST_TALL,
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
import { situationsOf } from "../../results/results.js";
import { plural } from "../../values/write.js";
import type { RunResult } from "./answer.js";
import type { ArrivalRow } from "./arrival.js";

export function runSummary(run: RunResult): Block[] {
  return [headingOf(run), ...summaryGrids(run, MOST_ROWS), ...samplingNote(run)];
}

export function summaryGrids(run: RunResult, mostRows: number): Grid[] {
  const situations = situationsOf(run.cases);
  const sides = rulesetSides(situations[0]!);
  const tall = (situation: RunResult["cases"]): Grid =>
    tallGrid(situation, [...survivalLines(run), ...rangeLines(run), MEDIAN_TIME, ...endingLines(situation)], sides);
  const wide = (): Grid =>
    shortened(
      wideGrid(
        situations,
        [...survivalLines(run), medianRange(run), MEDIAN_TIME, ...strandedLines(run.cases)],
        sides,
      ),
      mostRows,
      "the CSV files",
    );
  return [
    ...(situations.length <= MOST_TALL ? situations.map(tall) : [wide()]),
    ...(run.party ? [shortened(partyGrid(run, run.party), mostRows, "party.csv")] : []),
    ...(run.arrival ? [shortened(arrivalGrid(run, run.arrival), mostRows, "arrival.csv")] : []),
  ];
}

export function samplingNote(run: RunResult): { text: string }[] {
  if (run.swims === null) return [];
  // An interval is lopsided near 0 and 1, so this is its longer arm, rounded up to two figures.
  const widest = run.cases
    .flatMap(({ outcomes }) => outcomes)
    .reduce((most, { survival, low, high }) => Math.max(most, 100 * (high - survival), 100 * (survival - low)), 0);
  const step = 10 ** (Math.floor(Math.log10(widest)) - 1);
  const margin = `Survival is good to ±${plural(Math.ceil(widest / step) * step, "point")}, 19 times in 20. `;
  return [{ text: `${goalsOf(run).length > 0 ? margin : ""}"All" and "none" are of the swims sampled.` }];
}

function partyGrid(run: RunResult, rows: readonly PartyRow[]): Grid {
  const goals = goalsOf(run);
  return {
    title: "The party together, in one sea",
    header: ["ruleset", ...run.sweepKeys, "to survive", "all do", "none do", "expected lost"],
    rows: rows.map((row, index) => [
      row.ruleset,
      ...Object.values(row.sweep),
      goals[index % goals.length] ?? "",
      ...[row.allSurvive, row.noneSurvive].map((share) =>
        percent(share, run.swims).replace("all", "always").replace("none", "never"),
      ),
      row.expectedLost.toFixed(2),
    ]),
    labels: run.sweepKeys.length + 2,
  };
}

function arrivalGrid(run: RunResult, rows: readonly ArrivalRow[]): Grid {
  const names = nameColumns(rows);
  const state = ([name, value]: [string, number]): string => {
    const words = name
      .replace(/^(mean|share)_/, "")
      .replaceAll("_", " ")
      .replace(/\b(str|con)\b/, (score) => score[0]!.toUpperCase() + score.slice(1));
    return name.startsWith("share_")
      ? `${percent(value, 1)} ${words}`
      : `${words} ${rounded(Number(value.toFixed(1)))}`;
  };
  return {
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
    caption: `From ${rounded(rows[0]?.swims ?? 0)} swims a case, played round by round.`,
  };
}
