// The library. The command line is a thin layer over it.
import * as comparing from "./analysis/compare.js";
import * as running from "./analysis/run.js";
import * as varying from "./analysis/sensitivity.js";
import * as tabling from "./analysis/table.js";
import * as tuning from "./analysis/tune.js";
import { inLab, type Options } from "./pool/lab.js";
import type { Scenario } from "./scenario/scenario.js";

export type { CheckResult } from "./analysis/check.js";
export type { Comparison } from "./analysis/compare.js";
export type { Outcome, Spread } from "./analysis/figures.js";
export type { CaseResult } from "./analysis/results.js";
export type { RunResult } from "./analysis/run.js";
export type { Sensitivity } from "./analysis/sensitivity.js";
export type { Tables } from "./analysis/table.js";
export { type Trace, type TraceOptions, trace } from "./analysis/trace.js";
export type { Tuning } from "./analysis/tune.js";
export { type CheckOptions, check } from "./files/check.js";
export { jsonSchema, type LoadOptions, loadScenario, parseScenario } from "./files/load.js";
export { type Fault, InputError } from "./input/faults.js";
export * from "./rulesets/toolkit.js";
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
