import type { Block } from "../../present/blocks.js";
import { STANDINGS } from "../../rulesets/contract.js";
import type { HouseRule, Scenario } from "../../scenario/scenario.js";
import { settingValues } from "../../scenario/settings.js";
import { labelOf } from "../../scenario/syntax/entry.js";
import { listOf } from "../../values/names.js";

export function rulesReport({ rulesets, surroundings }: Scenario): Block[] {
  const oneRuleset = (rule: HouseRule): Block[] => {
    const { name, base, set } = rule;
    const changed = Object.keys(set).length > 0;
    const inForce = (setting: string): string[] => {
      const written = set[setting]?.written ?? "";
      return changed ? [typeof written === "string" ? labelOf(written) : "a table"] : [];
    };
    const ignored = base.ignores?.length ? ` It ignores ${listOf(base.ignores)}.` : "";
    const tables = base.tables?.(settingValues(rule, surroundings)) ?? [];
    return [
      { heading: name === base.name ? name : `${name}, a house rule on ${base.name}` },
      { text: base.summary + ignored },
      {
        header: ["setting", "default", ...(changed ? ["set to"] : []), "standing", "meaning"],
        rows: Object.entries(base.settings).map(([key, setting]) => [
          key,
          setting.default,
          ...inForce(key),
          setting.standing,
          setting.meaning,
        ]),
        labels: changed ? 4 : 3,
        prose: true,
      },
      ...tables.map(({ title, header, rows, note }) => ({ title, header, rows, labels: 0, caption: note })),
    ];
  };
  return [
    ...rulesets.flatMap(oneRuleset),
    { header: ["standing", "means that"], rows: Object.entries(STANDINGS), labels: 1, prose: true },
  ];
}
