// `swimmers: party.csv`: a party's sheet, turned into the list that a scenario could have held.
import { fromText } from "../../values/cell-text.js";
import { collect, fail, Slips } from "../../values/faults.js";
import { listOf } from "../../values/names.js";
import { quote } from "../../values/problem.js";
import { withCommas } from "../../values/write.js";
import type { Key } from "../keys.js";
import { LIMITS, type Surroundings } from "../scenario.js";
import type { List, Pair, Text } from "../syntax/entry.js";
import { requireAtMost } from "../syntax/readers.js";
import { isSheetFile } from "../syntax/sheet.js";
import { isEmpty, metalIn, type Values, valuesIn } from "./cells.js";
import { fieldFor, isArmour, mayBe, misspelt, rankAsName } from "./headings.js";
import { type Layout, layoutOf, swimmersAmong } from "./layout.js";

interface Column {
  readonly key: Key;
  /** In the header. */
  readonly index: number;
  readonly values: Values;
}

const MOST_NAMED = 30;

export const namesAFile = ({ text }: Text): boolean => /^[^:]*(:[\\/].*)?\.[a-z]{3,7}$/i.test(text);

/** `keys` are the swimmer's. The notice says all that was left out or filled in, and is empty if nothing was. */
export function readRoster(
  path: Text,
  surroundings: Surroundings,
  keys: readonly Key[],
): { swimmers: List; notice: string } {
  if (!isSheetFile(path.text))
    fail(
      path.at,
      `${quote(path.text)} is not a sheet that can be read; save it as "CSV UTF-8", and name that file`,
    );
  const { file, text } = surroundings.open(path.text, path.at);
  const fields = keys.map(({ field }) => field);
  const layout = layoutOf(text, file, fields);
  const { header, each } = layout;
  requireAtMost(LIMITS.cases, layout.lines.length, "swimmers, and so cases,", path.at);

  const certain = indexesOf(header, fields);
  const name = nameIndex(layout, [...certain.values()]);
  const { swimmers, others } = swimmersAmong(layout, name, [...certain.values()]);
  if (swimmers.length === 0) fail(header[name]!.at, `there is no swimmer here; give each a ${each} of their own`);

  const cellsAt = (index: number): Text[] => swimmers.map((line) => line[index]!);
  const spare = [...header.keys()].filter((index) => index !== name && ![...certain.values()].includes(index));
  const columns = collect(keys, (key): Column | undefined => {
    const index = certain.get(key.field);
    if (index === undefined) return guessed(key, spare, header, cellsAt);
    return { key, index, values: valuesIn(header[index]!, cellsAt(index), key.field, key.kind) };
  }).filter((column) => column !== undefined);

  const names = cellsAt(name).map((cell) => ({ ...cell, text: fromText(cell.text).replace(/\s+/g, " ") }));
  const items = names.map((cell, row) => {
    const pair = (field: string, value: Values[number]): Pair[] =>
      value ? [[{ ...cell, text: field }, value]] : [];
    return {
      at: cell.at,
      pairs: [...pair("name", cell), ...columns.flatMap(({ key, values }) => pair(key.field, values[row]))],
    };
  });

  const headingAt = (index: number): string =>
    header[index]!.text ? quote(header[index]!.text) : `number ${index + 1}`;
  const unused = spare.filter(
    (index) =>
      !columns.some((column) => column.index === index) && (header[index]!.text || !cellsAt(index).every(isEmpty)),
  );
  const across = each === "row" ? "column" : "row";
  const remarks = [
    unused.length > 0 && `${theOnes(across, unused.map(headingAt))} not used`,
    others.length > 0 &&
      `${theOnes(
        each,
        others.map((cell) => quote(cell.text)),
      )} not read as ${others.length > 1 ? "swimmers" : "a swimmer"}`,
    header[name]!.text && !Number.isFinite(rankAsName(header[name]!.text)) && `${headingAt(name)} gives the names`,
    ...columns.map(({ key, index }) => spare.includes(index) && `${headingAt(index)} is read as \`${key.field}\``),
    ...keys.map((key) => defaulted(key, columns.find((column) => column.key === key)?.values, names)),
  ].filter(Boolean);
  return {
    swimmers: { at: path.at, items },
    notice: remarks.length > 0 ? `In ${path.text}, ${remarks.join("; ")}.` : "",
  };
}

/** Where each field is in the header. */
function indexesOf(header: readonly Text[], fields: readonly string[]): Map<string, number> {
  const found = new Map<string, number>();
  collect(header, (heading, index) => {
    const field = fieldFor(heading.text, fields);
    const first = field && header[found.get(field) ?? -1];
    if (first) fail(heading.at, `${quote(heading.text)} and ${quote(first.text)} both give \`${field}\`; keep one`);
    if (field) found.set(field, index);
  });
  return found;
}

/** Under a heading for names, or else in front of the first field. */
function nameIndex({ header, lines }: Layout, fields: readonly number[]): number {
  const spare = [...header.keys()].filter((index) => !fields.includes(index));
  const rank = (index: number): number => rankAsName(header[index]!.text);
  const ranked = spare.filter((index) => Number.isFinite(rank(index))).sort((a, b) => rank(a) - rank(b));
  return (
    ranked.find((index) => lines.some((line) => !isEmpty(line[index]!))) ??
    ranked[0] ??
    spare.find((index) => index < fields[0]! && lines.some((line) => /\p{L}/u.test(line[index]!.text))) ??
    fail(header[0]!.at, "this sheet does not say who is who; give it their names, under the heading `Name`")
  );
}

/** For a field that no heading names outright. */
function guessed(
  key: Key,
  spare: readonly number[],
  header: readonly Text[],
  cellsAt: (index: number) => Text[],
): Column | undefined {
  const { field, kind, assign } = key;
  const ifAllRead = (index: number): Values | undefined =>
    new Slips().attempt(() =>
      valuesIn(header[index]!, cellsAt(index), field, kind).map((value) => value && assign(value) && value),
    );
  for (const index of spare) {
    const { text, at } = header[index]!;
    const meant = misspelt(text, field);
    if (meant && ifAllRead(index)) fail(at, `unknown heading ${quote(text)}; did you mean ${quote(meant)}?`);
    const values = mayBe(text, field) && ifAllRead(index);
    if (values) return { key, index, values };
  }
  const index = field === "metalArmour" ? spare.find((one) => isArmour(header[one]!.text)) : undefined;
  const values = index !== undefined && metalIn(cellsAt(index));
  return values ? { key, index, values } : undefined;
}

/** A blank that plainly means none needs no remark, but a score that is rolled in its place does. */
function defaulted({ field, default: usual }: Key, values: Values | undefined, names: Text[]): string {
  if (!values) return ["str", "con"].includes(field) ? `no one has \`${field}\`, so it is ${usual}` : "";
  const blank = names.filter((_, row) => !values[row]).map(({ text }) => text);
  return blank.length === 0 || field === "plan" || /^(false|no|none|0)$/i.test(usual)
    ? ""
    : `\`${field}\` is blank for ${someOf(blank)}, so it is ${usual}`;
}

const someOf = (names: readonly string[]): string =>
  listOf(
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED), `${withCommas(names.length - MOST_NAMED)} more`]
      : names,
  );

const theOnes = (noun: string, names: readonly string[]): string =>
  names.length > 1 ? `the ${noun}s ${someOf(names)} are` : `the ${noun} ${names[0]} is`;
