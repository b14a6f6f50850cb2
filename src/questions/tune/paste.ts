// The YAML that sets what was found, in the scenario's own words wherever those still say it.

import { documentOf, writtenRule } from "../../scenario/document.js";
import { ORIGINAL, readHouseRule } from "../../scenario/house-rules.js";
import type { HouseRule, Scenario } from "../../scenario/scenario.js";
import { entryOf, labelOf, type Written } from "../../scenario/syntax/entry.js";
import { Slips } from "../../values/faults.js";
import { findName } from "../../values/names.js";

type Parts = Readonly<Record<string, Written>>;

/** What a section says where a scenario's text would leave it out. */
const EMPTY: Parts = { rescueAfter: "never", sweep: {} };

/** These parts of a scenario's text, each whole. `entriesFor` is only called if they include its rulesets. */
export function sectionsOf(scenario: Scenario, sections: readonly string[], entriesFor: () => Written[]): Parts {
  const document = documentOf(scenario);
  return Object.fromEntries(
    sections.map((name) => [name, name === "rulesets" ? entriesFor() : (document[name] ?? EMPTY[name]!)]),
  );
}

export function contentOf(rule: HouseRule): string {
  const set = Object.entries(rule.set).sort(([a], [b]) => a.localeCompare(b));
  return labelOf(writtenRule(rule, rule.base.name, Object.fromEntries(set)));
}

function partsOf(name: string): Parts {
  const [base, ...addOns] = name.split("+").map((part) => part.trim());
  return { extends: base!, ...(addOns.length > 0 && { with: addOns }) };
}

/** Under `set`, a value wipes out what add-ons built on it. In an add-on ahead of theirs, it does not. */
function waysToChange(entry: Written, name: string, changes: Parts): Written[] {
  const { set = {}, ...parts } = (typeof entry === "string" ? partsOf(entry) : entry) as Record<string, Parts>;
  const named = Object.assign({ name }, parts, { name });
  const kept = Object.entries(set).filter(([key]) => !findName(key, Object.keys(changes)));
  return [
    { ...named, set: { ...Object.fromEntries(kept), ...changes } },
    {
      ...named,
      with: [{ set: changes }, parts.with ?? []].flat(),
      ...(kept.length > 0 && { set: Object.fromEntries(kept) }),
    },
  ];
}

/**
 * The shortest entry that reads back as the rule, after each of these lists of earlier ones.
 * `formerName` is what the scenario calls it.
 */
export function entryFor(
  rule: HouseRule,
  { at, surroundings, entries }: Scenario,
  contexts: readonly (readonly HouseRule[])[],
  formerName = rule.name,
): Written {
  const read = (entry: Written, earlier: readonly HouseRule[]): HouseRule | undefined => {
    const slips = new Slips();
    const found = slips.attempt(() => readHouseRule(entryOf(entry, at), surroundings, earlier, slips));
    return slips.faults.length === 0 ? found : undefined;
  };
  const readsBack = (entry: Written): boolean =>
    contexts.map((earlier) => read(entry, earlier)).every((found) => found && contentOf(found) === contentOf(rule));

  const own = entries?.get(formerName) ?? formerName;
  const before = read(own, contexts[0]!)?.set ?? {};
  const changes = Object.entries(rule.set)
    .filter(([key, { written }]) => labelOf(before[key]?.written ?? "") !== labelOf(written))
    .map(([key, { written }]) => [key, written]);
  const speltOut = (prefix: string): Written => writtenRule(rule, prefix + rule.base.name, rule.set);
  const ways = [own, ...waysToChange(own, rule.name, Object.fromEntries(changes)), speltOut("")];
  return ways.find(readsBack) ?? speltOut(ORIGINAL);
}
