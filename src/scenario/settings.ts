// A house rule's settings: their constants, their formulas, and the program that they add up to.
import type { Ruleset, Setting, SettingValues } from "../rulesets/contract.js";
import type { Program } from "../rulesets/written/program.js";
import { hasDice } from "../values/doubts.js";
import { collect, InputError } from "../values/faults.js";
import { kind as kinds, type ScalarKind } from "../values/kinds.js";
import { findName } from "../values/names.js";
import type { Change, HouseRule, Surroundings } from "./scenario.js";
import { type Entry, labelOf, writtenOf } from "./syntax/entry.js";
import { described, type Given, given, type Reader, scalar } from "./syntax/readers.js";
import { table } from "./table.js";
import { type Checked, checkRulebook } from "./written/check.js";
import { NOTHING_WRITTEN, type Rulebook } from "./written/rulebook.js";
import { namesIn, syntaxOf } from "./written/syntax.js";
import { isTable } from "./written/tables.js";
import { kindOf, OPEN_KINDS } from "./written/types.js";

export const unchanged = (base: Ruleset): HouseRule => ({ name: base.name, base, set: {}, book: NOTHING_WRITTEN });

export function settingReader(
  { kind, meaning, standing, default: value }: Setting,
  surroundings: Surroundings,
): Reader<Given<unknown>> {
  const reader =
    kind.type === "table"
      ? table(kind, surroundings)
      : given(scalar(value === "0" ? { ...kind, fromZero: true } : kind));
  return described<Given<unknown>>(`${meaning} (default: ${value}, ${standing})`, reader);
}

export const baseSetting = ({ base }: HouseRule, name: string): Setting | undefined =>
  Object.hasOwn(base.settings, name) ? base.settings[name] : undefined;

export const settingNames = ({ base, book }: HouseRule): string[] => [
  ...Object.keys(base.settings),
  ...book.settings.map(({ name }) => name),
];

