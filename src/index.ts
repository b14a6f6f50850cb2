import { type RunParts, type RunResult, run as runIn } from "./analysis/run.js";
import { inLab, type Options } from "./pool/lab.js";
import type { Scenario } from "./scenario/scenario.js";

export { trace } from "./analysis/trace.js";
export { loadScenario, parseScenario } from "./files/load.js";
export type { Scenario };

/** Who survives, and how far do they get? Samples unless `exact`. */
export function run(scenario: Scenario, options: Options & RunParts = {}): Promise<RunResult> {
  return inLab(scenario, options, "sampled", (asked, lab) => runIn(asked, lab, options));
}
