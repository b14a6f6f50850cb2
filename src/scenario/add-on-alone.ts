import { Slips } from "../values/faults.js";
import { findName } from "../values/names.js";
import { readHouseRule } from "./house-rules.js";
import { isAddOn, ruleNamed, stem } from "./rule-files.js";
import type { HouseRule, Surroundings } from "./scenario.js";
import { entryOf, type Text } from "./syntax/entry.js";

/** An add-on, over whichever loaded ruleset suits it best. Undefined if the name is not an add-on's. */
export function addOnAlone(name: Text, surroundings: Surroundings): HouseRule | undefined {
  const bases = surroundings.rulesets.map((base) => base.name);
  const content = findName(name.text, bases) ? undefined : ruleNamed(name, surroundings);
  if (!content || !isAddOn(content)) return undefined;
  const [best] = bases
    .map((base) => {
      const rule = entryOf({ name: stem(name.text), extends: base, with: name.text }, name.at);
      const slips = new Slips();
      return { rule: readHouseRule(rule, surroundings, [], slips), slips };
    })
    .sort((a, b) => a.slips.faults.length - b.slips.faults.length);
  best!.slips.throwAll();
  return { ...best!.rule, isAddOnAlone: true };
}
