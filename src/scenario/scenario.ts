import type { Leg, SeaChange } from "../engine/play/case.js";
import type { Ruleset } from "../rulesets/contract.js";
import type { Distribution } from "../values/dice/distribution.js";
import type { Place } from "../values/faults.js";
import type { DistanceUnit } from "../values/units.js";
import type { ScreenTable } from "./screen.js";
import type { Entry, Written } from "./syntax/entry.js";
import type { Given } from "./syntax/readers.js";
import type { Rulebook } from "./written/rulebook.js";

export const LIMITS = { cases: 10_000, swims: 1e11, plans: 100, legs: 100, changes: 100, distances: 100 };

/** What a scenario can call on: the rulesets that are loaded, and the files that it names. */
export interface Surroundings {
  readonly rulesets: readonly Ruleset[];
  /** The modules that the plug-ins among them came from, for workers to load. */
  readonly plugins: readonly string[];
  /** The text of each rule that can be named without a path. */
  readonly shelf: Readonly<Record<string, string>>;
  /** Opens a path relative to the file that names it. */
  open(path: string, from: Place): { file: string; text: string };
}

/** A ruleset as a scenario names it: a built-in or plug-in one, with any settings changed and any rules written. */
export interface HouseRule {
  readonly name: string;
  /** For a rulebook from scratch, one that does nothing. */
  readonly base: Ruleset;
  /** Each changed setting's latest value that does not build on the one before. */
  readonly set: Readonly<Record<string, Change>>;
  readonly book: Rulebook;
  /** It has a base only so that `rules` can check it and show it. */
  readonly isAddOnAlone?: boolean;
}

export interface Change extends Given<unknown> {
  /** Unless it is a constant for one of the base's settings. */
  readonly formula?: Entry;
}

/** Only the fields that the scenario gives. */
export type GivenFields = Readonly<Record<string, Given<Distribution<unknown>>>>;

export interface NamedSwimmer {
  readonly name: string;
  readonly fields: GivenFields;
  readonly plan?: Given<Leg[]>;
}

/** By name. */
export type Plans = ReadonlyMap<string, Given<Leg[]>>;

/** One value for one sweep key. */
export interface Assignment {
  /** As the scenario writes it, on one line. */
  readonly label: string;
  readonly written: Written;
  readonly value: unknown;
  apply(scenario: Scenario): Scenario;
}

export interface Axis {
  readonly key: string;
  readonly values: readonly Assignment[];
  /** The flag that gave the values, if the scenario did not. */
  readonly flag?: string;
}

export const OUTCOMES = ["survival", "reached", "rescued", "stranded", "drowned"] as const;
export type OutcomeName = (typeof OUTCOMES)[number];

export const PERCENTILES = ["p1", "p5", "p10", "p25", "p50", "p75", "p90", "p95", "p99"] as const;
export type Percentile = (typeof PERCENTILES)[number];

export const STATISTICS = ["mean", ...PERCENTILES] as const;
export type Statistic = (typeof STATISTICS)[number];

/** Each with its name in files. */
export const PARTY_FIGURES = {
  allSurvive: "all_survive",
  noneSurvive: "none_survive",
  expectedLost: "expected_lost",
} as const;
export type PartyFigure = keyof typeof PARTY_FIGURES;

export const isOfParty = (name: string): name is PartyFigure => Object.hasOwn(PARTY_FIGURES, name);

export interface Bound {
  readonly figure: OutcomeName | Statistic | PartyFigure;
  readonly min?: number;
  readonly max?: number;
}

export interface Expectation {
  readonly ruleset?: string;
  readonly swimmer?: string;
  readonly distance?: Given<number>;
  readonly where?: Entry;
  readonly bounds: readonly Bound[];
}

/** How far a figure may move from its baseline: shares by so many points, means by so much of themselves. */
export interface Tolerance {
  readonly shares: number;
  readonly means: number;
}

export interface Scenario {
  readonly name: string;
  readonly at: Place;
  readonly surroundings: Surroundings;
  readonly rulesets: readonly HouseRule[];
  /** How its text gives each of them, by name. */
  readonly entries?: ReadonlyMap<string, Written>;
  readonly swimmers: readonly NamedSwimmer[];
  /** Only where the swimmers come from a sheet. The notice is empty if there is nothing to say of it. */
  readonly sheet?: { readonly notice: string };
  readonly sea: GivenFields;
  readonly changes: readonly Given<SeaChange>[];
  readonly plans: Plans;
  readonly plan: Given<Leg[]>;
  readonly distances: readonly Given<number>[];
  readonly rescueAfter: Given<Distribution>;
  readonly sweep: readonly Axis[];
  readonly swims: number;
  readonly seed: string;
  readonly units: DistanceUnit;
  readonly expect: readonly Given<Expectation>[];
  readonly tolerance: Tolerance;
  readonly screen?: readonly Given<ScreenTable>[];
  /** The scenario's own rulesets, once flags have chosen among them. A later flag may still name one. */
  readonly listed?: readonly HouseRule[];
  /** What `--set` gave, by key. It holds for any ruleset that a later flag brings in. */
  readonly pinned?: ReadonlyMap<string, Assignment>;
  /** It is the record of an exact run, and so runs exactly again. */
  readonly exact?: boolean;
  /** Likewise, of one that stopped at the shore. */
  readonly toShore?: boolean;
}
