import { keysOf } from "../../scenario/keys.js";
import { spreadRanges } from "../../scenario/lists.js";
import { axisInFlag, listInFlag, splitFlag, withAxis } from "../../scenario/overrides.js";
import { DISTANCE } from "../../scenario/parts.js";
import { LIMITS, type Scenario } from "../../scenario/scenario.js";
import { given, scalar } from "../../scenario/syntax/readers.js";
import { collect, fail } from "../../values/faults.js";
import { findName } from "../../values/names.js";
import { isRange } from "../../values/range.js";

export interface Variation {
  readonly key: string;
  /** The part of a scenario's text that holds the key. */
  readonly section: string;
  readonly values: string[];
  /** The rulesets that lack the key. */
  readonly leftOut?: readonly string[];
  /** With every value in it. */
  readonly varied: Scenario;
  /** With one of the values. */
  settled(index: number): Scenario;
}

// How many values a range is cut into when no step is given. Distances cost nothing: one swim answers them all.
const VALUES_AIMED_FOR = 20;
const DISTANCES_AIMED_FOR = 200;

/** Reads `KEY=FROM..TO` or `KEY=A,B,C`, for any sweep key or `distance`. */
export function readVariation(written: string, step: string | undefined, scenario: Scenario): Variation {
  if (scenario.rulesets.length === 0)
    fail({ file: "--target" }, "the only ruleset is the one to match, so there is none to tune");
  const [name, range] = splitFlag("--vary", written);
  if (step !== undefined && !isRange(range ?? ""))
    fail({ file: "--step" }, "a step needs a range, as in --vary KEY=FROM..TO");

  if (findName(name, ["distance", "distances"])) {
    if (range === undefined) fail({ file: "--vary" }, 'give the distances to try: "distance=100 yd..1 mi"');
    const room = { most: LIMITS.cases, what: "distances", aimFor: DISTANCES_AIMED_FOR, step };
    const distances = collect(
      spreadRanges(listInFlag("--vary", range), DISTANCE, room),
      given(scalar(DISTANCE)).read,
    );
    return {
      key: "distance",
      section: "distances",
      values: distances.map(({ written }) => String(written)),
      varied: { ...scenario, distances },
      settled: (index) => ({ ...scenario, distances: [distances[index]!] }),
    };
  }
  const axis = axisInFlag("--vary", written, scenario, { aimFor: VALUES_AIMED_FOR, step });
  const key = keysOf(scenario).get(axis.key)!;
  return {
    key: axis.key,
    section: key.path("")[0]!,
    values: axis.values.map(({ label }) => label),
    leftOut: scenario.rulesets.flatMap((rule) => (key.bearsOn(rule) ? [] : rule.name)),
    varied: withAxis({ ...scenario, rulesets: scenario.rulesets.filter(key.bearsOn) }, axis),
    settled: (index) => axis.values[index]!.apply(scenario),
  };
}
