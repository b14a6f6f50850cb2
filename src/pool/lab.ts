import type { Lab, Method } from "../analysis/measure.js";
import { scalar } from "../input/readers.js";
import { override } from "../scenario/overrides.js";
import type { Scenario } from "../scenario/scenario.js";
import { kind } from "../values/kinds.js";
import { withPool } from "./pool.js";

export interface Options {
  /** Works the answer out exactly, or refuses. It wins over `swims`. */
  readonly exact?: boolean;
  /** Samples, with so many swims a case. */
  readonly swims?: number | string;
  readonly seed?: number | string;
  /** Threads; one for each core by default. Results never depend on it. */
  readonly workers?: number | string;
  readonly signal?: AbortSignal;
  /** Called with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

const WORKERS = scalar(kind.whole(1, 256));

/** Answers a question about a scenario on a pool of threads, by the method that the options ask for. */
export async function inLab<Asked extends Options, Result>(
  scenario: Scenario,
  options: Asked,
  usualMethod: Method,
  answer: (scenario: Scenario, lab: Lab, options: Asked) => Promise<Result>,
): Promise<Result> {
  const { exact, swims, seed, workers, signal, onProgress } = options;
  const method = exact ? "exact" : swims === undefined ? usualMethod : "sampled";
  const asked = override(scenario, { swims, seed });
  const threads =
    workers === undefined ? undefined : WORKERS.read({ at: { file: "--workers" }, text: String(workers) });
  return withPool(scenario.surroundings.plugins, { threads, signal }, (runner) =>
    answer(asked, { runner, method, onProgress }, options),
  );
}
