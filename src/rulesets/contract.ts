import type { Die } from "../values/dice/die.js";
import type { Kind } from "../values/kinds.js";
import type { Field, Pace, Sea, Swimmer, ValuesOf } from "./world.js";

/** A ruleset's only source of chance. What stands behind it decides whether a swim is traced, solved or sampled. */
export interface Dice {
  /** A check that passes on a total of `target` or less. */
  atMost(label: string, die: Die, target: number): boolean;
  /** A check that passes on a total of `target` or more. */
  atLeast(label: string, die: Die, target: number): boolean;
  roll(label: string, die: Die): number;
  /** Says what the swimmer does in this round, for `trace`: "treads water". */
  note(doing: string): void;
}

/** All that a ruleset remembers of a swimmer: a flat record, with the same fields throughout a swim. */
export type Condition = Record<string, number | boolean>;

export interface Sinking {
  /** The cause that reports give: "exhaustion", "armour". */
  readonly sinksFrom: string;
  /** Rounds until they drown. */
  readonly breath: number;
  /** Yards a round along the bottom, if the water is shallow. */
  readonly walks: number;
  /** The Con for `outlastsBreath`. Without it, they drown as soon as their breath ends. */
  readonly con?: number;
}

/** The condition of someone who has gone under. `breath` is the rounds of it that are left. */
export type UnderWater = { breath: number; walks: number; con: number; checksPassed: number };

export const goesUnder = (cause: string, breath: number, walks = 0): Sinking => ({
  sinksFrom: cause,
  breath,
  walks,
});
export const drowns = (cause: string): Sinking => goesUnder(cause, 0);

/** The scores that can change during a swim. */
export const SCORES = ["str", "con"] as const;
export type Score = (typeof SCORES)[number];

/** What is left of the plan, the present leg included. */
export interface Ahead {
  readonly paces: readonly Pace[];
  /** In seconds; 0 if no rest is left. */
  readonly longestRest: number;
  /** Whether `onArrival` will be asked, so that what it reads must be kept too. */
  readonly arrival?: boolean;
  /** Scores that written rules may yet read or change, so that nothing about them can be forgotten. */
  readonly watched?: readonly Score[];
}

/** A count of the rounds since entry, which would make a swim look new in every round. */
export interface Clock<Self> {
  /** Winds it back as far as makes no difference in this sea. */
  stop(self: Self, sea: Sea): void;
  /** The true count from which it does make a difference; Infinity if it is not stopped. */
  until(self: Self): number;
  /** Gives a stopped clock its true count. */
  set(self: Self, rounds: number): void;
}

export type OnCheck = (passed: boolean) => void;

/** The rules under one choice of settings. They may change the condition that they are given, and nothing else. */
export interface Rules<Self extends Condition = Condition> {
  enter(swimmer: Swimmer, dice: Dice): Self | Sinking;
  /** Plays one round, and returns the yards swum in it, the current aside. It tells `onConCheck` how any Con check went. */
  round(self: Self, pace: Pace, sea: Sea, dice: Dice, onConCheck?: OnCheck): number | Sinking;
  /** Asked as each round starts once the breath has ended: do they last this one too? */
  outlastsBreath?(under: Readonly<UnderWater>, dice: Dice): boolean;
  /** Called as a rest of so many seconds begins. */
  rest?(self: Self, seconds: number, sea: Sea, dice: Dice): void;
  /** Called at the end of each whole day of a rest. */
  restDay?(self: Self, dice: Dice): void;
  /** For written rules: a score as it now stands. */
  score?(self: Self, name: Score): number;
  /** For written rules: gives a score a whole value from 0 to 25. It needs `score`. */
  setScore?(self: Self, name: Score, value: number): void;
  /** For written rules: rolls the ruleset's own check against a score. With this, `round` must call `onConCheck`. */
  check?(dice: Dice, label: string, score: number): boolean;
  /** The scores that `trace` follows. */
  scores?(self: Self): Record<string, number>;
  /** What `arrival.csv` averages over those who land, by column name. */
  onArrival?(self: Self, dice: Dice): Record<string, number>;
  /** For speed only: gives a function that resets whatever can no longer change range, time or cause. */
  forget?(ahead: Ahead): (self: Self) => void;
  /** For speed only: one sea to stand for all that this swimmer cannot tell apart. */
  simplify?(sea: Sea, self: Self): Sea;
  /** For speed only, in a built-in ruleset. It is stopped before `forget`, and never with a rest or an arrival ahead. */
  stoppedClock?(ahead: Ahead): Clock<Self>;
  /** For speed only: whether they can never again go under alive. */
  staysAfloat?(self: Self): boolean;
}

