// How each ruleset, as it is played, differs from the one that it is built on.
import { keyName } from "../../scenario/keys.js";
import type { HouseRule, Scenario } from "../../scenario/scenario.js";
import { baseSetting, settingNames } from "../../scenario/settings.js";
import { type Written, writtenOf } from "../../scenario/syntax/entry.js";
import { valueInWords } from "./words.js";

export interface Change {
  readonly setting: string;
  /** In words. What add-ons build on it follows, after "then". */
  readonly value: string;
  /** It only repeats the base's default, as a run's record does for every setting. */
  readonly isUsual?: boolean;
}

export interface Changes {
  readonly ruleset: string;
  /** Null for a rulebook from scratch. */
  readonly base: string | null;
  /** A swept setting's value is left to the axes. */
  readonly settings: readonly Change[];
  /** The name of each written rule, or null where it has none. */
  readonly rules: readonly (string | null)[];
}

function changeTo(setting: string, rule: HouseRule, isSwept: boolean): Change[] {
  const { set, book } = rule;
  const ofBase = baseSetting(rule, setting);
  const said = (written: Written): string => valueInWords({ kind: ofBase?.kind, field: setting }, written);
  const declared = book.settings.find(({ name }) => name === setting);
  const own = Object.hasOwn(set, setting) ? set[setting]!.written : declared && writtenOf(declared.value);
  const value = own === undefined || isSwept ? [] : [said(own)];
  const isUsual = !!ofBase && value[0] === said(ofBase.default);
  const bonuses = (book.bonuses.get(setting) ?? []).map((entry) => said(writtenOf(entry)));
  if (bonuses.length > 0) return [{ setting, value: [...(isUsual ? [] : value), ...bonuses].join(", then ") }];
  return value.map((one) => ({ setting, value: one, isUsual }));
}

export function changesIn({ rulesets, sweep }: Scenario): Changes[] {
  const isSwept = (setting: string): boolean => sweep.some(({ key }) => key === keyName("rules", setting));
  return rulesets.map((rule) => ({
    ruleset: rule.name,
    base: rule.book.round ? null : rule.base.name,
    settings: settingNames(rule).flatMap((setting) => changeTo(setting, rule, isSwept(setting))),
    rules: rule.book.rules.map(({ name }) => name ?? null),
  }));
}
