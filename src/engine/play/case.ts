import type { Ruleset, SettingValues } from "../../rulesets/contract.js";
import { type Play, playOf } from "../../rulesets/play.js";
import type { Pace, Sea, Swimmer } from "../../rulesets/world.js";
import { writtenPlay } from "../../rulesets/written/play.js";
import type { Program } from "../../rulesets/written/program.js";
import type { Distribution } from "../../values/dice/distribution.js";

export type Random<Fields> = { readonly [Name in keyof Fields]: Distribution<Fields[Name]> };

export type Leg = { readonly pace: Pace; readonly for?: number; readonly to?: number } | { readonly rest: number };

export interface SeaChange {
  readonly after: number;
  readonly fields: Partial<Random<Sea>>;
}

/** One ruleset, one swimmer and one sweep cell, as plain data in yards and seconds. */
export interface Case {
  /** The built-in or plug-in ruleset whose rules are played; empty for a rulebook from scratch. */
  readonly rules: string;
  readonly settings: SettingValues;
  /** Written rules, played round that ruleset. */
  readonly program?: Program;
  readonly swimmer: Random<Swimmer>;
  /** The first, at time 0, names every field. */
  readonly seas: readonly SeaChange[];
  readonly plan: readonly Leg[];
  /** Infinity where no one comes. */
  readonly rescueAfter: Distribution;
  readonly distances: readonly number[];
  /** Only survival is asked, so swims stop at the furthest distance, and their range and time are not known. */
  readonly toShore?: boolean;
}

/** What a party has in common: the sea, all its changes, and the rescue. */
export type Weather = Pick<Case, "seas" | "rescueAfter">;

export const mayCome = (rescueAfter: Distribution): boolean => rescueAfter.values.some(Number.isFinite);

export function playFor({ rules, settings, program, plan }: Case, rulesets: readonly Ruleset[]): Play {
  const base = rulesets.find(({ name }) => name === rules);
  return program ? writtenPlay(program, base, settings, (plan[0] as { pace: Pace }).pace) : playOf(base!, settings);
}
