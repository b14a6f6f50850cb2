// What a house rule or an add-on brings of its own.
import type { Block } from "../../present/blocks.js";
import { aboutField } from "../../scenario/new-fields.js";
import type { HouseRule } from "../../scenario/scenario.js";
import { type Entry, labelOf, writtenOf } from "../../scenario/syntax/entry.js";
import type { RuleText, Track } from "../../scenario/written/rulebook.js";
import { listOf } from "../../values/names.js";

export const textIn = (entry: Entry): string => labelOf(writtenOf(entry));

/** Nothing, if it has no rows; and no column that is empty in all of them. */
export function tableOf(header: readonly string[], rows: readonly (readonly string[])[]): Block[] {
  const kept = (cells: readonly string[]): string[] => cells.filter((_, at) => rows.some((row) => row[at]));
  const columns = kept(header);
  return rows.length > 0
    ? [{ header: columns, rows: rows.map(kept), labels: columns.length - 1, prose: true }]
    : [];
}

/** Its latest value that stands alone, then each that builds on that. */
export function setTo({ set, book }: HouseRule, name: string): string {
  const own = Object.hasOwn(set, name) ? [set[name]!] : [];
  return [
    ...own.map(({ written, formula }) => (formula || typeof written === "string" ? labelOf(written) : "a table")),
    ...(book.bonuses.get(name) ?? []).map(textIn),
  ].join("; then ");
}

export const SETTING_COLUMNS = ["setting", "default", "set to", "standing", "meaning"];

export function writtenParts(rule: HouseRule): Block[] {
  const { fields, settings, tracks, rules } = rule.book;
  return [
    ...tableOf(
      ["field", "default", "one of", "meaning"],
      fields.map((field) => {
        const { kind, default: value, meaning } = aboutField(field);
        const words = kind.type === "choice" ? listOf(kind.options, "or") : "";
        return [`${field.role}.${field.name}`, value, words, meaning];
      }),
    ),
    ...tableOf(
      SETTING_COLUMNS,
      settings.map(({ name, value, standing = "", meaning }) => [
        name,
        textIn(value),
        setTo(rule, name),
        standing,
        meaning,
      ]),
    ),
    ...tableOf(
      ["track", "starts at"],
      tracks.map((track) => [track.name, startOf(track)]),
    ),
    ...tableOf(
      ["rule", "runs, and does"],
      rules.flatMap((one, index) => [
        [one.name ?? `rule ${index + 1}`, `${whenOf(one)}:`],
        ...one.do.map(({ text }) => ["", text]),
      ]),
    ),
  ];
}

const keyed = (entries: Record<string, Entry | undefined>): string[] =>
  Object.entries(entries).flatMap(([key, entry]) => (entry ? `${key} ${textIn(entry)}` : []));

const startOf = ({ start, words, min, max }: Track): string =>
  [words ? `${words[0]}, of ${listOf(words)}` : textIn(start), ...keyed({ min, max })].join(", ");

function whenOf({ occasion, after, every, while: holds }: RuleText): string {
  const usual = occasion !== "round" ? [`at ${occasion}`] : after || every ? [] : ["every round"];
  return [...usual, ...keyed({ after, every, while: holds })].join(", ");
}
