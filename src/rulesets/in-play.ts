import type { Ruleset, SettingValues } from "./contract.js";
import { type Play, playOf } from "./play.js";
import type { Pace } from "./world.js";
import { writtenPlay } from "./written/play.js";
import type { Program } from "./written/program.js";

/** The rules that a case is played under, as plain data. */
export interface InPlay {
  /** The built-in or plug-in ruleset whose rules are played; empty for a rulebook from scratch. */
  readonly rules: string;
  readonly settings: SettingValues;
  /** Written rules, played round that ruleset. */
  readonly program?: Program;
}

export function playUnder(
  { rules, settings, program }: InPlay,
  rulesets: readonly Ruleset[],
  firstPace: Pace,
): Play {
  const base = rulesets.find(({ name }) => name === rules);
  return program ? writtenPlay(program, base, settings, firstPace) : playOf(base!, settings);
}
