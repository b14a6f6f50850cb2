import type { Ruleset } from "../rulesets/contract.js";
import { solve } from "./exact/solver.js";
import { playArrivals } from "./play/arrival.js";
import { type Case, playFor } from "./play/case.js";
import { Course } from "./play/course.js";
import { type Part, Sampler, WHOLE } from "./sample/sampler.js";

export interface Sample {
  readonly swimCase: Case;
  readonly swims: number;
  readonly seed: string;
  /** The same for every part of one sample, and for no other, so that a worker can keep what it has built. */
  readonly id: number;
}

/** The work that can be sent to another thread. Arguments and results are plain data. */
export function tasksFor(rulesets: readonly Ruleset[]) {
  const courseOf = (swimCase: Case): Course => new Course(swimCase, playFor(swimCase, rulesets));

  let latest: { id: number; sampler: Sampler } | undefined;
  function samplerOf({ swimCase, swims, seed, id }: Sample): Sampler {
    if (latest?.id !== id) latest = { id, sampler: new Sampler(courseOf(swimCase), swims, seed) };
    return latest.sampler;
  }

  return {
    solve: (swimCase: Case, budget: number) => solve(courseOf(swimCase), budget),
    deal: (sample: Sample, part: Part) => samplerOf(sample).deal(part),
    swim: (sample: Sample, part: Part, dealt: Float64Array = samplerOf(sample).deal(WHOLE)) =>
      samplerOf(sample).swim(dealt, part),
    arrivals: (swimCase: Case, swims: number, seed: string) => playArrivals(courseOf(swimCase), swims, seed),
  };
}

export type Tasks = ReturnType<typeof tasksFor>;

export function perform(tasks: Tasks, name: keyof Tasks, parameters: unknown[]): unknown {
  return (tasks[name] as (...parameters: unknown[]) => unknown)(...parameters);
}

/** Somewhere to run tasks: a pool of threads, or this one. */
export interface Runner {
  readonly threads: number;
  run<Name extends keyof Tasks>(
    name: Name,
    ...parameters: Parameters<Tasks[Name]>
  ): Promise<ReturnType<Tasks[Name]>>;
}

export function runHere(rulesets: readonly Ruleset[]): Runner {
  const tasks = tasksFor(rulesets);
  return { threads: 1, run: async (name, ...parameters) => perform(tasks, name, parameters) as never };
}
