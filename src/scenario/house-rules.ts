import { wholeMilliseconds } from "../rulesets/play.js";
import { noBase } from "../rulesets/written/base.js";
import { at, fail, type Slips } from "../values/faults.js";
import { DAY, kind } from "../values/kinds.js";
import { findName, requireName } from "../values/names.js";
import { quote } from "../values/problem.js";
import { isAddOn, isYamlFile, ruleNamed, stem, unknownAddOn, unknownRuleset, within } from "./rule-files.js";
import { type HouseRule, LIMITS, type Surroundings } from "./scenario.js";
import { baseSetting, checked, isWritten, readChange, settingNames, unchanged, withChange } from "./settings.js";
import { dotted } from "./syntax/dotted.js";
import type { Entry, Text } from "./syntax/entry.js";
import {
  claimKey,
  given,
  itemsOf,
  keysIn,
  pairsOf,
  refined,
  requireAtMost,
  scalar,
  text,
  textOf,
} from "./syntax/readers.js";
import { fieldsIn, MOST, rulesIn, settingsIn, tracksIn } from "./written/declarations.js";
import { NOTHING_WRITTEN } from "./written/rulebook.js";

const MOST_ADD_ONS = 500;

/** Before a name, it means the built-in or plug-in ruleset, though an earlier entry has taken that name. */
export const ORIGINAL = "original/";

export const HOUSE_RULE_KEYS = [
  "name",
  "summary",
  "extends",
  "round",
  "with",
  "fields",
  "settings",
  "set",
  "tracks",
  "rules",
] as const;
type Parts = Partial<Record<(typeof HOUSE_RULE_KEYS)[number], Entry>>;

export const ROUND = given(refined(scalar(kind.duration({ min: 0.001, max: DAY })), wholeMilliseconds));

/** Each entry is a ruleset's name, a house rule's file, or a house rule in place. In a run's record, none extends another. */
export function readHouseRules(
  entry: Entry,
  surroundings: Surroundings,
  isRecord: boolean,
  slips: Slips,
): HouseRule[] {
  const items = itemsOf(entry);
  requireAtMost(LIMITS.cases, items.length, "rulesets, and so cases,", entry.at);
  if (items.length === 0)
    fail(entry.at, "name at least one ruleset, or leave `rulesets` out for the built-in ones");
  const earlier: HouseRule[] = [];
  for (const item of items) {
    const rule = slips.attempt(() => readHouseRule(item, surroundings, isRecord ? [] : earlier, slips));
    if (rule && earlier.some(({ name }) => name === rule.name))
      slips.note(item.at, `duplicate ruleset ${quote(rule.name)}; give each its own \`name\``);
    if (rule) earlier.push(rule);
  }
  return earlier;
}

