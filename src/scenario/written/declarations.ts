// Reads `fields`, `settings`, `tracks` and `rules`. Their formulas wait until every name is known.
import { STANDINGS, type Standing } from "../../rulesets/contract.js";
import { OCCASIONS } from "../../rulesets/written/program.js";
import { hasDice } from "../../values/doubts.js";
import { at, fail, type Slips } from "../../values/faults.js";
import { kind, type Measure, type ScalarKind } from "../../values/kinds.js";
import { findName, plainName, requireName } from "../../values/names.js";
import { leadingNumber, plainText } from "../../values/number.js";
import { Problem, quote } from "../../values/problem.js";
import { random } from "../random.js";
import { type Entry, isBlank, type Pair, type Text, writtenOf } from "../syntax/entry.js";
import { given, itemsOf, keysIn, pairsOf, requireAtMost, scalar, text, textOf } from "../syntax/readers.js";
import { measureAfter, noSuchUnit } from "./amounts.js";
import type { NewField, NewSetting, RuleText, Track } from "./rulebook.js";
import { YES_OR_NO } from "./scope.js";
import { isTable } from "./tables.js";
import { OPEN_KINDS } from "./types.js";

/** Of each part. */
export const MOST = 100;
const MOST_WORDS = 1000;

/** The keys that a swimmer or a sea has for another purpose. */
const TAKEN = { swimmer: ["name", "plan"], sea: ["after", "changes"] };

/** The long form is a mapping with one of its own keys; anything else is the value of the first. */
function inFull<Key extends string>(
  entry: Entry,
  keys: readonly [Key, ...Key[]],
  slips: Slips,
): Partial<Record<Key, Entry>> {
  const isLong =
    "pairs" in entry && !isTable(entry) && !entry.pairs.some(([key]) => findName(key.text, RANDOM_FORMS));
  return isLong ? keysIn(entry, keys, slips) : ({ [keys[0]]: entry } as Record<Key, Entry>);
}

const RANDOM_FORMS = ["weights", "uniform", "normal", "dice"];

const meaningIn = (entry: Entry | undefined, slips: Slips): string =>
  (entry && slips.attempt(() => textOf(entry))) ?? "";

export function fieldsIn(entry: Entry, slips: Slips): NewField[] {
  const pairs = pairsOf(entry, "skill: 0").flatMap(([key, value]): Pair[] =>
    /^(sea|swimmer)$/.test(key.text) && "pairs" in value
      ? value.pairs.map(([inner, held]) => [{ ...inner, text: `${key.text}.${inner.text}` }, held])
      : [[key, value]],
  );
  requireAtMost(MOST, pairs.length, "fields", entry.at);
  return pairs.map(([key, value]) => {
    const role = /^sea\./i.test(key.text) ? "sea" : "swimmer";
    // Fields become the keys of plain records, where `__proto__` cannot be set. A name is the same without its underscores.
    const name = key.text.replace(/^(sea|swimmer)\./i, "").replace(/^__(.+)__$/, "$1");
    if (findName(name, TAKEN[role]))
      slips.note(
        key.at,
        `${quote(name)} already means something under \`${role === "sea" ? "sea" : "swimmers"}\`; choose another name`,
      );
    const { meaning, ...rest } = inFull(value, ["default", "of", "meaning"], slips);
    const held = slips.attempt(() => kindAndDefault(rest, key));
    return { name, role, meaning: meaningIn(meaning, slips), at: key.at, written: writtenOf(value), ...held };
  });
}

function kindAndDefault(parts: { default?: Entry; of?: Entry }, key: Text): Pick<NewField, "kind" | "default"> {
  const list = [parts.of, parts.default].find((one) => one && "items" in one);
  const value = parts.default && parts.default !== list ? parts.default : list && itemsOf(list)[0];
  if (!value || isBlank(value))
    fail(key.at, `give ${quote(key.text)} a default, such as \`0\`, \`no\`, \`10 min\` or a list of words`);
  const of = list ? choiceOf(list) : parts.of ? namedKind(parts.of) : at(value.at, () => kindLike(value));
  return { kind: of, default: given(random(of)).read(value) };
}

function wordsIn(list: Entry): string[] {
  const items = itemsOf(list);
  requireAtMost(MOST_WORDS, items.length, "words", list.at);
  if (items.length === 0) fail(list.at, "list at least one word");
  const seen = new Set<string>();
  return items.map((item) => {
    const word = text.read(item);
    if (!/^[\p{L}_]/u.test(word))
      fail(
        item.at,
        `a list here is a choice among words, and ${quote(word)} is not one; for a number, give one default`,
      );
    if (seen.size === seen.add(plainName(word)).size) fail(item.at, `${quote(word)} is in this list twice`);
    return word;
  });
}

function choiceOf(list: Entry): ScalarKind {
  const words = wordsIn(list);
  return words.length === 2 && words.every((word) => YES_OR_NO.has(word.toLowerCase()))
    ? kind.flag
    : kind.choice(...words);
}

function namedKind(entry: Entry): ScalarKind {
  const name = at(entry.at, () =>
    requireName("kind", textOf(entry), [...(Object.keys(OPEN_KINDS) as Measure[]), "yes/no" as const]),
  );
  return name === "yes/no" ? kind.flag : OPEN_KINDS[name];
}