/** One number, perhaps with a unit: if that is no good constant, it is no formula either. */
const ONE_AMOUNT = /^(?:[-+−]? ?[\d.,](?:[\d\s.,']|\/\d)*(?:%|(?!r(?:oun)?ds?$)\p{L}+\.?)?)?$/u;

/** A constant for one of the base's settings, or else a formula or a table. */
export function readChange(entry: Entry, setting: Setting | undefined, surroundings: Surroundings): Change {
  const formula = { value: labelOf(writtenOf(entry)), written: writtenOf(entry), at: entry.at, formula: entry };
  if (!setting || (setting.kind.type !== "table" && isTable(entry))) return formula;
  try {
    return settingReader(setting, surroundings).read(entry);
  } catch (error) {
    const mayBeFormula = "text" in entry && setting.kind.type !== "table" && !ONE_AMOUNT.test(entry.text);
    const isRolledTime = mayBeFormula && setting.kind.type === "duration" && hasDice(entry.text);
    if (error instanceof InputError && mayBeFormula && !isRolledTime) return formula;
    throw error;
  }
}

function buildsOn(name: string, entry: Entry): boolean {
  if (!("text" in entry)) return "pairs" in entry && entry.pairs.some(([, value]) => buildsOn(name, value));
  try {
    return namesIn(syntaxOf(entry, "Formula")).some((used) => findName(used, [name, `rules.${name}`]));
  } catch (error) {
    // The rulebook's check reports the slip.
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** A house rule's `set` wipes out what built on the old value. A sweep or `--set` keeps that, and replaces only the value under it. */
export function withChange(rule: HouseRule, name: string, change: Change, by: "rule" | "sweep"): HouseRule {
  const { book } = rule;
  const stacked = (entries: readonly Entry[]): Rulebook => ({
    ...book,
    bonuses: new Map(book.bonuses).set(name, entries),
  });
  const bonuses = book.bonuses.get(name) ?? [];
  if (change.formula && buildsOn(name, change.formula))
    return { ...rule, book: stacked([...bonuses, change.formula]) };
  return {
    ...rule,
    set: { ...rule.set, [name]: change },
    book: by === "rule" && bonuses.length > 0 ? stacked([]) : book,
  };
}

const defaults = new WeakMap<Ruleset, Record<string, Given<unknown>>>();

function defaultsOf(base: Ruleset, surroundings: Surroundings): Record<string, Given<unknown>> {
  const read = ([name, setting]: [string, Setting]): [string, Given<unknown>] => [
    name,
    settingReader(setting, surroundings).read({
      at: { file: `the default of ${base.name} ${name}` },
      text: setting.default,
    }),
  ];
  if (!defaults.has(base)) defaults.set(base, Object.fromEntries(collect(Object.entries(base.settings), read)));
  return defaults.get(base)!;
}

/** Each of the base's settings and each that is changed, by its latest value that does not build on the one before. */
export const settingsOf = ({ base, set }: HouseRule, surroundings: Surroundings): Record<string, Change> => ({
  ...defaultsOf(base, surroundings),
  ...set,
});

/** The base's settings. Where a formula gives one, the program works it out, and this has its default. */
export function settingValues({ base, set }: HouseRule, surroundings: Surroundings): SettingValues {
  const values = Object.entries(defaultsOf(base, surroundings)).map(([name, { value }]) => [
    name,
    Object.hasOwn(set, name) && !set[name]!.formula ? set[name]!.value : value,
  ]);
  return Object.fromEntries(values);
}

const formulasIn = ({ set }: HouseRule): [string, Entry][] =>
  Object.entries(set).flatMap(([name, { formula }]): [string, Entry][] => (formula ? [[name, formula]] : []));

export function isWritten(rule: HouseRule): boolean {
  const { round, fields, settings, tracks, rules, bonuses } = rule.book;
  return (
    !!round ||
    [fields, settings, tracks, rules, formulasIn(rule), ...bonuses.values()].some(({ length }) => length > 0)
  );
}

const checks = new WeakMap<Rulebook, Map<string, Checked>>();

/** What checking its written parts finds: the program, its faults, and the names that an editor can offer. */
export function checked(rule: HouseRule, surroundings: Surroundings): Checked {
  const { base, book } = rule;
  const formulas = formulasIn(rule);
  const key = JSON.stringify([base.name, formulas]);
  const known = checks.get(book) ?? new Map<string, Checked>();
  const baseOffers = (member: "check" | "setScore"): boolean =>
    !!base.rules(settingValues(unchanged(base), surroundings))[member];
  if (!known.has(key)) known.set(key, checkRulebook({ base, book, formulas: new Map(formulas), baseOffers }));
  // Every scenario shares the empty rulebook, so what is kept for that would never be freed.
  if (book !== NOTHING_WRITTEN) checks.set(book, known);
  return known.get(key)!;
}

/** Undefined where it only changes constants. */
export function programOf(rule: HouseRule, surroundings: Surroundings): Program | undefined {
  if (!isWritten(rule)) return undefined;
  const { program, faults } = checked(rule, surroundings);
  if (faults.length > 0) throw new InputError(faults);
  return program;
}

/** A setting that the rulebook declares, described as a built-in one is. `constant` is its value, unless that varies. */
export function newSetting(
  rule: HouseRule,
  name: string,
  surroundings: Surroundings,
): Setting<ScalarKind> & { constant?: number } {
  const { value, meaning, standing = "stated" } = rule.book.settings.find((setting) => setting.name === name)!;
  const { formula, type } = checked(rule, surroundings).settings.get(name) ?? {};
  const constant = formula?.op === "constant" && type?.is === "amount" ? formula.value : undefined;
  const kind = (type && kindOf(type)) ?? OPEN_KINDS.number;
  return {
    kind: kind === OPEN_KINDS.number && !Number.isInteger(constant ?? 0) ? kinds.number(kind.min, kind.max) : kind,
    default: labelOf(writtenOf(value)),
    standing,
    meaning,
    constant,
  };
}
