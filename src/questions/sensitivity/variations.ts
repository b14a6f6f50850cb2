// The changes that `sensitivity` tries. Those to settings come from the settings' own definitions.

import type { Case } from "../../engine/play/case.js";
import { idleSettingsOf, isUnsettled } from "../../results/assumptions.js";
import type { Setting, SettingValues } from "../../rulesets/contract.js";
import { ABILITY, ABILITY_NAMES } from "../../rulesets/world.js";
import { DEFAULT_SWIMMER, missingRow, type NamedCase } from "../../scenario/cases.js";
import { keyName } from "../../scenario/keys.js";
import { choicesOf, weighted } from "../../values/dice/distribution.js";
import { isNumeric, type ScalarKind } from "../../values/kinds.js";
import { parseValue } from "../../values/parse.js";
import { nudged } from "../../values/range.js";
import { writeValue } from "../../values/write.js";

export interface Variation {
  /** A setting's name, or `swimmer.str` and the like. */
  readonly setting: string;
  readonly standing: Setting["standing"] | "ability";
  readonly from: string;
  readonly to: string;
  /** The same for the matching change under another ruleset. */
  readonly id: string;
  /** Undefined where the change cannot bear on the case: the setting is idle at both values. */
  readonly swimCase: Case | undefined;
}

export const variationsOf = (one: NamedCase): Variation[] => [...settingVariations(one), ...abilityVariations(one)];

function settingVariations(one: NamedCase): Variation[] {
  const { ruleset, swimCase } = one;
  const idle = idleSettingsOf(one);
  return Object.entries(ruleset.base.settings)
    .filter(([, setting]) => isUnsettled(setting))
    .flatMap(([name, setting]) => {
      const write = (value: unknown): string => writeValue(setting.kind as ScalarKind, value);
      const from = write(swimCase.settings[name]);
      return alternativesTo(setting, swimCase.settings[name])
        .filter(([, value]) => write(value) !== from)
        .map(([direction, value]) => {
          const changed = { ...swimCase, settings: { ...swimCase.settings, [name]: value } as SettingValues };
          const isIdle = idle.includes(name) && idleSettingsOf({ ...one, swimCase: changed }).includes(name);
          return {
            setting: name,
            standing: setting.standing,
            from,
            to: write(value),
            id: `${name} ${direction}`,
            swimCase: isIdle ? undefined : changed,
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

function abilityVariations({ ruleset, swimmer, swimCase }: NamedCase): Variation[] {
  return (Object.keys(ABILITY_NAMES) as (keyof typeof ABILITY_NAMES)[]).flatMap((ability) =>
    [-1, 1].flatMap((by) => {
      const { values } = swimCase.swimmer[ability];
      const moved = (score: number): number => Math.min(ABILITY.max, Math.max(ABILITY.min, score + by));
      const scores = weighted(
        choicesOf(swimCase.swimmer[ability]).map(([score, chance]) => [moved(score), chance]),
      );
      const changed = { ...swimCase, swimmer: { ...swimCase.swimmer, [ability]: scores } };
      if (values.every((score) => moved(score) === score) || missingRow(ruleset.base, changed)) return [];
      const { written } = swimmer.fields[ability] ?? DEFAULT_SWIMMER[ability]!;
      const from = typeof written === "string" ? written : "as drawn";
      const to = values.length === 1 ? String(scores.values[0]) : `${from} ${by < 0 ? "- 1" : "+ 1"}`;
      return [
        {
          setting: keyName("swimmer", ability),
          standing: "ability" as const,
          from,
          to,
          id: `${ability} ${by}`,
          swimCase: changed,
        },
      ];
    }),
  );
}
