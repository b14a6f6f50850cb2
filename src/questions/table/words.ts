// Keys and their values as a referee would say them.
import { type Key, PLAN_KEY } from "../../scenario/keys.js";
import { labelOf, type Written } from "../../scenario/syntax/entry.js";
import { listOf } from "../../values/names.js";
import { NO, YES } from "../../values/parse.js";

type Described = Pick<Key, "field"> & Partial<Pick<Key, "kind">>;

/** `metalArmour` is "metal armour", and `sprintAtStr14` is "sprint at Str 14". */
export const nameInWords = (name: string): string =>
  name
    .replace(/(?<=\p{Ll})(?=[\p{Lu}\d])|[._]/gu, " ")
    .replace(/\p{Lu}(?=\p{Ll})/gu, (initial) => initial.toLowerCase())
    .replace(/\b(str|dex|con|int|wis|cha)\b/g, (score) => score[0]!.toUpperCase() + score.slice(1));

/** Its group is named only where another of the keys would read the same. */
export function keyInWords(key: Pick<Key, "name" | "field">, among: readonly Key[]): string {
  const isShared = among.some(({ name, field }) => name !== key.name && field === key.field);
  return nameInWords(isShared ? key.name : key.field);
}

type Parts = Readonly<Record<string, Written>>;

function legInWords(leg: Written): string {
  if (typeof leg === "string") return leg;
  return Object.entries(leg as Parts)
    .sort(([a], [b]) => Number(b === "pace") - Number(a === "pace"))
    .map(([part, value], index) => `${index > 1 ? "or " : ""}${part === "pace" ? "" : `${part} `}${labelOf(value)}`)
    .join(" ");
}

export function valueInWords({ kind, field }: Described, written: Written): string {
  if (typeof written === "string") {
    const spelling = kind?.type === "flag" ? written.toLowerCase() : "";
    return YES.includes(spelling) ? "yes" : NO.includes(spelling) ? "no" : written;
  }
  if (kind?.type === "table") return "of its own";
  if (field === PLAN_KEY) return [written].flat().map(legInWords).join(", then ");
  const { by, ...rows } = written as Parts;
  const row = ([label, value]: [string, Written]): string => `${label}: ${valueInWords({ field }, value)}`;
  if (typeof by === "string") return `by ${by} (${Object.entries(rows).map(row).join(", ")})`;
  const { weights } = rows;
  if (typeof weights !== "object") return labelOf(written);
  return `${listOf(Object.keys(weights), "or")} (odds ${Object.values(weights).join(":")})`;
}

/** "Con 12", "metal armour", or "trained: no". */
export function factInWords(name: string, value: string): string {
  return value === "yes" ? name : `${name}${value === "no" ? ":" : ""} ${value}`;
}
