import { fail, Slips } from "../values/faults.js";
import { kind } from "../values/kinds.js";
import { findName } from "../values/names.js";
import { DISTANCE_UNITS, type DistanceUnit, findUnit, UNITS } from "../values/units.js";
import { DEFAULT_TOLERANCE, expectations, tolerance } from "./expectations.js";
import { houseRulesSchema } from "./house-rule-schema.js";
import { HOUSE_RULE_KEYS, readHouseRules } from "./house-rules.js";
import { type Keys, keysFor, PICKUP, rescueAfter } from "./keys.js";
import { newFieldReaders } from "./new-fields.js";
import { distances, seaWith, swimmersWith } from "./parts.js";
import { ANY_PLAN, NO_PLANS, PLANS_SCHEMA, type PlanReader, planWith, readPlans } from "./plans.js";
import { namesAFile, readRoster } from "./roster/index.js";
import {
  type Axis,
  type GivenFields,
  type HouseRule,
  LIMITS,
  type Plans,
  type Scenario,
  type Surroundings,
} from "./scenario.js";
import { screen } from "./screen.js";
import { unchanged } from "./settings.js";
import { SHELF } from "./shelf.js";
import { readSweep, sweepSchema } from "./sweep.js";
import { type Entry, isBlank, writtenOf } from "./syntax/entry.js";
import { described, fields, itemsOf, type Reader, scalar, text, textOf } from "./syntax/readers.js";
import { anySpelling, type Schema, withAnySpelling, withOtherKeys } from "./syntax/schema.js";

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

/** The parts whose reading hangs on others, or on other files. */
interface Parts {
  readonly rulesets: Reader<HouseRule[]>;
  readonly swimmers: ReturnType<typeof swimmersWith>;
  readonly plans: Reader<Plans>;
  readonly plan: PlanReader;
  readonly sweep: Reader<Axis[]>;
}

function scenarioReader(rules: readonly HouseRule[], { rulesets, swimmers, plans, plan, sweep }: Parts) {
  const sea = seaWith(newFieldReaders(rules, "sea"));
  return fields(
    {
      name: described("The title of reports (default: the file's name)", text),
      rulesets: described("Rulesets and house rules to play (default: both built-in ones)", rulesets),
      swimmers: described("Who swims; each is reported apart", swimmers),
      sea: described("Wind, current and depth, and how they change", sea),
      plans,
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

/** Other keys are allowed only where a ruleset may have declared them: in a file, or in one of these parts. */
const MAY_DECLARE: Schema = {
  anyOf: [
    { type: "string", pattern: "\\.[yY][aA]?[mM][lL]$|\\+" },
    anySpelling(Object.keys(SHELF)),
    ...["fields", "settings", "with"].map((key) => ({
      type: "object",
      properties: { [key]: {} },
      required: [key],
    })),
  ],
};

export function scenarioSchema(surroundings: Surroundings): Schema {
  const schemaOf = (isOpen: boolean, plan: PlanReader): Schema => {
    const only = (schema: Schema) => ({ schema, read: () => undefined as never });
    const schema = scenarioReader([], {
      rulesets: only(houseRulesSchema(surroundings, isOpen)),
      swimmers: swimmersWith({}, plan),
      plans: only(PLANS_SCHEMA),
      plan,
      sweep: only(sweepSchema(keysFor(surroundings.rulesets.map(unchanged), surroundings, { plan }))),
    }).schema;
    const properties = schema.properties as Record<string, Schema>;
    const opened = ["swimmers", "sea", "sweep"].map((part) => [part, withOtherKeys(properties[part]!)]);
    return isOpen ? { ...schema, properties: { ...properties, ...Object.fromEntries(opened) } } : schema;
  };
  const declares = {
    anyOf: [MAY_DECLARE, { type: "object", properties: { extends: MAY_DECLARE }, required: ["extends"] }],
  };
  const rulesets = { anyOf: [declares, { type: "array", contains: declares }] };
  // Only a scenario that names plans may have another word in place of a pace.
  const onlyPaces = planWith(NO_PLANS);
  const namesPlans = { properties: { plans: {} }, required: ["plans"] };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "swimlab scenario",
    ...withAnySpelling({
      ...schemaOf(true, ANY_PLAN),
      anyOf: [
        schemaOf(false, onlyPaces),
        { ...namesPlans, anyOf: [schemaOf(false, ANY_PLAN)] },
        { properties: { rulesets }, required: ["rulesets"], anyOf: [schemaOf(true, onlyPaces), namesPlans] },
      ],
    }),
  };
}

export function valueAt(root: Entry, name: string): Entry | undefined {
  return "pairs" in root ? root.pairs.find(([key]) => findName(key.text, [name]))?.[1] : undefined;
}

export const isHouseRule = (root: Entry): boolean =>
  "items" in root
    ? root.items.some(isHouseRule)
    : HOUSE_RULE_KEYS.some((key) => key !== "name" && valueAt(root, key)) &&
      !valueAt(root, "swimmers") &&
      !valueAt(root, "rulesets");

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

  // The rulesets come first, since they say which fields and settings there are.
  const slips = new Slips();
  const listed = valueAt(root, "rulesets");
  const loaded = surroundings.rulesets.map(unchanged);
  const rules = listed
    ? (slips.attempt(() => readHouseRules(listed, surroundings, isRecord, slips)) ?? [])
    : loaded;
  // Where some could not be read, a sweep is checked against every loaded one too, so that only its own faults show.
  const inPlay = slips.faults.length > 0 ? [...rules, ...loaded] : rules;
  const [named, planSlips] = [valueAt(root, "plans"), new Slips()];
  const plans = (named && planSlips.attempt(() => readPlans(named, planSlips))) ?? NO_PLANS;
  const plan = planWith(plans);
  const keys = (): Keys => keysFor(inPlay, surroundings, { plans });

  let sheet: Scenario["sheet"];
  function swimmersIn(entry: Entry): Entry {
    if (!("text" in entry && namesAFile(entry))) return entry;
    const columns = [...keys().values()].filter(({ group }) => group === "swimmer");
    const { swimmers, notice } = readRoster(entry, surroundings, columns);
    sheet = { notice };
    return swimmers;
  }
  const swimmers = swimmersWith(newFieldReaders(rules, "swimmer"), plan);
  const read = scenarioReader(rules, {
    rulesets: { schema: {}, read: () => slips.throwAll() ?? rules },
    swimmers: { schema: {}, read: (entry) => swimmers.read(swimmersIn(entry)) },
    plans: { schema: {}, read: () => planSlips.throwAll() ?? plans },
    plan,
    sweep: { schema: {}, read: (entry) => readSweep(entry, keys(), surroundings, isRecord) },
  }).read(root);
  const { changes = [], ...firstSea } = read.sea ?? {};
  return {
    name: defaultName,
    at: root.at,
    surroundings,
    rulesets: rules,
    entries: listed && new Map(itemsOf(listed).map((item, index) => [rules[index]!.name, writtenOf(item)])),
    sheet,
    plans,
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
