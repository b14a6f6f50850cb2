// The sheet says each thing once: at its head or foot if it holds throughout, and otherwise by its table.
import { type Block, render } from "../../present/blocks.js";
import { inMarkdown, markdown } from "../../present/markup.js";
import { methodSentence } from "../../present/words.js";
import { distinct, groupBy } from "../../results/results.js";
import { listOf } from "../../values/names.js";
import type { Tables } from "../table/answer.js";
import type { Change, Changes } from "../table/changes.js";
import { aboutRolls, heldInShort, houseRuleSentence, howToRead } from "../table/footnote.js";
import type { Sheet } from "../table/paper.js";
import { gridsOf, namesInCommon } from "../table/report.js";
import { factInWords, nameInWords } from "../table/words.js";
import type { Screen } from "./answer.js";

/** Past these, the footnote counts them. */
const MOST_NAMED = { assumptions: 3, changes: 5 };

/** A referee who rolls on the tables has no use for one in full. */
const FORMULA = / [-+*/] |\w\(|^if /;

const TABLE = /^(?:by|\{ by:) (\w+)(?:,| \()/;

function said({ setting, value }: Change): string {
  const by = TABLE.exec(value)?.[1];
  const short = by ? `by ${nameInWords(by)}` : FORMULA.test(value) ? "by formula" : value;
  return factInWords(nameInWords(setting), short);
}

const inShort = (changes: Changes): string[] => houseRuleSentence(changes, said, MOST_NAMED.changes);

function assumedSentence(tables: readonly Tables[]): string[] {
  const settings = groupBy(
    tables.flatMap(({ assumptions }) => assumptions),
    ({ setting }) => setting,
  ).map(([first]) => said(first!));
  if (settings.length === 0) return [];
  return settings.length <= MOST_NAMED.assumptions
    ? [`Assumed, where the sources do not say: ${listOf(settings)}.`]
    : [
        `Values are assumed for ${settings.length} settings that the sources leave open; "swimlab rules" marks them.`,
      ];
}

function methodOf(tables: readonly Tables[]): string {
  const sampled = tables.filter(({ swims }) => swims !== null);
  const method = methodSentence(sampled[0] ?? tables[0]!);
  return sampled.length > 0 && sampled.length < tables.length ? `Partly exact. ${method}` : method;
}

export function sheetOf({ name, tables, held, houseRules }: Screen): Sheet {
  const names = tables.map(namesInCommon).reduce((common, own) => common.filter((one) => own.includes(one)));
  const usual = heldInShort(held).filter((fact) => tables.some((one) => heldInShort(one.held).includes(fact)));
  const inPlay = houseRules.filter(({ ruleset }) =>
    tables.some((one) => one.houseRules.some((changes) => changes.ruleset === ruleset)),
  );

  const sections = tables.map((one) => ({
    title: one.title,
    given: [
      ...namesInCommon(one).filter((fact) => !names.includes(fact)),
      ...heldInShort(one.held).filter((fact) => !usual.includes(fact)),
    ],
    lead: [howToRead(one), ...ownChanges(one, inPlay)].join(" "),
    grids: gridsOf(one, one.bands),
  }));

  const footnote = [
    ...aboutRolls(tables),
    ...(usual.length > 0 ? [`Unless a table says otherwise: ${usual.join(", ")}.`] : []),
    ...inPlay.flatMap(inShort),
    methodOf(tables),
    ...distinct(tables.flatMap(({ caveats }) => caveats)),
    ...assumedSentence(tables),
  ];
  return { title: name, names, sections, footnote: footnote.join(" ") };
}

/** Where a table plays a ruleset otherwise than the footnote has it. */
function ownChanges({ houseRules }: Tables, usual: readonly Changes[]): string[] {
  return houseRules.flatMap((changes) => {
    const known = usual.find(({ ruleset }) => ruleset === changes.ruleset);
    if (!known) return inShort(changes);
    const differing = changes.settings.filter(({ setting, value, isUsual }) => {
      const before = known.settings.find((one) => one.setting === setting);
      return before ? before.value !== value : !isUsual;
    });
    return differing.length > 0 ? `Here ${changes.ruleset} has ${listOf(differing.map(said))}.` : [];
  });
}

function bodyOf({ names, sections, footnote }: Sheet): Block[] {
  return [
    ...(names.length > 0 ? [{ text: names.join(", ") }] : []),
    ...sections.flatMap(({ title, given = [], lead, grids }) => [
      { heading: title },
      { text: given.length > 0 ? `${lead} Given: ${given.join(", ")}.` : lead },
      ...grids,
    ]),
    { text: footnote },
  ];
}

export const sheetBlocks = (sheet: Sheet): Block[] => [{ heading: sheet.title }, ...bodyOf(sheet)];

export const sheetMarkdown = (sheet: Sheet): string =>
  `# ${inMarkdown(sheet.title)}\n\n${render(bodyOf(sheet), markdown)}`;
