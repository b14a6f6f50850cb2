import type { Shared } from "../../questions/common-options.js";
import { methodFor } from "../../questions/question.js";
import type { Lab, Method } from "../../results/lab.js";
import type { Surroundings } from "../../scenario/scenario.js";
import { scalar } from "../../scenario/syntax/readers.js";
import { kind } from "../../values/kinds.js";
import { Admission } from "./admission.js";
import { bundlesOf } from "./plugins.js";
import { withPool } from "./pool.js";

/** `exact` wins over `swims`, and results never depend on `workers`. */
export interface LabOptions extends Pick<Shared, "exact" | "swims" | "seed" | "workers"> {
  readonly signal?: AbortSignal;
  /** Called with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

const WORKERS = scalar(kind.whole(1, 256));

/** Lends `work` a pool of threads, with the method that the options ask for. Work with no method needs none. */
export async function withLab<Result>(
  { rulesets }: Surroundings,
  options: LabOptions,
  usualMethod: Method | undefined,
  work: (lab: Lab) => Result | Promise<Result>,
): Promise<Result> {
  if (!usualMethod) return work(undefined as never);
  const { workers, signal, onProgress } = options;
  const method = methodFor(options, usualMethod);
  const threads =
    workers === undefined ? undefined : WORKERS.read({ at: { file: "--workers" }, text: String(workers) });
  return withPool(bundlesOf(rulesets), { threads, signal }, async (pool) => {
    const runner = new Admission(pool);
    const report = (done: number): void => {
      runner.heed(done);
      onProgress?.(done);
    };
    try {
      return await work({ runner, method, onProgress: report });
    } finally {
      runner.close();
    }
  });
}
