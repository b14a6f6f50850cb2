import { mayCome } from "../engine/play/case.js";
import { kind } from "../values/kinds.js";
import { writeValue } from "../values/write.js";
import { DEFAULT_SEA, DEFAULT_SWIMMER, settingsOf } from "./cases.js";
import { DEFAULT_TOLERANCE } from "./expectations.js";
import { ORIGINAL } from "./house-rules.js";
import { keysOf } from "./keys.js";
import type { HouseRule, Scenario } from "./scenario.js";
import type { Written } from "./syntax/entry.js";
import type { Given } from "./syntax/readers.js";

type Document = { [key: string]: Written };

const writtenIn = (all: Readonly<Record<string, Given<unknown>>>): Document =>
  Object.fromEntries(Object.entries(all).map(([name, { written }]) => [name, written]));

const unlessEmpty = (name: string, part: object): Document =>
  Object.keys(part).length > 0 ? { [name]: part as Written } : {};

/**
 * A scenario as data that reads back as the same scenario and needs no other file.
 * `resolved` is for a run's record: it spells out every setting, and keeps a sweep that only repeats rows.
 */
export function documentOf(scenario: Scenario, resolved = false): Document {
  const ruleset = (rule: HouseRule, index: number): Written => {
    const set = writtenIn(resolved ? settingsOf(rule, scenario.surroundings) : rule.set);
    const plain = rule.name === rule.base.name && Object.keys(set).length === 0;
    const isTaken = scenario.rulesets.slice(0, index).some(({ name }) => name === rule.base.name);
    const parent = (isTaken ? ORIGINAL : "") + rule.base.name;
    return plain ? rule.name : { name: rule.name, extends: parent, ...unlessEmpty("set", set) };
  };
  const sweep = scenario.sweep.filter(({ key }) => resolved || keysOf(scenario).has(key));
  const percent = (share: number): string => writeValue(kind.share(), share);
  const { shares, means } = scenario.tolerance;
  return {
    name: scenario.name,
    rulesets: scenario.rulesets.map(ruleset),
    swimmers: scenario.swimmers.map(({ name, fields, plan }) => ({
      name,
      ...writtenIn({ ...fields, ...(plan && { plan }) }),
    })),
    ...unlessEmpty("sea", {
      ...writtenIn(scenario.sea),
      ...unlessEmpty(
        "changes",
        scenario.changes.map(({ written }) => written),
      ),
    }),
    plan: scenario.plan.written,
    ...unlessEmpty(
      "distances",
      scenario.distances.map(({ written }) => written),
    ),
    ...(mayCome(scenario.rescueAfter.value) && { rescueAfter: scenario.rescueAfter.written }),
    ...unlessEmpty(
      "sweep",
      Object.fromEntries(sweep.map(({ key, values }) => [key, values.map(({ written }) => written)])),
    ),
    swims: String(scenario.swims),
    seed: scenario.seed,
    units: scenario.units,
    ...unlessEmpty(
      "expect",
      scenario.expect.map(({ written }) => written),
    ),
    ...(scenario.tolerance !== DEFAULT_TOLERANCE && {
      tolerance: { shares: percent(shares), means: percent(means) },
    }),
    ...unlessEmpty("screen", scenario.screen?.map(({ written }) => written) ?? []),
  };
}

/** What a field is when a scenario leaves it out. */
export const FIELD_DEFAULTS = { swimmer: writtenIn(DEFAULT_SWIMMER), sea: writtenIn(DEFAULT_SEA) };
