// A run may have a million rows of arrivals, so each case keeps its own as bare numbers until they are wanted.
import type { Spread } from "../../results/figures.js";
import { type CaseName, distinct } from "../../results/results.js";
import { STATISTICS } from "../../scenario/scenario.js";

interface Arrival {
  /** In yards. */
  readonly distance: number;
  /** The share of the swims that reach the distance. */
  readonly arrived: number;
  /** Minutes that they take; null if no one arrives. */
  readonly time: Spread | null;
  /** The averages of what the ruleset reports of them. */
  readonly state: Readonly<Record<string, number>>;
}

interface Whose extends CaseName {
  /** Null when exact. */
  readonly swims: number | null;
}

export interface ArrivalRow extends Whose, Arrival {}

export interface CaseArrivals extends Whose {
  readonly states: readonly string[];
  /** For each distance: itself, the share, the times and the states. NaN stands for none. */
  readonly numbers: Float64Array;
}

const TIMES = [...STATISTICS, "sd", "max"] as const;

export function packed(whose: Whose, arrivals: readonly Arrival[]): CaseArrivals {
  const states = distinct(arrivals.flatMap(({ state }) => Object.keys(state)));
  const numbers = arrivals.flatMap(({ distance, arrived, time, state }) => [
    distance,
    arrived,
    ...TIMES.map((name) => time?.[name] ?? Number.NaN),
    ...states.map((name) => state[name] ?? Number.NaN),
  ]);
  return { ...whose, states, numbers: new Float64Array(numbers) };
}

export function arrivalRows({ ruleset, swimmer, sweep, swims, states, numbers }: CaseArrivals): ArrivalRow[] {
  const width = 2 + TIMES.length + states.length;
  const named = (names: readonly string[], from: number): Record<string, number> =>
    Object.fromEntries(
      names.map((name, at) => [name, numbers[from + at]!] as const).filter(([, value]) => !Number.isNaN(value)),
    );
  return Array.from({ length: numbers.length / width }, (_, row) => {
    const at = row * width;
    const time = Number.isNaN(numbers[at + 2]) ? null : (named(TIMES, at + 2) as Spread);
    const state = named(states, at + 2 + TIMES.length);
    return { ruleset, swimmer, sweep, distance: numbers[at]!, swims, arrived: numbers[at + 1]!, time, state };
  });
}

export type WithArrivalRows<Run> = Omit<Run, "arrivals"> & { readonly arrival?: readonly ArrivalRow[] };

export function withArrivalRows<Run extends { arrivals?: readonly CaseArrivals[] }>(
  run: Run,
): WithArrivalRows<Run> {
  const { arrivals, ...rest } = run;
  return arrivals ? { ...rest, arrival: arrivals.flatMap(arrivalRows) } : rest;
}
