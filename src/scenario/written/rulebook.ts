// A house rule's written parts, added up but not yet checked.
import type { Standing } from "../../rulesets/contract.js";
import type { Occasion } from "../../rulesets/written/program.js";
import type { Distribution } from "../../values/dice/distribution.js";
import type { Place } from "../../values/faults.js";
import type { ScalarKind } from "../../values/kinds.js";
import type { Entry, Text, Written } from "../syntax/entry.js";
import type { Given } from "../syntax/readers.js";

interface Part {
  readonly at: Place;
  readonly written: Written;
}

export interface NewField extends Part {
  readonly name: string;
  readonly role: "swimmer" | "sea";
  readonly meaning: string;
  /** Both are undefined only where the field has a fault. */
  readonly kind?: ScalarKind;
  readonly default?: Given<Distribution<unknown>>;
}

export interface NewSetting extends Part {
  readonly name: string;
  readonly meaning: string;
  /** Undefined where its author does not say. */
  readonly standing?: Standing;
  readonly value: Entry;
}

export interface Track extends Part {
  readonly name: string;
  readonly start: Entry;
  /** For a track that is declared as a list of words. */
  readonly words?: readonly string[];
  readonly min?: Entry;
  readonly max?: Entry;
}

export interface RuleText extends Part {
  readonly name?: string;
  readonly occasion: Occasion;
  readonly occasionAt: Place;
  readonly while?: Entry;
  readonly after?: Entry;
  readonly every?: Entry;
  readonly do: readonly Text[];
}

export interface Rulebook {
  /** What its parts say of themselves, in order. */
  readonly summary: string;
  /** The round's length, for a rulebook from scratch. */
  readonly round?: Given<number>;
  readonly fields: readonly NewField[];
  readonly settings: readonly NewSetting[];
  /** By setting: the values that build on the one before, since the latest that does not. */
  readonly bonuses: ReadonlyMap<string, readonly Entry[]>;
  readonly tracks: readonly Track[];
  readonly rules: readonly RuleText[];
}

export const NOTHING_WRITTEN: Rulebook = {
  summary: "",
  fields: [],
  settings: [],
  bonuses: new Map(),
  tracks: [],
  rules: [],
};
