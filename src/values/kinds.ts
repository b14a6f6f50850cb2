import type { Die } from "./dice/die.js";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const LONGEST_SWIM = 30 * DAY;

/** Shares are fractions, distances yards, durations seconds, and speeds yards a second. */
export type Measure = "number" | "share" | "distance" | "duration" | "speed";

interface Bounds {
  readonly min?: number;
  readonly max?: number;
  /** Refuses `min` itself, where zero would make no sense. */
  readonly aboveMin?: boolean;
  readonly whole?: boolean;
  /** Only a default declared it, so it takes dice, and fractions even where it steps by whole numbers. */
  readonly open?: boolean;
  /** Words that stand for values, such as `calm` or `never`. */
  readonly names?: Readonly<Record<string, number>>;
}

export interface NumericKind extends Bounds {
  readonly type: Measure;
  readonly min: number;
  readonly max: number;
  /** It is 0 unless changed, so `+2` means 2 whichever way it is read. */
  readonly fromZero?: boolean;
}

export interface ChoiceKind<Option extends string = string> {
  readonly type: "choice";
  readonly options: readonly Option[];
}

export interface TableKind<Column extends string = string> {
  readonly type: "table";
  /** The ability score that picks the row. */
  readonly score: "str" | "con" | "wis";
  readonly columns: readonly Column[];
}

export type ScalarKind = NumericKind | ChoiceKind | { readonly type: "flag" } | { readonly type: "dice" };
export type Kind = ScalarKind | TableKind;

/** Rows by ability score, or null where the scenario gives no table. */
export type Table<Column extends string = string> = Readonly<Record<number, Record<Column, number>>> | null;

export type ValueOf<K extends Kind> =
  K extends ChoiceKind<infer Option>
    ? Option
    : K extends TableKind<infer Column>
      ? Table<Column>
      : K extends { type: "flag" }
        ? boolean
        : K extends { type: "dice" }
          ? Die
          : number;

/** The kinds of value that a field or a setting can hold. They drive parsing, the schema and the page's controls. */
export const kind = {
  whole: (min: number, max: number, more?: Bounds): NumericKind => ({
    type: "number",
    min,
    max,
    whole: true,
    ...more,
  }),
  number: (min: number, max: number, more?: Bounds): NumericKind => ({ type: "number", min, max, ...more }),
  share: (more?: Bounds): NumericKind => ({ type: "share", min: 0, max: 1, ...more }),
  distance: (more?: Bounds): NumericKind => ({ type: "distance", min: 0, max: 1e8, ...more }),
  duration: (more?: Bounds): NumericKind => ({ type: "duration", min: 0, max: LONGEST_SWIM, ...more }),
  speed: (more?: Bounds): NumericKind => ({ type: "speed", min: -100, max: 100, ...more }),
  choice: <const Option extends string>(...options: Option[]): ChoiceKind<Option> => ({ type: "choice", options }),
  table: <const Column extends string>(score: TableKind["score"], ...columns: Column[]): TableKind<Column> => ({
    type: "table",
    score,
    columns,
  }),
  flag: { type: "flag" },
  dice: { type: "dice" },
} as const;

export function isNumeric(candidate: Kind): candidate is NumericKind {
  return "min" in candidate;
}
