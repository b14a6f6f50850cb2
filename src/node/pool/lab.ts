import type { Lab, Method } from "../../results/measure.js";
import { override } from "../../scenario/overrides.js";
import type { Scenario, Surroundings } from "../../scenario/scenario.js";
import { scalar } from "../../scenario/syntax/readers.js";
import { kind } from "../../values/kinds.js";
import { bundlesOf } from "./plugins.js";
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

/** Lends `work` a pool of threads, with the method that the options ask for. */
export async function withLab<Result>(
  { rulesets }: Surroundings,
  options: Options,
  usualMethod: Method,
  work: (lab: Lab) => Promise<Result>,
): Promise<Result> {
  const { exact, swims, workers, signal, onProgress } = options;
  const method = exact ? "exact" : swims === undefined ? usualMethod : "sampled";
  const threads =
    workers === undefined ? undefined : WORKERS.read({ at: { file: "--workers" }, text: String(workers) });
  return withPool(bundlesOf(rulesets), { threads, signal }, (runner) => work({ runner, method, onProgress }));
}

export async function inLab<Asked extends Options, Result>(
  scenario: Scenario,
  options: Asked,
  usualMethod: Method,
  answer: (scenario: Scenario, lab: Lab, options: Asked) => Promise<Result>,
): Promise<Result> {
  const asked = override(scenario, { swims: options.swims, seed: options.seed });
  return withLab(scenario.surroundings, options, usualMethod, (lab) => answer(asked, lab, options));
}
