import { caseCsv, type Files, inUnits } from "../../present/csv.js";
import { partyCsv } from "../../present/party.js";
import { STATISTICS } from "../../scenario/scenario.js";
import { isWholeRun, type RunResult, type ShoreResult } from "./answer.js";
import { arrivalRows, type CaseArrivals } from "./arrival-rows.js";

function survivalCsv(run: ShoreResult): string {
  const endings = ["reached", "rescued", "stranded", "drowned"] as const;
  const header = [`distance_${run.units}`, "swims", "survival", "survival_low", "survival_high", ...endings];
  return caseCsv(run, header, run.cases, ({ swims, outcomes }) =>
    outcomes.map((at) => [
      inUnits(at.distance, run),
      swims,
      at.survival,
      at.low,
      at.high,
      ...endings.map((end) => at[end]),
    ]),
  );
}

export function runCsvFiles(run: ShoreResult): Files {
  const distance = `distance_${run.units}`;
  return {
    "survival.csv": survivalCsv(run),
    ...(isWholeRun(run) && spreadFiles(run)),
    "causes.csv": caseCsv(run, [distance, "cause", "share"], run.cases, ({ outcomes }) =>
      outcomes.flatMap((at) => at.causes.map(({ cause, share }) => [inUnits(at.distance, run), cause, share])),
    ),
    ...(run.arrivals && { "arrival.csv": arrivalCsv(run, run.arrivals) }),
    ...(run.party && { "party.csv": partyCsv(run, run.party) }),
  };
}

function spreadFiles(run: RunResult): Files {
  const statistics = (unit: string): string[] => ["swims", ...STATISTICS.map((name) => `${name}_${unit}`)];
  return {
    "distance.csv": caseCsv(run, statistics(run.units), run.cases, ({ swims, range }) => [
      [swims, ...STATISTICS.map((name) => inUnits(range[name], run))],
    ]),
    "time.csv": caseCsv(run, statistics("min"), run.cases, ({ swims, time }) => [
      [swims, ...STATISTICS.map((name) => time[name])],
    ]),
  };
}

function arrivalCsv(run: ShoreResult, cases: readonly CaseArrivals[]): string {
  const states = [...new Set(cases.flatMap((one) => one.states))];
  const header = [`distance_${run.units}`, "swims", "arrived", "p5_min", "p50_min", "p95_min", ...states];
  return caseCsv(run, header, cases, (one) =>
    arrivalRows(one).map(({ distance, swims, arrived, time, state }) => [
      inUnits(distance, run),
      swims,
      arrived,
      time?.p5,
      time?.p50,
      time?.p95,
      ...states.map((name) => state[name]),
    ]),
  );
}
