import type { Ruleset } from "../../rulesets/contract.js";
import { type InPlay, playUnder } from "../../rulesets/in-play.js";
import type { Play } from "../../rulesets/play.js";
import type { Pace, Sea, Swimmer } from "../../rulesets/world.js";
import type { Distribution } from "../../values/dice/distribution.js";

export type Random<Fields> = { readonly [Name in keyof Fields]: Distribution<Fields[Name]> };

export type Leg = { readonly pace: Pace; readonly for?: number; readonly to?: number } | { readonly rest: number };

export interface SeaChange {
  readonly after: number;
  readonly fields: Partial<Random<Sea>>;
}

/** One ruleset, one swimmer and one sweep cell, as plain data in yards and seconds. */
export interface Case extends InPlay {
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

export function playFor(swimCase: Case, rulesets: readonly Ruleset[]): Play {
  return playUnder(swimCase, rulesets, (swimCase.plan[0] as { pace: Pace }).pace);
}
