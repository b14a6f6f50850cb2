// What a table holds fixed, in words.

import { distinct } from "../../results/results.js";
import { ABILITY_NAMES, SEA_FIELDS, SWIMMER_FIELDS } from "../../rulesets/world.js";
import { type Key, keysOf, PLAN_KEY } from "../../scenario/keys.js";
import type { Scenario } from "../../scenario/scenario.js";
import { labelOf, type Written } from "../../scenario/syntax/entry.js";
import { findName, listOf } from "../../values/names.js";
import { factInWords, keyInWords, nameInWords, valueInWords } from "./words.js";

/** What is the same in every cell. */
export interface Held {
  /** True of every swimmer, such as "Str 12" and "wind calm". */
  readonly shared: readonly string[];
  /** The fields in which the swimmers differ. */
  readonly differing: readonly string[];
  readonly bySwimmer: readonly { readonly swimmer: string; readonly facts: readonly string[] }[];
}

/** The standard fields whose defaults go without saying: no fins, no current, and so on. */
const UNREMARKABLE = Object.keys({ ...SWIMMER_FIELDS, ...SEA_FIELDS }).filter(
  (field) => field !== "wind" && !(field in ABILITY_NAMES),
);

export function heldIn(scenario: Scenario): Held {
  const { rulesets, swimmers, sweep, changes } = scenario;
  const isSwept = (name: string): boolean => sweep.some(({ key }) => key === name);
  const keys = [...keysOf(scenario).values()].filter(({ group }) => group === "swimmer" || group === "sea");

  const factOf = (key: Key, owner: number): string | undefined => {
    const given = key.givenIn(scenario, owner)?.written;
    const otherwise = key.field === PLAN_KEY ? !isSwept(PLAN_KEY) && scenario.plan.written : key.default;
    const written = given ?? (!UNREMARKABLE.includes(key.field) && otherwise);
    return written ? factInWords(keyInWords(key, keys), valueInWords(key, written)) : undefined;
  };
  const fixed = keys
    .filter(({ name, bearsOn }) => !isSwept(name) && rulesets.some(bearsOn))
    .map((key) => ({ key, facts: swimmers.map((_, owner) => factOf(key, owner)) }));
  const differing = fixed.filter(({ facts }) => distinct(facts).length > 1);

  return {
    shared: [
      ...fixed.filter((one) => !differing.includes(one)).flatMap(({ facts }) => facts[0] ?? []),
      ...changes.map(({ written }) => changeOfSea(written, keys)),
    ],
    differing: differing.map(({ key }) => keyInWords(key, keys)),
    bySwimmer: swimmers
      .map(({ name }, owner) => ({ swimmer: name, facts: differing.flatMap(({ facts }) => facts[owner] ?? []) }))
      .filter(({ facts }) => facts.length > 0),
  };
}

function changeOfSea(change: Written, keys: readonly Key[]): string {
  const parts = Object.entries(change).map(([name, written]: [string, Written]) => ({
    key: keys.find(({ group, field }) => group === "sea" && findName(name, [field])),
    written,
  }));
  const facts = parts.flatMap(({ key, written }) =>
    key ? factInWords(nameInWords(key.field), valueInWords(key, written)) : [],
  );
  return `${listOf(facts) || "no change"} after ${labelOf(parts.find(({ key }) => !key)!.written)}`;
}
