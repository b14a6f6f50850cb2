// Is there anything to survive?
import { type Case, mayCome } from "../engine/play/case.js";
import { rescues } from "../rulesets/written/survey.js";
import { RESCUE_KEY } from "../scenario/keys.js";
import type { Scenario } from "../scenario/scenario.js";
import { programOf } from "../scenario/settings.js";
import { labelOf } from "../scenario/syntax/entry.js";

export interface Goals {
  readonly sweepKeys: readonly string[];
  /** As the scenario writes them. */
  readonly distances: readonly string[];
  /** Null if it never comes, or is swept. */
  readonly rescueAfter: string | null;
  /** Present where a written rule can rescue a swimmer. */
  readonly rescueByRule?: true;
}

export function goalsIn({ sweep, distances, rescueAfter, rulesets, surroundings }: Scenario): Goals {
  const sweepKeys = sweep.map(({ key }) => key);
  return {
    sweepKeys,
    distances: distances.map(({ written }) => String(written)),
    rescueAfter:
      !sweepKeys.includes(RESCUE_KEY) && mayCome(rescueAfter.value) ? labelOf(rescueAfter.written) : null,
    ...(rulesets.some((rule) => rescues(programOf(rule, surroundings))) && { rescueByRule: true }),
  };
}

export const awaitsRescue = ({ rescueAfter, rescueByRule, sweepKeys }: Goals): boolean =>
  rescueAfter !== null || !!rescueByRule || sweepKeys.includes(RESCUE_KEY);

/** Each distance, or with none the wait for rescue. */
export const goalsOf = (goals: Goals): string[] =>
  goals.distances.length === 0 && awaitsRescue(goals) ? ["until rescue"] : [...goals.distances];

export const hasGoal = (scenario: Scenario): boolean => goalsOf(goalsIn(scenario)).length > 0;

export const canBeSurvived = ({ distances, rescueAfter, program }: Case): boolean =>
  distances.length > 0 || mayCome(rescueAfter) || rescues(program);
