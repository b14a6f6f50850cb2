import type { Case } from "../../engine/play/case.js";
import type { Standing } from "../../rulesets/contract.js";

export interface Variation {
  /** A setting's name, or `swimmer.str` and the like. */
  readonly setting: string;
  /** `house rule` is for a new field, and a new setting whose author gives it no standing. */
  readonly standing: Standing | "ability" | "house rule";
  readonly from: string;
  readonly to: string;
  /** The same for the matching change under another ruleset. */
  readonly id: string;
  /** Undefined where the change cannot bear on the case. */
  readonly swimCase: Case | undefined;
}
