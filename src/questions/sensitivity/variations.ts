// The changes that `sensitivity` tries. Those to settings come from the settings' own definitions.

import type { Case } from "../../engine/play/case.js";
import { idleSettingsOf, isUnsettled, playAlike } from "../../results/assumptions.js";
import type { Setting, SettingValues } from "../../rulesets/contract.js";
import { ABILITY, ABILITY_NAMES } from "../../rulesets/world.js";
import { DEFAULT_SWIMMER, missingRow, type NamedCase } from "../../scenario/cases.js";
import { keyName } from "../../scenario/keys.js";
import { ignoredAmong } from "../../scenario/new-fields.js";
import type { Surroundings } from "../../scenario/scenario.js";
import { choicesOf, type Distribution, weighted } from "../../values/dice/distribution.js";
import { isNumeric, type ScalarKind } from "../../values/kinds.js";
import { parseValue } from "../../values/parse.js";
import { nudged } from "../../values/range.js";
import { writeValue } from "../../values/write.js";
import type { Variation } from "./variation.js";
import { formulaVariations, isFormula } from "./written.js";

export const variationsOf = (one: NamedCase, surroundings: Surroundings): Variation[] => [
  ...settingVariations(one),
  ...formulaVariations(one, surroundings),
  ...scoreVariations(one),
];

function settingVariations(one: NamedCase): Variation[] {
  const { ruleset, swimCase } = one;
  return Object.entries(ruleset.base.settings)
    .filter(([name, setting]) => isUnsettled(setting) && !isFormula(ruleset, name))
    .flatMap(([name, setting]) => {
      const write = (value: unknown): string => writeValue(setting.kind as ScalarKind, value);
      const from = write(swimCase.settings[name]);
      return alternativesTo(setting, swimCase.settings[name])
        .filter(([, value]) => write(value) !== from)
        .map(([direction, value]) => {
          const changed = { ...swimCase, settings: { ...swimCase.settings, [name]: value } as SettingValues };
          return {
            setting: name,
            standing: setting.standing,
            from,
            to: write(value),
            id: `${name} ${direction}`,
            swimCase: playAlike(one, name, changed) ? undefined : changed,
          };
        });
    });
}

function alternativesTo(
  { kind, alternatives, step }: Setting,
  value: unknown,
): [direction: string, value: unknown][] {
  const named =
    alternatives ?? (kind.type === "choice" ? kind.options : kind.type === "flag" ? ["true", "false"] : undefined);
  if (named) return named.map((text) => [text, parseValue(kind as ScalarKind, text)]);
  if (!isNumeric(kind) || !Number.isFinite(value)) return [];
  const now = value as number;
  return [-1, 1].map((direction) => [direction < 0 ? "down" : "up", nudged(kind, step, now, direction)]);
}

/** The abilities, and new swimmer fields that hold whole numbers. Such a field is not taken below 0 unless it is there already. */
function scoresOf({ ruleset, swimCase }: NamedCase) {
  const abilities = Object.keys(ABILITY_NAMES).map((name) => ({
    name,
    standing: "ability" as const,
    usual: DEFAULT_SWIMMER[name]!,
    min: ABILITY.min,
    max: ABILITY.max,
  }));
  const declared = ruleset.book.fields.flatMap(({ name, role, kind, default: usual }) => {
    if (role !== "swimmer" || kind?.type !== "number") return [];
    const { values } = scoresIn(swimCase, name);
    const min = values.some((value) => value < 0) ? kind.min : 0;
    return values.every(Number.isInteger)
      ? { name, standing: "house rule" as const, usual: usual!, min, max: kind.max }
      : [];
  });
  return [...abilities, ...declared];
}

const scoresIn = ({ swimmer }: Case, name: string): Distribution => swimmer[name as "con"];

function scoreVariations(one: NamedCase): Variation[] {
  const { ruleset, swimmer, swimCase } = one;
  const idle = idleSettingsOf(one);
  return scoresOf(one).flatMap(({ name, standing, usual, min, max }) =>
    [-1, 1].flatMap((by) => {
      const before = scoresIn(swimCase, name);
      const moved = (score: number): number => Math.min(max, Math.max(min, score + by));
      const scores = weighted(choicesOf(before).map(([score, chance]) => [moved(score), chance]));
      const changed = { ...swimCase, swimmer: { ...swimCase.swimmer, [name]: scores } };
      if (before.values.every((score) => moved(score) === score) || missingRow(ruleset.base, changed)) return [];
      const { written } = Object.hasOwn(swimmer.fields, name) ? swimmer.fields[name]! : usual;
      const from = typeof written === "string" ? written : "as drawn";
      const to = before.values.length === 1 ? String(scores.values[0]) : `${from} ${by < 0 ? "- 1" : "+ 1"}`;
      const setting = keyName("swimmer", name);
      const isIdle = idle.includes(setting) || ignoredAmong([name], ruleset, swimCase.program).length > 0;
      return { setting, standing, from, to, id: `${name} ${by}`, swimCase: isIdle ? undefined : changed };
    }),
  );
}
