// The library: each question as a function, from a scenario and options to plain data.

import { openGate, record } from "./node/files/baselines.js";
import type { LoadOptions } from "./node/files/load.js";
import { type LabOptions as Options, withLab } from "./node/pool/lab.js";
import type { CheckResult } from "./questions/check/answer.js";
import { QUESTIONS } from "./questions/index.js";
import type { Asked, Options as Declared } from "./questions/options.js";
import { ask, type Question } from "./questions/question.js";
import type * as Run from "./questions/run/answer.js";
import { type WithArrivalRows, withArrivalRows } from "./questions/run/arrival-rows.js";
import type { Trace } from "./questions/trace/answer.js";
import type { Tuning } from "./questions/tune/answer.js";
import type { Fit } from "./questions/tune/fit/answer.js";
import { override } from "./scenario/overrides.js";
import type { Scenario } from "./scenario/scenario.js";

export { jsonSchema, loadScenario, parseScenario } from "./node/files/load.js";
export type { Comparison } from "./questions/compare/answer.js";
export type { Screen } from "./questions/screen/answer.js";
export type { Sensitivity } from "./questions/sensitivity/answer.js";
export type { Tables } from "./questions/table/answer.js";
export type { Outcome, Spread } from "./results/figures.js";
export type { CaseResult } from "./results/results.js";
export * from "./rulesets/toolkit.js";
export { type Fault, InputError } from "./values/faults.js";
export type { CheckResult, Fit, LoadOptions, Options, Scenario, Trace, Tuning };
export type RunResult = WithArrivalRows<Run.RunResult>;
export type ShoreResult = WithArrivalRows<Run.ShoreResult>;

/** The library presents nothing, and so has no use for the options that say how. */
type Own<O extends Declared> = Omit<Asked<O>, "html" | "format" | "bands" | "out">;
type Optional<Given> = object extends Given ? [options?: Options & Given] : [options: Options & Given];

export type RunOptions = Options & Own<typeof QUESTIONS.run.options>;
export type TraceOptions = Own<typeof QUESTIONS.trace.options>;
export type TuneOptions = Options & Omit<Own<typeof QUESTIONS.tune.options>, "set" | "swimmer" | "distance">;
export type CheckOptions = Options & LoadOptions & Own<typeof QUESTIONS.check.options>;

function asFunction<O extends Declared, Answer>(question: Question<"scenario", O, Promise<Answer>>) {
  return async (loaded: Scenario, ...[options]: Optional<Own<O>>): Promise<Answer> => {
    const asked = { ...options } as Options & Asked<O>;
    // A scenario that was loaded with only some rulesets may have left out one that the question needs.
    const chosen = loaded.listed && loaded.rulesets.map(({ name }) => name);
    const needs = question.loading?.({ ...asked, ruleset: chosen });
    const scenario = override(loaded, { swims: asked.swims, seed: asked.seed, ...needs });
    const method = question.usualMethod?.(scenario);
    return withLab(scenario.surroundings, asked, method, (lab) => ask(question, scenario, asked, lab));
  };
}

/** Who survives, and how far do they get? Samples unless `exact`; the other questions are exact unless given `swims`. */
export const run = ((scenario: Scenario, options?: RunOptions) =>
  asFunction(QUESTIONS.run)(scenario, options).then(withArrivalRows)) as {
  (scenario: Scenario, options?: RunOptions & { toShore?: false }): Promise<RunResult>;
  (scenario: Scenario, options: RunOptions): Promise<ShoreResult>;
};
/** What does each ruleset change against the base, and for whom? */
export const compare = asFunction(QUESTIONS.compare);
/** Survival, range or time, laid out by two keys. */
export const table = asFunction(QUESTIONS.table);
/** The tables that the scenario lists under `screen`. */
export const screen = asFunction(QUESTIONS.screen);
/** Which values of some keys come nearest to a target, or without one meet the scenario's expectations? */
export const tune = asFunction(QUESTIONS.tune) as {
  (scenario: Scenario, options: TuneOptions & { target: string }): Promise<Tuning>;
  (scenario: Scenario, options: TuneOptions & { target?: undefined }): Promise<Fit>;
  (scenario: Scenario, options: TuneOptions): Promise<Tuning | Fit>;
};
/** Which readings, assumptions and abilities does the result hang on? */
export const sensitivity = asFunction(QUESTIONS.sensitivity);

/** One swim of the scenario's first case, roll by roll. */
export const trace = (scenario: Scenario, options: TraceOptions = {}): Trace =>
  ask(QUESTIONS.trace, scenario, options);

/** Holds scenario files, and those in folders, to their expectations and baselines. */
export async function check(paths: readonly string[], options: CheckOptions = {}): Promise<CheckResult> {
  const question = QUESTIONS.check;
  const gate = await openGate(paths, { ...options, ...question.loading?.(options) });
  const method = question.usualMethod?.(gate);
  const result = await withLab(gate.surroundings, options, method, (lab) => ask(question, gate, options, lab));
  await record(result, options);
  return result;
}
