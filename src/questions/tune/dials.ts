// The keys that `--vary` names, each with the values to try.
import { product } from "simple-statistics";
import { flowOf } from "../../present/yaml.js";
import { findKey, keysOf } from "../../scenario/keys.js";
import { spreadRanges } from "../../scenario/lists.js";
import { axisInFlag, listInFlag, splitFlag, withAxis } from "../../scenario/overrides.js";
import { DISTANCE } from "../../scenario/parts.js";
import { type Axis, type HouseRule, LIMITS, type Scenario } from "../../scenario/scenario.js";
import { type Given, given, requireAtMost, scalar } from "../../scenario/syntax/readers.js";
import { collect, fail } from "../../values/faults.js";
import { findName } from "../../values/names.js";
import { isRange } from "../../values/range.js";

export interface Dial extends Axis {
  /** The part of a scenario's text that holds the key. */
  readonly section: string;
  /** Only where it is the distance that varies. */
  readonly distances?: readonly Given<number>[];
  bearsOn(rule: HouseRule): boolean;
}

/** An index into each dial's values. */
export type Picks = readonly number[];

export const VARY = { file: "--vary" };

// How many values a range is cut into when no step is given. Distances cost nothing: one swim answers them all.
const AIMED_FOR = { alone: 20, together: 10, distancesAlone: 200 };

/** Reads each `KEY=FROM..TO`, `KEY=A,B,C` or bare `KEY`, for any sweep key or `distance`. */
export function readDials(written: readonly string[], step: string | undefined, scenario: Scenario): Dial[] {
  if (written.length === 0) fail(VARY, "name a key to vary, as in KEY=FROM..TO");
  const alone = written.length === 1;
  if (step !== undefined && !alone)
    fail({ file: "--step" }, 'with several keys, give each its own step: --vary "KEY=FROM..TO step 5"');

  const dials = collect(written, (one) => {
    const [name, range] = splitFlag(VARY.file, one);
    if (step !== undefined && !isRange(range ?? ""))
      fail({ file: "--step" }, "a step needs a range, as in --vary KEY=FROM..TO");
    if (findName(name, ["distance", "distances"]))
      return distanceDial(range, step, alone ? AIMED_FOR.distancesAlone : AIMED_FOR.together);
    const spacing = { step, aimFor: alone ? AIMED_FOR.alone : AIMED_FOR.together };
    const axis = axisInFlag(VARY.file, range === undefined ? withChoices(name, scenario) : one, scenario, spacing);
    // This refuses a key that `--set` gives too.
    withAxis(scenario, axis);
    const { path, bearsOn } = keysOf(scenario).get(axis.key)!;
    return { ...axis, section: path("")[0]!, bearsOn };
  });
  const twice = dials.find(({ key }, index) => dials.findIndex((dial) => dial.key === key) < index);
  if (twice) fail(VARY, `\`${twice.key}\` is varied twice; keep one`);
  requireAtMost(LIMITS.cases, countOf(dials), "combinations, and so cases,", VARY);
  return dials;
}

/** A bare key takes the values that the scenario sweeps, or else all that it offers. */
function withChoices(name: string, scenario: Scenario): string {
  const keys = keysOf(scenario);
  const key = keys.get(findKey(name, keys) ?? "");
  if (!key || scenario.sweep.some((axis) => axis.key === key.name)) return name;
  if (key.kind.type === "flag") return `${name}=false,true`;
  return key.kind.type === "choice" ? `${name}=${flowOf(key.kind.options)}` : name;
}

function distanceDial(range: string | undefined, step: string | undefined, aimFor: number): Dial {
  if (range === undefined) fail(VARY, 'give the distances to try: "distance=100 yd..1 mi"');
  const distances = collect(
    spreadRanges(listInFlag(VARY.file, range), DISTANCE, { most: LIMITS.cases, what: "distances", aimFor, step }),
    given(scalar(DISTANCE)).read,
  );
  const values = distances.map((distance) => ({
    ...distance,
    label: String(distance.written),
    apply: (scenario: Scenario) => ({ ...scenario, distances: [distance] }),
  }));
  return { key: "distance", section: "distances", values, distances, bearsOn: () => true };
}

export const countOf = (dials: readonly Dial[]): number => product(dials.map(({ values }) => values.length));

/** In the order of a sweep's cells: the last dial turns fastest. */
export const combinationsOf = (dials: readonly Dial[]): Picks[] =>
  dials.reduce<Picks[]>((all, { values }) => all.flatMap((picks) => values.map((_, at) => [...picks, at])), [[]]);

/** Where a combination comes in a sweep over only some of the dials. */
export const cellOf = (picks: Picks, dials: readonly Dial[], swept: readonly Dial[]): number =>
  swept.reduce((cell, dial) => cell * dial.values.length + picks[dials.indexOf(dial)]!, 0);

export const labelsOf = (picks: Picks, dials: readonly Dial[]): string[] =>
  dials.map(({ values }, index) => values[picks[index]!]!.label);

export const settled = (scenario: Scenario, picks: Picks, dials: readonly Dial[]): Scenario =>
  dials.reduce((changed, { values }, index) => values[picks[index]!]!.apply(changed), scenario);

export const isVaried = (key: string, dials: readonly Dial[]): boolean => dials.some((dial) => dial.key === key);
