import type { Block } from "../../present/blocks.js";
import { STANDINGS } from "../../rulesets/contract.js";
import { SEA_FIELDS, SWIMMER_FIELDS } from "../../rulesets/world.js";
import { ignoredAmong } from "../../scenario/new-fields.js";
import { shelfOf } from "../../scenario/rule-files.js";
import type { HouseRule, Scenario, Surroundings } from "../../scenario/scenario.js";
import { isWritten, programOf, settingValues } from "../../scenario/settings.js";
import { kind } from "../../values/kinds.js";
import { listOf } from "../../values/names.js";
import { writeValue } from "../../values/write.js";
import { SETTING_COLUMNS, setTo, tableOf, writtenParts } from "./written.js";

const MAY_BE_IGNORED = Object.keys({ ...SWIMMER_FIELDS, ...SEA_FIELDS });

export function rulesReport({ rulesets, surroundings }: Scenario): Block[] {
  return [
    ...rulesets.flatMap((rule) => (rule.isAddOnAlone ? addOn(rule) : ruleset(rule, surroundings))),
    { header: ["standing", "means that"], rows: Object.entries(STANDINGS), labels: 1, prose: true },
    ...(rulesets.some(isWritten) ? [] : shelf(surroundings)),
  ];
}

function ruleset(rule: HouseRule, surroundings: Surroundings): Block[] {
  const { name, base, book } = rule;
  const ignored = ignoredAmong(MAY_BE_IGNORED, rule, programOf(rule, surroundings));
  const about = [
    book.round
      ? `A rulebook from scratch, with a round of ${writeValue(kind.duration(), book.round.value)}.`
      : base.summary,
    ignored.length > 0 && `It ignores ${listOf(ignored)}.`,
    book.summary,
  ];
  const tables = base.tables?.(settingValues(rule, surroundings)) ?? [];
  return [
    { heading: name === base.name || book.round ? name : `${name}, a house rule on ${base.name}` },
    { text: about.filter(Boolean).join(" ") },
    ...writtenParts(rule),
    ...tableOf(SETTING_COLUMNS, baseSettings(rule)),
    ...tables.map(({ title, header, rows, note }) => ({ title, header, rows, labels: 0, caption: note })),
  ];
}

const baseSettings = (rule: HouseRule): string[][] =>
  Object.entries(rule.base.settings).map(([name, { default: value, standing, meaning }]) => [
    name,
    value,
    setTo(rule, name),
    standing,
    meaning,
  ]);

function addOn(rule: HouseRule): Block[] {
  const changes = Object.keys(rule.base.settings).map((name) => [name, setTo(rule, name)]);
  return [
    { heading: `${rule.name}, an add-on` },
    ...(rule.book.summary ? [{ text: rule.book.summary }] : []),
    ...writtenParts(rule),
    ...tableOf(
      ["the base's setting", "set to"],
      changes.filter(([, value]) => value),
    ),
  ];
}

function shelf(surroundings: Surroundings): Block[] {
  const rows = shelfOf(surroundings).map(({ name, isAddOn, summary }) => [
    name,
    isAddOn ? "with" : "rulesets",
    summary,
  ]);
  return [
    { heading: "The shelf" },
    {
      header: ["name", "goes under", "what it is"],
      rows,
      labels: 2,
      prose: true,
      caption: "Any scenario can use these by name, and `swimlab rules NAME` shows one.",
    },
  ];
}
