// Written rules once they are checked: plain data, which can cross threads.
// Every value is a number. Yes is 1, a word is its place in `words`, and quantities are in yards and seconds.
import type { Place } from "../../values/faults.js";
import type { ScalarKind } from "../../values/kinds.js";
import type { Operator } from "./arithmetic.js";

export type Band = readonly [from: number, to: number];

/** Settings are spelt out wherever they are used. */
export type Formula = { readonly args: readonly Formula[] } & (
  | { readonly op: "constant"; readonly value: number }
  | { readonly op: "read"; readonly name: string }
  /** The constant that the case gives one of the base's settings. */
  | { readonly op: "given"; readonly name: string; readonly rolled: boolean }
  /** Its argument, if it has one, is how many dice. */
  | { readonly op: "dice"; readonly notation: string; readonly at: Place }
  /** The first argument picks a row; then comes each row's value, and then the `else`, if there is one. */
  | { readonly op: "table"; readonly rows: readonly Band[]; readonly by: Shown; readonly at: Place }
  | { readonly op: "if" | "chance" }
  /** The score, then the formulas of those settings that the check depends on. */
  | { readonly op: "check"; readonly settings: readonly string[] }
  | { readonly op: Operator; readonly at: Place }
);

/** A name, and how to write its value. There is no kind for the likes of yards times yards. */
export interface Shown {
  readonly name: string;
  readonly kind?: ScalarKind;
}

export interface Assignment extends Shown {
  readonly does: "set" | "let";
  readonly value: Formula;
  readonly at: Place;
}

export type Statement =
  | Assignment
  | { readonly does: "end"; readonly ending: string }
  | { readonly does: "surface" }
  | {
      readonly does: "branch";
      readonly test: Formula;
      readonly yes: readonly Statement[];
      readonly no: readonly Statement[];
    };

export const OCCASIONS = ["entry", "failed check", "passed check", "rest"] as const;
export type Occasion = (typeof OCCASIONS)[number] | "round";

export interface Rule {
  readonly name: string;
  readonly at: Occasion;
  /** It is no rule of the designer's, but the start of the track that it is named for. */
  readonly startsTrack?: boolean;
  readonly while?: Formula;
  /** In whole rounds. */
  readonly after?: Formula;
  readonly every?: Formula;
  readonly do: readonly Statement[];
}

export interface Variable {
  readonly name: string;
  readonly role: "swimmer" | "sea" | "track";
  readonly kind?: ScalarKind;
}

/** One of the base's settings that is worked out as the swim goes. */
export interface VaryingSetting {
  readonly name: string;
  readonly value: Formula;
  /** For a setting that holds dice, the value is a place in this list, or `AS_GIVEN`. */
  readonly dice: readonly string[];
  readonly at: Place;
}

export const AS_GIVEN = -1;

export interface Program {
  readonly roundSeconds: number;
  /** The paces come first, in their order. */
  readonly words: readonly string[];
  readonly variables: readonly Variable[];
  readonly varying: readonly VaryingSetting[];
  /** Each track starts by a rule at entry, ahead of the designer's own. */
  readonly rules: readonly Rule[];
}

/** What formulas can name that lasts no longer than a round or a rest. */
export const PASSING = ["pace", "speedFactor", "gain", "rest"] as const;

export const constant = (value: number): Formula => ({ op: "constant", value, args: [] });
export const read = (name: string): Formula => ({ op: "read", name, args: [] });

/** The settings that a check is worked out from: those named for it, or else all. */
export function settingsOfCheck(names: readonly string[]): readonly string[] {
  const own = names.filter((name) => name.startsWith("check."));
  return own.length > 0 ? own : names;
}
