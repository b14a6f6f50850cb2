import { mayCome } from "../engine/play/case.js";
import { kind } from "../values/kinds.js";
import { findName } from "../values/names.js";
import { writeValue } from "../values/write.js";
import { DEFAULT_SEA, DEFAULT_SWIMMER } from "./cases.js";
import { DEFAULT_TOLERANCE } from "./expectations.js";
import { ORIGINAL } from "./house-rules.js";
import { type Group, keyName, keysFor } from "./keys.js";
import type { HouseRule, Scenario } from "./scenario.js";
import { isWritten, settingsOf } from "./settings.js";
import { type Written, writtenOf } from "./syntax/entry.js";
import type { Given } from "./syntax/readers.js";

type Document = { [key: string]: Written };

const writtenIn = (all: Readonly<Record<string, Given<unknown>>>): Document =>
  Object.fromEntries(Object.entries(all).map(([name, { written }]) => [name, written]));

const unlessEmpty = (name: string, part: object): Document =>
  Object.keys(part).length > 0 ? { [name]: part as Written } : {};

/** With its add-ons added up. Values that build on the one before go in add-ons of their own, so that they stack as they did. */
export function writtenRule({ name, book }: HouseRule, parent: string, set: HouseRule["set"]): Document {
  const byName = (parts: readonly { name: string; written: Written }[]): Document =>
    Object.fromEntries(parts.map((part) => [part.name, part.written]));
  const parts = {
    ...(book.summary && { summary: book.summary }),
    ...unlessEmpty(
      "fields",
      byName(book.fields.map((field) => ({ ...field, name: (field.role === "sea" ? "sea." : "") + field.name }))),
    ),
    ...unlessEmpty("settings", byName(book.settings)),
    ...unlessEmpty("set", writtenIn(set)),
    ...unlessEmpty("tracks", byName(book.tracks)),
    ...unlessEmpty(
      "rules",
      book.rules.map(({ written }) => written),
    ),
  };
  const stacks = [...book.bonuses];
  const bonuses = Array.from({ length: Math.max(0, ...stacks.map(([, stack]) => stack.length)) }, (_, level) => ({
    set: Object.fromEntries(
      stacks.flatMap(([key, stack]) => (stack[level] ? [[key, writtenOf(stack[level])]] : [])),
    ),
  }));
  const start: Document = book.round ? { round: book.round.written } : { extends: parent };
  return { name, ...start, ...(bonuses.length > 0 ? { with: [parts, ...bonuses] } : parts) };
}

/**
 * A scenario as data that reads back as the same scenario and needs no other file.
 * `resolved` is for a run's record: it spells out every setting, and keeps a sweep that only repeats rows.
 */
export function documentOf(scenario: Scenario, resolved = false): Document {
  const ruleset = (rule: HouseRule, index: number): Written => {
    const set = resolved ? settingsOf(rule, scenario.surroundings) : rule.set;
    const plain = rule.name === rule.base.name && Object.keys(set).length === 0 && !isWritten(rule);
    const isTaken = scenario.rulesets.slice(0, index).some(({ name }) => name === rule.base.name);
    return plain ? rule.name : writtenRule(rule, (isTaken ? ORIGINAL : "") + rule.base.name, set);
  };
  // A flag may have left out the only ruleset that declares a field.
  const keys = keysFor(scenario.rulesets, scenario.surroundings);
  const declared = (group: Group, all: Document): Document =>
    Object.fromEntries(
      Object.entries(all).filter(
        ([name]) => findName(name, ["after"]) || findName(keyName(group, name), [...keys.keys()]),
      ),
    );
  const sweep = scenario.sweep.filter(({ key }) => resolved || keys.has(key));
  const percent = (share: number): string => writeValue(kind.share(), share);
  const { shares, means } = scenario.tolerance;
  return {
    name: scenario.name,
    rulesets: scenario.rulesets.map(ruleset),
    swimmers: scenario.swimmers.map(({ name, fields, plan }) => ({
      name,
      ...declared("swimmer", writtenIn({ ...fields, ...(plan && { plan }) })),
    })),
    ...unlessEmpty("sea", {
      ...declared("sea", writtenIn(scenario.sea)),
      ...unlessEmpty(
        "changes",
        scenario.changes.map(({ written }) => declared("sea", written as Document)),
      ),
    }),
    ...unlessEmpty("plans", writtenIn(Object.fromEntries(scenario.plans))),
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
