// The fields that written rules declare, as the rest of a scenario meets them.
import { SEA_FIELDS, SWIMMER_FIELDS } from "../rulesets/world.js";
import type { Program } from "../rulesets/written/program.js";
import { formulasOf, namesRead } from "../rulesets/written/survey.js";
import type { Distribution } from "../values/dice/distribution.js";
import { findName } from "../values/names.js";
import { type FieldReader, readersFor } from "./parts.js";
import { random } from "./random.js";
import type { HouseRule } from "./scenario.js";
import { entryOf, labelOf, type Written } from "./syntax/entry.js";
import { type Given, given, raw } from "./syntax/readers.js";
import type { NewField } from "./written/rulebook.js";
import { OPEN_KINDS } from "./written/types.js";

type Role = NewField["role"];

const STANDARD = { swimmer: SWIMMER_FIELDS, sea: SEA_FIELDS };

/** Where two rulesets declare one name, the first stands for both. */
export function newFieldsOf(rules: readonly HouseRule[], role: Role): NewField[] {
  const all = rules.flatMap(({ book }) => book.fields).filter((field) => field.role === role);
  const names = Object.keys(STANDARD[role]);
  return [...new Set(all)].filter(({ name }) => !findName(name, names) && names.push(name));
}

export const aboutField = ({ kind = OPEN_KINDS.number, meaning, default: value }: NewField) => ({
  kind,
  meaning,
  default: labelOf(value?.written ?? ""),
});

/** A field with a fault of its own takes any value, so that the one fault is all that is reported. */
export const newFieldReader = (field: NewField): FieldReader =>
  field.kind ? readersFor({ field: aboutField(field) }).field! : (given(raw) as unknown as FieldReader);

export const newFieldReaders = (rules: readonly HouseRule[], role: Role): Record<string, FieldReader> =>
  Object.fromEntries(newFieldsOf(rules, role).map((field) => [field.name, newFieldReader(field)]));

const readAs = new WeakMap<Given<unknown>, Map<NewField, Distribution<unknown>>>();

/** Each ruleset reads a value for itself, since two may give one name to fields of different kinds. */
function ownValue(field: NewField, source: Given<unknown>, written: Written): Distribution<unknown> {
  const known = readAs.get(source) ?? new Map();
  if (!known.has(field)) known.set(field, random(field.kind!).read(entryOf(written, source.at)));
  readAs.set(source, known);
  return known.get(field);
}

const pick = <T>(name: string, all: Readonly<Record<string, T>>): T | undefined => {
  const key = findName(name, Object.keys(all));
  return key === undefined ? undefined : all[key];
};

/** The standard fields among those given, then the ruleset's own, as given or else by default. */
export function fieldValues(
  { book }: HouseRule,
  role: Role,
  all: Readonly<Record<string, Given<Distribution<unknown>>>>,
) {
  const own = book.fields.filter((field) => field.role === role);
  return Object.fromEntries([
    ...Object.keys(STANDARD[role]).map((name) => [name, all[name]!.value] as const),
    ...own.map((field) => {
      const value = pick(field.name, all);
      return [field.name, value ? ownValue(field, value, value.written) : field.default!.value] as const;
    }),
  ]);
}

/** The same for a change of sea, which has no defaults. */
export function changedValues(
  { book }: HouseRule,
  change: Given<{ fields: object }>,
): Record<string, Distribution<unknown>> {
  return Object.fromEntries([
    ...Object.entries(change.value.fields).filter(([name]) => Object.hasOwn(SEA_FIELDS, name)),
    ...book.fields.flatMap((field) => {
      const written =
        field.role === "sea" ? pick(field.name, change.written as Record<string, Written>) : undefined;
      return written === undefined ? [] : [[field.name, ownValue(field, change, written)]];
    }),
  ]);
}

/** Those that neither the base nor any formula looks at. */
export function ignoredAmong(
  fields: readonly string[],
  { base }: HouseRule,
  program: Program | undefined,
): string[] {
  const read = program
    ? namesRead([...formulasOf(program.rules), ...program.varying.map(({ value }) => value)])
    : [];
  const standard = [...Object.keys(SWIMMER_FIELDS), ...Object.keys(SEA_FIELDS)];
  const unseen = [...(base.ignores ?? []), ...fields.filter((name) => name !== "plan" && !standard.includes(name))];
  return unseen.filter((name) => fields.includes(name) && !findName(name, [...read]));
}
