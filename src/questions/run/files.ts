import { caseCsv, type Files, inUnits } from "../../present/csv.js";
import { partyCsv } from "../../present/party.js";
import { STATISTICS } from "../../scenario/scenario.js";
import { isWholeRun, type RunResult, type ShoreResult } from "./answer.js";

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
    ...(run.arrival && { "arrival.csv": arrivalCsv(run, run.arrival) }),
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

function arrivalCsv(run: ShoreResult, rows: NonNullable<ShoreResult["arrival"]>): string {
  const names = new Set<string>();
  for (const { state } of rows) for (const name of Object.keys(state)) names.add(name);
  const states = [...names];
  const header = [`distance_${run.units}`, "swims", "arrived", "p5_min", "p50_min", "p95_min", ...states];
  return caseCsv(run, header, rows, ({ distance, swims, arrived, time, state }) => [
    [inUnits(distance, run), swims, arrived, time?.p5, time?.p50, time?.p95, ...states.map((name) => state[name])],
  ]);
}
