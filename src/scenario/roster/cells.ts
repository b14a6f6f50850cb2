// A column of a party's sheet, reworded as a scenario would have it. A cell that gives nothing comes out undefined.
import { at, collect, fail } from "../../values/faults.js";
import { isNumeric, type Kind } from "../../values/kinds.js";
import { plainText } from "../../values/number.js";
import { NO } from "../../values/parse.js";
import { quote } from "../../values/problem.js";
import { findUnit } from "../../values/units.js";
import { type Entry, entryOf, type Text, writtenOf } from "../syntax/entry.js";
import { readYaml } from "../syntax/yaml.js";
import { partsOf } from "./headings.js";

export type Values = (Entry | undefined)[];

const NOTHING = /^(-*|n\/a)$/i;
const TICK = /^[✓✔☑✅√]$/u;
const CROSS = /^[x×✗✘☒❌]$/iu;

const METAL = /\b(metal|steel|iron|bronze|mithral|mithril|splint|banded|scale|ring|chain)\b|(mail|plate)\b/i;
const NOT_METAL =
  /^(none|no|no armou?r|unarmou?red|(leather|padded|hide|cloth|robes?|furs?)( armou?r)?( ?\+\d)?)$/i;

/** Without the apostrophe that marks text in a spreadsheet, or the mark that draws a tick in colour. */
const plainIn = (cell: Text): string => at(cell.at, () => plainText(cell.text.replace(/^'|\ufe0f/g, "")));

export const isEmpty = ({ text }: Text): boolean => NOTHING.test(text.replace(/^'/, "").replace(/[‐-―−]/g, "-"));

export function valuesIn(heading: Text, cells: readonly Text[], field: string, kind: Kind): Values {
  if (kind.type === "flag") return flagsIn(cells);
  const { aside } = partsOf(heading.text);
  // `Move (ft)` is no movement rate, and is refused for the unit that its cells are then given.
  const measure = field === "move" ? "distance" : isNumeric(kind) && kind.type !== "number" && kind.type;
  const unit = aside && measure && findUnit(measure, aside) ? ` ${aside}` : "";
  return collect(cells, (cell) => {
    if (isEmpty(cell)) return undefined;
    if (/^[[{]/.test(cell.text)) return longForm(cell);
    const text = plainIn(cell);
    // The old books give movement in inches.
    const bare = field === "move" ? text.replace(/(?<=\d)(["”]|'')$/, "") : text;
    return {
      ...cell,
      text: /^[\d.,]+$/.test(bare) ? bare + unit : kind.type === "number" ? scoreIn(cell, bare) : bare,
    };
  });
}

function longForm({ text, at: { file, line, column } }: Text): Entry {
  return entryOf(writtenOf(readYaml(text, `${file}:${line}:${column}`, false)), { file, line, column });
}

/** `12 (+1)` and `+1 (12)` are 12, and `18(40)` is 18/40. */
function scoreIn(cell: Text, text: string): string {
  const score = text
    .replace(/^[+-]\d+ ?\((\d+)\)$/, "$1")
    .replace(/(?<=[\d%)]) ?[([]([+±-] ?\d+[,/ ]*)+[)\]]$/, "");
  const [, first, second = ""] = /^(\d+) ?\((\d+)%?\)$/.exec(score) ?? [];
  if (!first) return score;
  if (first === "18" && second.length > 1) return `18/${second}`;
  if ([0, Math.floor((Number(first) - 10) / 2)].includes(Number(second))) return first;
  return fail(cell.at, `${quote(text)} holds two figures; keep the one that counts, or give a modifier its sign`);
}

/** Where only some are marked, the blanks are the others. Beside an outright no, a blank says nothing. */
function flagsIn(cells: readonly Text[]): Values {
  const texts = collect(cells, plainIn);
  const isNo = (text: string): boolean => [...NO, "0", "☐", "none"].includes(text.toLowerCase());
  const blankIsNo = !texts.some(isNo) && texts.some((text) => !NOTHING.test(text));
  return collect(cells, (cell, index) => {
    const text = texts[index]!;
    if (CROSS.test(text) && texts.some((other) => TICK.test(other)))
      fail(cell.at, `beside ticks, ${quote(text)} could mean yes or no; write \`yes\` or \`no\``);
    if (/^[✗✘❌]$/u.test(text)) fail(cell.at, `${quote(text)} could mean yes or no; write \`yes\` or \`no\``);
    if (TICK.test(text) || CROSS.test(text)) return { ...cell, text: "yes" };
    if (isNo(text) || /^-+$/.test(text) || (NOTHING.test(text) && blankIsNo)) return { ...cell, text: "no" };
    return NOTHING.test(text) ? undefined : { ...cell, text };
  });
}

/** Whether each one's armour is metal. Undefined for a column of armour classes, which says nothing of that. */
export function metalIn(cells: readonly Text[]): Values | undefined {
  if (cells.every((cell) => isEmpty(cell) || /^(ac ?)?[+-]?\d+$/i.test(plainIn(cell)))) return undefined;
  return collect(cells, (cell) => {
    const worn = plainIn(cell).replace(/ ?(\(.*\)|(,|&|\+|and) shield)$/i, "");
    if (isEmpty(cell) || NOT_METAL.test(worn)) return { ...cell, text: "no" };
    if (METAL.test(worn) && !/\b(no|not|non|dragon)/i.test(worn)) return { ...cell, text: "yes" };
    return fail(
      cell.at,
      `${quote(cell.text)} does not say whether this armour is metal; give the sheet a column \`Metal armour\`, of yes or no`,
    );
  });
}
