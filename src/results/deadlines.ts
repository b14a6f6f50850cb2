// How soon must rescue come? The answer of a sweep over `rescueAfter`, as plain data.
import { RESCUE_KEY } from "../scenario/keys.js";
import { RESCUE } from "../scenario/parts.js";
import { parseValue } from "../values/parse.js";
import { Problem } from "../values/problem.js";
import { acrossKey } from "./across.js";
import { EXACT_PRECISION } from "./intervals.js";
import type { CaseName, CaseSurvival } from "./results.js";

/** Rescue is soon enough if this share survive, where the shore is furthest. */
export const SAFE_SHARE = 0.9;

export interface Wait {
  /** As the scenario writes it. */
  readonly label: string;
  readonly survival: number;
  readonly swims: number | null;
}

export interface Deadline extends CaseName {
  /** The longest wait tried that is soon enough, as every shorter one is. */
  readonly safe?: Wait;
  /** The shortest that is not. */
  readonly late?: Wait;
}

/** Undefined for a wait that is left to the dice, which is neither longer nor shorter than another. */
export function secondsIn(label: string): number | undefined {
  try {
    return parseValue(RESCUE, label);
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

export function deadlinesOf(cases: readonly CaseSurvival[]): Deadline[] {
  const contests = acrossKey(cases, RESCUE_KEY);
  const fixed = (contests[0]?.rivals ?? [])
    .map(({ sweep }, index) => ({ index, label: sweep[RESCUE_KEY]!, seconds: secondsIn(sweep[RESCUE_KEY]!) }))
    .filter(({ seconds }) => seconds !== undefined)
    .sort((a, b) => a.seconds! - b.seconds!);
  if (fixed.length < 2) return [];
  return contests.map(({ rivals, ...name }) => {
    const waits = fixed.map(({ index, label }) => {
      const { outcomes, swims } = rivals[index]!;
      return { label, swims, survival: Math.min(...outcomes.map(({ survival }) => survival)) };
    });
    const late = waits.findIndex(({ survival }) => survival < SAFE_SHARE - EXACT_PRECISION);
    return { ...name, safe: late < 0 ? waits.at(-1) : waits[late - 1], late: waits[late] };
  });
}
