// The options that each question starts with, so that its tab opens on an answer.
import { hasGoal } from "../../results/goals.js";
import { keysOf } from "../../scenario/keys.js";
import type { Scenario } from "../../scenario/scenario.js";
import { labelOf } from "../../scenario/syntax/entry.js";
import { isNumeric } from "../../values/kinds.js";
import type { Asked } from "../messages.js";
import { worthTrying } from "../text/steps.js";
import { offeredBy, QUESTION_LIST } from "./catalogue.js";

const shoresOf = ({ distances }: Scenario): string[] => distances.map(({ written }) => labelOf(written));

const STARTS: Record<string, (scenario: Scenario) => Asked> = {
  run: (scenario) => ({ party: scenario.swimmers.length > 1 && hasGoal(scenario) }),
  trace: (scenario) => ({
    ruleset: [scenario.rulesets.at(-1)!.name],
    swimmer: [scenario.swimmers[0]!.name],
    distance: shoresOf(scenario).slice(0, 1),
    seed: "1",
  }),
  table: (scenario) => ({
    rows: scenario.sweep[0]?.key ?? "swimmer.con=3..18",
    swimmer: [scenario.swimmers[0]!.name],
    ...(scenario.distances.length > 1 && { cols: "distance", ruleset: [scenario.rulesets.at(-1)!.name] }),
    ...(!hasGoal(scenario) && { show: "p50" }),
  }),
  tune(scenario) {
    const rule = scenario.rulesets.at(-1)!;
    const keys = [...keysOf({ ...scenario, rulesets: [rule] }).values()];
    const key = keys.find(({ group, kind }) => group === "rules" && isNumeric(kind)) ?? keys[0]!;
    const tuned = { vary: [`${key.name}=${worthTrying(key)}`], ruleset: [rule.name] };
    const goals = scenario.expect.filter(({ value }) => (value.ruleset ?? rule.name) === rule.name);
    if (goals.length > 1) return tuned;
    const shores = shoresOf(scenario);
    return {
      ...tuned,
      target: hasGoal(scenario) ? "survival=75%" : "p50=1 mi",
      swimmer: [scenario.swimmers[0]!.name],
      distance: shores.slice(shores.length / 2).slice(0, 1),
    };
  },
};

/** A question that is not listed above takes what it requires from its own example. */
export function startsFor(scenario: Scenario): Record<string, Asked> {
  const starts = QUESTION_LIST.map((question) => {
    const needed = offeredBy(question).filter(({ required }) => required);
    const examples = Object.fromEntries(needed.map(({ name, example }) => [name, example ?? ""]));
    return [question.name, { ...examples, ...STARTS[question.name]?.(scenario) }];
  });
  return Object.fromEntries(starts);
}