export const STANDINGS = {
  stated: "the source gives it",
  derived: "it follows from the source or its game's basic rules",
  reading: "the source allows two meanings",
  assumed: "the source is silent, or leaves it to the referee",
} as const;
export type Standing = keyof typeof STANDINGS;

export interface Setting<K extends Kind = Kind> extends Field<K> {
  readonly standing: Standing;
  /** The other meanings of a reading. A yes/no or a choice needs none. */
  readonly alternatives?: readonly string[];
  /** How far `sensitivity` moves an assumed number: by default 1 if it is whole, and otherwise a quarter of it. */
  readonly step?: string;
}

export const setting = <K extends Kind>(
  kind: K,
  value: string,
  standing: Standing,
  meaning: string,
  variation?: Pick<Setting, "alternatives" | "step">,
): Setting<K> => ({ kind, default: value, standing, meaning, ...variation });

export interface RuleTable {
  readonly title: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly note: string;
}

/** What a case can bring about, for saying which settings its result rests on. */
export interface Possible {
  /** Whether the field can be drawn with a value that passes the test. */
  can<Name extends keyof (Swimmer & Sea)>(field: Name, test: (value: (Swimmer & Sea)[Name]) => boolean): boolean;
  readonly paces: readonly Pace[];
  readonly rests: boolean;
}

export type IdleAbility = `swimmer.${Score | "wis"}`;

export interface Ruleset<
  Settings extends Record<string, Setting> = Record<string, Setting>,
  Self extends Condition = Condition,
> {
  readonly name: string;
  readonly summary: string;
  readonly roundSeconds: number;
  /** Fields that the rules never look at. A scenario that sets one gets a notice. */
  readonly ignores?: readonly (keyof Swimmer | keyof Sea)[];
  readonly settings: Settings;
  rules(settings: ValuesOf<Settings>): Rules<Self>;
  /**
   * For speed only: whether `forget` and `simplify` hold while written rules vary this setting in mid-swim.
   * To offer this is also to promise that `forget` heeds `watched`.
   */
  hintsHoldFor?(setting: string): boolean;
  /** A sentence that every report under these settings must carry. */
  caveat?(settings: ValuesOf<Settings>): string | undefined;
  /** Readings, assumed settings and abilities that cannot bear on a case. Reports then leave them out. */
  idleSettings?(settings: ValuesOf<Settings>, possible: Possible): ((keyof Settings & string) | IdleAbility)[];
  /** For speed only: whether a case plays alike before and after one setting is changed, though the setting is not idle. */
  isIdleChange?(
    setting: string,
    before: ValuesOf<Settings>,
    after: ValuesOf<Settings>,
    possible: Possible,
  ): boolean;
  /** The look-up tables in force, for `swimlab rules`. */
  tables?(settings: ValuesOf<Settings>): RuleTable[];
}

export type SettingValues = ValuesOf<Record<string, Setting>>;

/** Gives `rules` typed settings, and hands the engine a ruleset that it can treat like any other. */
export function defineRuleset<Settings extends Record<string, Setting>, Self extends Condition>(
  ruleset: Ruleset<Settings, Self>,
): Ruleset {
  return ruleset as unknown as Ruleset;
}

/** What a plug-in offers: its default export, which is one ruleset or a list of them. */
export function rulesetsIn(plugin: { default?: unknown }): Ruleset[] {
  return [plugin.default ?? []].flat() as Ruleset[];
}
