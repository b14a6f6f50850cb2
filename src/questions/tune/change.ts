// How large a change is, on one scale for unlike keys.
import { extent, mean, sum } from "simple-statistics";
import { keysOf, PLAN_KEY } from "../../scenario/keys.js";
import type { HouseRule, Scenario } from "../../scenario/scenario.js";
import type { Entry } from "../../scenario/syntax/entry.js";
import type { Distribution } from "../../values/dice/distribution.js";
import { identity } from "../check/baseline.js";
import type { Dial, Picks } from "./dials.js";

/**
 * A number's change is how far it moves, as a part of the span of the values tried. Anything else counts 1 if it
 * differs. A combination's change is the sum over its keys.
 */
export function changeFrom(scenario: Scenario, dials: readonly Dial[]): (picks: Picks) => number {
  const sizes = dials.map((dial) => {
    const numbers = dial.values.map(({ value }) => numberIn(value)).filter(Number.isFinite);
    const [least, most] = numbers.length > 0 ? extent(numbers) : [0, 0];
    const present = presentValues(scenario, dial);
    const apart = (from: unknown, to: unknown): number => {
      const part = Math.abs(numberIn(to) - numberIn(from)) / (most - least);
      return Number.isFinite(part) ? part : Number(identity(from) !== identity(to));
    };
    return dial.values.map(({ value }) =>
      present.length > 0 ? mean(present.map((from) => apart(from, value))) : 0,
    );
  });
  return (picks) => sum(picks.map((pick, dial) => sizes[dial]![pick]!));
}

/** NaN unless the value is one number for certain. */
function numberIn(value: unknown): number {
  const outcomes = (value as Partial<Distribution<unknown>> | null)?.values;
  const only = Array.isArray(outcomes) && outcomes.length === 1 ? outcomes[0] : value;
  return typeof only === "number" ? only : Number.NaN;
}

/** Rulesets, swimmers and a sweep can each give a key several. */
function presentValues(scenario: Scenario, dial: Dial): unknown[] {
  const listed = dial.distances ? scenario.distances : scenario.sweep.find(({ key }) => key === dial.key)?.values;
  if (listed) return listed.map(({ value }) => value);
  return scenario.rulesets.filter(dial.bearsOn).flatMap((rule) => {
    const alone = { ...scenario, rulesets: [rule] };
    const key = keysOf(alone).get(dial.key)!;
    // A formula is read as the values tried are, which turns a plain amount into a number.
    const formula = key.group === "rules" && formulaFor(key.field, rule);
    if (formula) return [key.assign(formula).value];
    const usual = key.field === PLAN_KEY ? scenario.plan : key.assign({ at: scenario.at, text: key.default });
    const owners = key.group === "swimmer" ? [...scenario.swimmers.keys()] : [0];
    return owners.map((owner) => (key.givenIn(alone, owner) ?? usual).value);
  });
}

const formulaFor = (setting: string, { set, book }: HouseRule): Entry | undefined =>
  Object.hasOwn(set, setting) ? set[setting]!.formula : book.settings.find(({ name }) => name === setting)?.value;