/** Of a default. A random one has the kind of the first value in it that shows any. */
function kindLike(entry: Entry): ScalarKind {
  if (!("text" in entry)) {
    const values =
      "items" in entry
        ? entry.items
        : entry.pairs.flatMap(([key, value]) =>
            findName(key.text, ["weights"]) ? pairsOf(value, "value: weight").map(([one]) => one) : [value],
          );
    return values.map(kindLike).find((one) => one !== OPEN_KINDS.number) ?? OPEN_KINDS.number;
  }
  const written = plainText(entry.text);
  if (YES_OR_NO.has(written.toLowerCase())) return kind.flag;
  if (findName(written, ["never"])) return OPEN_KINDS.duration;
  if (hasDice(written))
    return OPEN_KINDS[measureAfter(/(?: |(?<=[\d)]))([a-z/]+)$/i.exec(written)?.[1] ?? "") ?? "number"];
  const unit = leadingNumber(written)?.rest;
  if (unit === undefined)
    throw new Problem(
      `${quote(written)} is no number, dice, yes or no, share or quantity; for a choice, list its words: ${quote(`[${written}, ...]`)}`,
    );
  const measure = /^(rounds?|turns?)$/i.test(unit) ? "duration" : measureAfter(unit);
  if (!measure) throw noSuchUnit(unit);
  return OPEN_KINDS[measure];
}

const STANDING = scalar(kind.choice(...(Object.keys(STANDINGS) as Standing[])));

export function settingsIn(entry: Entry, slips: Slips): NewSetting[] {
  const pairs = pairsOf(entry, "chillEvery: 10 min");
  requireAtMost(MOST, pairs.length, "settings", entry.at);
  return pairs.map(([key, entry]) => {
    const { value = { at: entry.at, text: "" }, ...about } = inFull(entry, ["value", "meaning", "standing"], slips);
    const standing = about.standing && slips.attempt(() => STANDING.read(about.standing!));
    return {
      name: key.text,
      value,
      meaning: meaningIn(about.meaning, slips),
      standing,
      at: key.at,
      written: writtenOf(entry),
    };
  });
}

export function tracksIn(entry: Entry, slips: Slips): Track[] {
  const pairs = pairsOf(entry, "strikes: 0");
  requireAtMost(MOST, pairs.length, "tracks", entry.at);
  return pairs.map(([key, value]) => {
    const { start = { at: value.at, text: "" }, ...bounds } = inFull(value, ["start", "min", "max"], slips);
    const words = "items" in start ? slips.attempt(() => wordsIn(start)) : undefined;
    return { name: key.text, start, words, ...bounds, at: key.at, written: writtenOf(value) };
  });
}

export function rulesIn(entry: Entry, slips: Slips): RuleText[] {
  const items = itemsOf(entry);
  requireAtMost(MOST, items.length, "rules", entry.at);
  return items.flatMap((item) => slips.attempt(() => ruleIn(item, slips)) ?? []);
}

function ruleIn(entry: Entry, slips: Slips): RuleText {
  const pairs = pairsOf(entry, "do: con -= 1");
  const cutOff = pairs.find(
    ([key, value], index) => index > 0 && isBlank(value) && /[=\s]|^(surface|rescue)$/.test(key.text),
  );
  if (cutOff)
    fail(
      cutOff[0].at,
      `YAML has cut ${quote(cutOff[0].text)} off at the comma before it; put the whole \`do\` in quotes`,
    );
  const condition = pairs.find(([key]) => /^(if|when)$/i.test(key.text));
  if (condition)
    fail(
      condition[0].at,
      `a rule has no ${quote(condition[0].text)}; give its condition as \`while\`, or its occasion as \`at\``,
    );
  const faultsBefore = slips.faults.length;
  const {
    name,
    at: occasion,
    do: lines,
    ...heading
  } = keysIn(entry, ["name", "while", "every", "after", "at", "do"], slips);
  const statements = lines ? itemsOf(lines) : [];
  // A key that was not understood is most likely the missing one.
  if (statements.length === 0 && slips.faults.length === faultsBefore)
    slips.note(entry.at, "this rule does nothing; give it a `do`");
  requireAtMost(10 * MOST, statements.length, "statements", entry.at);
  const unquoted = statements.filter((line) => "text" in line && line.inBrackets);
  if (unquoted.length > 1)
    fail(
      lines!.at,
      "YAML splits at every comma inside `[ ]`, which may part an `if` from what it does; put each statement in quotes, or on a line of its own after `- `",
    );
  return {
    ...heading,
    name: name && slips.attempt(() => text.read(name)),
    occasion: occasion ? scalar(kind.choice(...OCCASIONS)).read(occasion) : "round",
    occasionAt: (occasion ?? entry).at,
    do: statements.flatMap((line) => slips.attempt(() => statementText(line)) ?? []),
    at: entry.at,
    written: writtenOf(entry),
  };
}

function statementText(entry: Entry): Text {
  return "text" in entry
    ? entry
    : fail(
        entry.at,
        "a statement is one line of text, such as `if cold then con -= 1`; YAML reads a `: ` in it as a key, so leave that out or put the line in quotes",
      );
}