/** It gives as much of the rule as can be read, so that the rest of the scenario can be checked against that. */
export function readHouseRule(
  entry: Entry,
  surroundings: Surroundings,
  earlier: readonly HouseRule[],
  slips: Slips,
): HouseRule {
  let addOns = 0;

  function houseRule(source: Entry, known: readonly HouseRule[], files: readonly string[]): HouseRule {
    if ("text" in source) return named(source, known, files);
    const parts = keysIn(source, HOUSE_RULE_KEYS, slips);
    const name = parts.name ? text.read(parts.name) : files.length > 0 ? stem(source.at.file) : undefined;
    const isOnlyAName = Object.keys(parts).join() === "extends";
    if (name === undefined && !isOnlyAName && (parts.extends || parts.round))
      slips.note(source.at, "`name` is missing here: a house rule needs one");
    const parent = parentOf(parts, source, name, known, files);
    return {
      ...withParts(parent, parts, files),
      name: name ?? (isOnlyAName ? parent.name : `the house rule on line ${source.at.line}`),
    };
  }

  /** What is loaded or listed comes before the shelf, so that a new rule there takes no one's name. */
  function named(name: Text, known: readonly HouseRule[], files: readonly string[]): HouseRule {
    if (name.text.startsWith(ORIGINAL))
      return named({ ...name, text: name.text.slice(ORIGINAL.length) }, [], files);
    const loaded = [...known, ...surroundings.rulesets.map(unchanged)];
    const names = [...new Set(loaded.map((rule) => rule.name))];
    const found = isYamlFile(name.text) ? undefined : findName(name.text, names);
    if (found !== undefined) return loaded.find((rule) => rule.name === found)!;

    const [first, ...more] = name.text.split("+").map((part) => ({ ...name, text: part.trim() }));
    const offered = [...names, ...Object.keys(surroundings.shelf)];
    if (more.length > 0 && findName(first!.text, offered)) {
      const rule = more.reduce((sum, addOn) => withAddOn(sum, addOn, files), named(first!, known, files));
      return { ...rule, name: name.text };
    }
    const content = ruleNamed(name, surroundings, "house rule, with `extends` and `set`");
    if (!content) fail(name.at, unknownRuleset(name.text, offered));
    if (!isYamlFile(name.text) && isAddOn(content))
      fail(
        name.at,
        `${quote(name.text)} is an add-on; put it under a house rule's \`with\`, or write ${quote(`${names[0]}+${name.text}`)}`,
      );
    return houseRule(content, [], within(files, content, name, "extends"));
  }

  function parentOf(
    parts: Parts,
    source: Entry,
    name: string | undefined,
    known: readonly HouseRule[],
    files: readonly string[],
  ): HouseRule {
    if (parts.round && parts.extends)
      slips.note(
        parts.round.at,
        "`round` is for a rulebook from scratch, and `extends` brings its own; keep one of the two",
      );
    else if (parts.round) {
      const round = ROUND.read(parts.round);
      return { ...unchanged(noBase(name ?? "", round.value)), book: { ...NOTHING_WRITTEN, round } };
    }
    if (!parts.extends) {
      // A key that was not understood is most likely the missing one.
      if (Object.keys(parts).length < pairsOf(source, "").length) slips.throwAll();
      const advice = "give `round` for a rulebook from scratch; an add-on goes under a house rule's `with`";
      return fail(source.at, `\`extends\` is missing here: name the ruleset that this builds on, or ${advice}`);
    }
    const parent = { at: parts.extends.at, text: text.read(parts.extends) };
    const originals = [...surroundings.rulesets.map((one) => one.name), ...Object.keys(surroundings.shelf)];
    if (parent.text === name && !originals.includes(name))
      fail(parent.at, `${quote(name)} extends itself, which is a cycle`);
    return houseRule(parent, known, files);
  }

  function withAddOn(rule: HouseRule, source: Entry, files: readonly string[]): HouseRule {
    if ("text" in source) {
      const content =
        ruleNamed(source, surroundings, "add-on, with keys such as `rules`") ??
        fail(source.at, unknownAddOn(source.text, surroundings));
      if (!isYamlFile(source.text) && !isAddOn(content))
        fail(source.at, `${quote(source.text)} is a whole rulebook, and no add-on; put it under \`extends\``);
      return withAddOn(rule, content, within(files, content, source, "with"));
    }
    const parts = keysIn(source, HOUSE_RULE_KEYS, slips);
    for (const key of ["extends", "round"] as const)
      if (parts[key])
        slips.note(
          parts[key].at,
          `an add-on goes with any ruleset, so it has no \`${key}\`; leave that out, or put this file under \`extends\``,
        );
    return withParts(rule, parts, files);
  }

  function withParts(parent: HouseRule, parts: Parts, files: readonly string[]): HouseRule {
    let rule = parent;
    for (const addOn of parts.with ? itemsOf(parts.with) : []) {
      if (++addOns === MOST_ADD_ONS + 1) slips.note(addOn.at, `this is past the limit of ${MOST_ADD_ONS} add-ons`);
      if (addOns <= MOST_ADD_ONS) rule = slips.attempt(() => withAddOn(rule, addOn, files)) ?? rule;
    }
    const { book } = rule;
    const added = <Part>(
      what: "fields" | "settings" | "tracks" | "rules",
      before: readonly Part[],
      read: (entry: Entry, slips: Slips) => Part[],
    ) => {
      const entry = parts[what];
      const all = entry && slips.attempt(() => [...before, ...read(entry, slips)]);
      if (all) slips.attempt(() => requireAtMost(MOST, all.length, what, entry.at));
      return all?.slice(0, MOST) ?? before;
    };
    const [fields, settings] = [
      added("fields", book.fields, fieldsIn),
      added("settings", book.settings, settingsIn),
    ];
    const [tracks, rules] = [added("tracks", book.tracks, tracksIn), added("rules", book.rules, rulesIn)];
    const summary = [book.summary, parts.summary && slips.attempt(() => textOf(parts.summary!))].join(" ").trim();
    rule = { ...rule, book: { ...book, summary, fields, settings, tracks, rules } };
    return (parts.set && slips.attempt(() => withSet(rule, parts.set!, surroundings, slips))) || rule;
  }

  const rule = houseRule(entry, earlier, []);
  if (isWritten(rule)) slips.faults.push(...checked(rule, surroundings).faults);
  return rule;
}

function withSet(rule: HouseRule, entry: Entry, surroundings: Surroundings, slips: Slips): HouseRule {
  const names = settingNames(rule);
  const seen = new Map<string, Text>();
  const change = (changed: HouseRule, key: Text, value: Entry): HouseRule => {
    const name = claimKey(
      seen,
      key,
      at(key.at, () => requireName(`${rule.base.name} setting`.trim(), key.text, names)),
    );
    return withChange(changed, name, readChange(value, baseSetting(rule, name), surroundings), "rule");
  };
  return dotted(pairsOf(entry, "check.modifier: 2"), names).reduce(
    (changed, [key, value]) => slips.attempt(() => change(changed, key, value)) ?? changed,
    rule,
  );
}
