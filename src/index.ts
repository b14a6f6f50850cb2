// The library. The command line is a thin layer over it.

import { inLab, type Options } from "./node/pool/lab.js";
import * as comparing from "./questions/compare/answer.js";
import * as running from "./questions/run/answer.js";
import * as varying from "./questions/sensitivity/answer.js";
import * as tabling from "./questions/table/answer.js";
import * as tuning from "./questions/tune/answer.js";
import type { Scenario } from "./scenario/scenario.js";

export { type CheckOptions, check } from "./node/files/baselines.js";
export { jsonSchema, type LoadOptions, loadScenario, parseScenario } from "./node/files/load.js";
export type { CheckResult } from "./questions/check/answer.js";
export type { Comparison } from "./questions/compare/answer.js";
export type { RunResult } from "./questions/run/answer.js";
export type { Sensitivity } from "./questions/sensitivity/answer.js";
export type { Tables } from "./questions/table/answer.js";
export { type Trace, type TraceOptions, trace } from "./questions/trace/answer.js";
export type { Tuning } from "./questions/tune/answer.js";
export type { Outcome, Spread } from "./results/figures.js";
export type { CaseResult } from "./results/results.js";
export * from "./rulesets/toolkit.js";
export { type Fault, InputError } from "./values/faults.js";
export type { Options, Scenario };

/** Who survives, and how far do they get? Samples unless `exact`; the other questions are exact unless given `swims`. */
export function run(scenario: Scenario, options: Options & running.RunParts = {}): Promise<running.RunResult> {
  return inLab(scenario, options, scenario.exact ? "exact" : "sampled", running.run);
}

/** What does each ruleset change against the base, and for whom? */
export function compare(
  scenario: Scenario,
  options: Options & comparing.CompareOptions = {},
): Promise<comparing.Comparison> {
  return inLab(scenario, options, "exact if affordable", comparing.compare);
}

/** Survival or range, laid out by two keys. */
export function table(scenario: Scenario, options: Options & tabling.TableOptions): Promise<tabling.Tables> {
  return inLab(scenario, options, "exact if affordable", tabling.table);
}

/** Which value of a key comes nearest to a target? */
export function tune(scenario: Scenario, options: Options & tuning.TuneOptions): Promise<tuning.Tuning> {
  return inLab(scenario, options, "exact if affordable", tuning.tune);
}

/** Which readings, assumptions and abilities does the result hang on? */
export function sensitivity(scenario: Scenario, options: Options = {}): Promise<varying.Sensitivity> {
  return inLab(scenario, options, "exact if affordable", varying.sensitivity);
}
