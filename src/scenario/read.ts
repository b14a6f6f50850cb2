import type { Ruleset } from "../rulesets/contract.js";
import { fail, InputError } from "../values/faults.js";
import { kind } from "../values/kinds.js";
import { findName } from "../values/names.js";
import { DISTANCE_UNITS, type DistanceUnit, findUnit, UNITS } from "../values/units.js";
import { DEFAULT_TOLERANCE, expectations, tolerance } from "./expectations.js";
import { houseRules, unchanged } from "./house-rules.js";
import { keysFor, PICKUP, rescueAfter } from "./keys.js";
import { distances, plan, sea, swimmers } from "./parts.js";
import { type Axis, type GivenFields, LIMITS, type Scenario, type Surroundings } from "./scenario.js";
import { screen } from "./screen.js";
import { readSweep, sweepSchema } from "./sweep.js";
import { type Entry, isBlank } from "./syntax/entry.js";
import { described, fields, type Reader, scalar, text, textOf } from "./syntax/readers.js";
import { anySpelling, type Schema, withAnySpelling } from "./syntax/schema.js";

export const swims = scalar(kind.whole(1, LIMITS.swims));

const unitName = scalar(kind.choice(...(Object.keys(DISTANCE_UNITS) as DistanceUnit[])));
const units: Reader<DistanceUnit> = {
  schema: {
    anyOf: [
      unitName.schema,
      anySpelling(
        UNITS.distance.flatMap(({ symbol, spellings }) =>
          symbol in DISTANCE_UNITS ? spellings.filter(Boolean) : [],
        ),
      ),
    ],
  },
  read: (entry) =>
    unitName.read({ at: entry.at, text: findUnit("distance", textOf(entry))?.symbol ?? textOf(entry) }),
};

/** `basesInPlay` is asked for only when a sweep is read. */
function scenarioReader(surroundings: Surroundings, basesInPlay: () => readonly Ruleset[], isRecord = false) {
  const sweep: Reader<Axis[]> = {
    schema: sweepSchema(keysFor(surroundings.rulesets, surroundings)),
    read: (entry) => readSweep(entry, keysFor(basesInPlay(), surroundings), surroundings),
  };
  return fields(
    {
      name: described("The title of reports (default: the file's name)", text),
      rulesets: described(
        "Rulesets and house rules to play (default: both built-in ones)",
        houseRules(surroundings, isRecord),
      ),
      swimmers: described("Who swims; each is reported apart", swimmers),
      sea: described("Wind, current and depth, and how they change", sea),
      plan,
      distances: described("Shores to reach, such as [100 yd, 1 mi]", distances),
      rescueAfter: described(PICKUP.meaning, rescueAfter),
      sweep: described("Keys to vary; every combination is run", sweep),
      swims: described("Swims for each case, when sampling (default: 1,000,000)", swims),
      seed: described("Any text or number; the same seed gives the same sample", text),
      units: described("The unit of reported distances (default: yd)", units),
      expect: described("Bounds that `swimlab check` holds the figures to", expectations),
      tolerance: described(
        "How far `swimlab check` lets a figure move from its baseline (default: 0.1%)",
        tolerance,
      ),
      screen,
    },
    ["swimmers"],
  );
}

export function scenarioSchema(surroundings: Surroundings): Schema {
  const { schema } = scenarioReader(surroundings, () => surroundings.rulesets);
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "swimlab scenario",
    ...withAnySpelling(schema),
  };
}

export function valueAt(root: Entry, name: string): Entry | undefined {
  return "pairs" in root ? root.pairs.find(([key]) => findName(key.text, [name]))?.[1] : undefined;
}

export const isHouseRule = (root: Entry): boolean =>
  "items" in root
    ? root.items.some(isHouseRule)
    : valueAt(root, "extends") !== undefined && !valueAt(root, "swimmers");

/** A run's record may sweep a setting that none of its rulesets has, since `--ruleset` leaves the sweep as it is. */
export function readScenario(
  root: Entry,
  defaultName: string,
  surroundings: Surroundings,
  isRecord = false,
): Scenario {
  if (isBlank(root))
    fail(root.at, "this is empty; a scenario needs at least `swimmers`. `swimlab init` writes one to start from");
  if (isHouseRule(root))
    fail(root.at, "this is a house rule, not a scenario; list it under a scenario's `rulesets`");

  // A sweep is checked against every loaded ruleset when the scenario's own have faults, so that its faults show too.
  const basesInPlay = (): readonly Ruleset[] => {
    try {
      const listed = valueAt(root, "rulesets");
      const bases = listed
        ? houseRules(surroundings, isRecord)
            .read(listed)
            .map(({ base }) => base)
        : surroundings.rulesets;
      return isRecord ? [...bases, ...surroundings.rulesets] : bases;
    } catch (error) {
      if (error instanceof InputError) return surroundings.rulesets;
      throw error;
    }
  };
  const read = scenarioReader(surroundings, basesInPlay, isRecord).read(root);
  const { changes = [], ...firstSea } = read.sea ?? {};
  return {
    name: defaultName,
    at: root.at,
    surroundings,
    rulesets: surroundings.rulesets.map(unchanged),
    plan: plan.read({ at: root.at, text: "steady" }),
    distances: [],
    rescueAfter: rescueAfter.read({ at: root.at, text: PICKUP.default }),
    sweep: [],
    swims: 1_000_000,
    seed: "swimlab",
    units: "yd",
    expect: [],
    tolerance: DEFAULT_TOLERANCE,
    ...read,
    sea: firstSea as GivenFields,
    changes,
  };
}
