import { ABILITY, ABILITY_NAMES } from "../rulesets/world.js";
import { fractionOrThousands, THREE_PLACES } from "../values/doubts.js";
import { at, collect, fail, type Place, together } from "../values/faults.js";
import { kind as kinds, type Table, type TableKind } from "../values/kinds.js";
import { listOf } from "../values/names.js";
import { plainText } from "../values/number.js";
import { Problem, quote } from "../values/problem.js";
import { findUnit } from "../values/units.js";
import type { Surroundings } from "./scenario.js";
import { type Entry, isBlank, type Text, writtenOf } from "./syntax/entry.js";
import { fields, type Given, pairsOf, type Reader, scalar, textOf } from "./syntax/readers.js";
import { spellingsOf } from "./syntax/schema.js";
import { isSheetFile, readSheet } from "./syntax/sheet.js";

const CELL = kinds.number(-1e6, 1e6);
const GROUPED_WITH_COMMA = /^-?\d{1,3}([\s.']\d{3})+,\d+$/;
const A_DATE = /^\d+[-/ .][a-z]{3}|^[a-z]{3,}[-/ .]+\d|^\d+[-/.]\d+[-/.]\d+|^\d+\/\d+$/i;

interface Band {
  readonly from: number;
  readonly to: number;
}

/** Reads a look-up table from a CSV file or from inline rows. It is written back as rows, so that it needs no file. */
export function table(kind: TableKind, surroundings: Surroundings): Reader<Given<Table>> {
  const names = [kind.score, ...kind.columns];
  const cells = Object.fromEntries(kind.columns.map((column) => [column, scalar(CELL)]));
  const row = fields<Record<string, Reader<unknown>>, string>({ [kind.score]: band, ...cells }, names);

  /** `Strength`, `SPRINTING` and `Sustained (hexes)` all name their columns. */
  const columnFor = (heading: string): string | undefined => {
    const [word = ""] = heading.toLowerCase().match(/[a-z]+/) ?? [];
    if ([kind.score, ABILITY_NAMES[kind.score].toLowerCase()].includes(word)) return kind.score;
    return kind.columns.find((column) => word.startsWith(column.toLowerCase().replace(/ed$/, "")));
  };
  const renamed = (key: Text): Text => ({ ...key, text: columnFor(key.text) ?? key.text });

  function rowsInFile(path: Text): Entry[] {
    if (!isSheetFile(path.text))
      fail(path.at, `${quote(path.text)} is not a table; name a .csv file, or list the rows`);
    const { file, text } = surroundings.open(path.text, path.at);
    const lacking = (headings: string[]): string[] =>
      names.filter((name) => !headings.map(columnFor).includes(name));
    const { delimiter, header, rows } = readSheet(
      text,
      file,
      (headings) => lacking(headings).length <= 1,
      listOf(names.map(quote)),
    );
    const [missing] = lacking(header.map((heading) => heading.text));
    if (missing) fail(header[0]!.at, `this header has no column ${quote(missing)}`);
    collect(header, (heading) => columnFor(heading.text) && refuseUnitIn(heading));
    const isFigure = (_: Text, index: number): boolean =>
      kind.columns.includes(columnFor(header[index]!.text) ?? "");
    const withPoint = decimalsIn(
      rows.flatMap((values) => values.filter(isFigure)),
      delimiter,
    );
    return collect(rows, (values) => ({
      at: values[0]!.at,
      pairs: header.flatMap((heading, index) =>
        columnFor(heading.text)
          ? [[renamed(heading), isFigure(heading, index) ? withPoint(values[index]!) : values[index]!] as const]
          : [],
      ),
    }));
  }

  const inlineRow = (item: Entry): Entry => ({
    at: item.at,
    pairs: pairsOf(item, `${kind.score}: 3-5`).map(([key, value]) => [renamed(key), value]),
  });

  const headings = [kind.score, ...kind.columns.map((column) => column.replace(/ed$/, ""))].map(spellingsOf);
  const rowSchema = {
    ...row.schema,
    required: [],
    patternProperties: { [`^(?!(${names.join("|")})$)(${headings.join("|")})`]: {} },
  };

  return {
    schema: { anyOf: [{ type: ["string", "null"] }, { type: "array", items: rowSchema }, rowSchema] },
    read(entry) {
      if (isBlank(entry) || ("text" in entry && /^none$/i.test(entry.text)))
        return { value: null, written: "none", at: entry.at };
      const rows = "text" in entry ? rowsInFile(entry) : ("items" in entry ? entry.items : [entry]).map(inlineRow);
      if (rows.length === 0) fail(entry.at, "this table has no rows");
      const read = collect(rows, (item) => {
        const { [kind.score]: scores, ...values } = row.read(item);
        return { ...(scores as Band), at: item.at, values: values as Record<string, number> };
      });
      return { value: byScore(read, ABILITY_NAMES[kind.score]), written: rows.map(writtenOf), at: entry.at };
    },
  };
}

/** Figures under `Sprint (ft)` would be played as hexes. */
function refuseUnitIn({ text, at }: Text): void {
  const words = text.match(/[a-z]{2,}/gi)?.slice(1) ?? [];
  const unit = words.find((word) => findUnit("distance", word) ?? findUnit("duration", word));
  if (unit && !/hex|\(rounds?\b|in rounds/i.test(text))
    fail(
      at,
      `${quote(unit)} is not converted; give the figures as \`swimlab rules\` describes them, under a heading without it`,
    );
}

/** Settles what `3,125` or `1.200` is by the sheet's other figures, or else by its semicolons, which go with decimal commas. */
function decimalsIn(figures: readonly Text[], delimiter: string): (cell: Text) => Text {
  const shows = (form: RegExp): boolean => figures.some(({ text }) => form.test(text) && !THREE_PLACES.test(text));
  const [commas, points, semicolons] = [shows(/^[\d\s.'-]*\d,\d+$/), shows(/\.\d+$/), delimiter === ";"];
  const pointsGroup = shows(/\.\d{3},\d+$/);
  return (cell) => {
    const [, mark, last] = THREE_PLACES.exec(cell.text) ?? [];
    if (GROUPED_WITH_COMMA.test(cell.text) || (mark === "." && pointsGroup))
      return { ...cell, text: cell.text.replace(/[\s.']/g, "").replace(",", ".") };
    if (!mark || (mark === "." && !commas && (points || !semicolons || last !== "0"))) return cell;
    if (mark === "," && !points && (commas || semicolons)) return { ...cell, text: cell.text.replace(",", ".") };
    if (mark === "," && points && !commas && !semicolons) return { ...cell, text: cell.text.replace(",", "") };
    return fail(cell.at, fractionOrThousands(cell.text));
  };
}

const band: Reader<Band> = {
  schema: { type: ["integer", "string"], description: "A score, or a band such as 3-5" },
  read: (entry) =>
    at(entry.at, () => {
      const text = plainText(textOf(entry)).replace(/^'/, "");
      const match = /^(\d{1,3})(?:[.,]0+)?(?: ?(?:-|\.\.|to) ?(\d{1,3})|( ?\+))?$/.exec(text);
      if (A_DATE.test(text))
        throw new Problem(
          `${quote(text)} looks like a band that a spreadsheet turned into a date; format the column as text, and type it again like 3-5`,
        );
      if (!match) throw new Problem(`${quote(text)} is not a score, or a band such as 3-5`);
      const from = Number(match[1]);
      const to = match[3] ? Math.max(from, ABILITY.max) : Number(match[2] ?? from);
      if (from > to) throw new Problem(`the band ${quote(text)} runs backwards`);
      return { from, to };
    }),
};

function byScore(rows: (Band & { at: Place; values: Record<string, number> })[], ability: string): Table {
  const sorted = rows.toSorted((a, b) => a.from - b.from);
  collect(sorted.slice(1), ({ from, at }, index) => {
    const { to } = sorted[index]!;
    together(
      () => from > to || fail(at, `rows overlap: ${ability} ${from} is in two of them`),
      () => from <= to + 1 || fail(at, `the table has a gap: no row covers ${ability} ${to + 1}`),
    );
  });
  return Object.fromEntries(
    sorted.flatMap(({ from, to, values }) =>
      Array.from({ length: to - from + 1 }, (_, step) => [from + step, values]),
    ),
  );
}
