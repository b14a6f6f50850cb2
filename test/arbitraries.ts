import fc from "fast-check";

const oneOf = (...values) => fc.constantFrom(...values);
const some = (shape) => fc.record(shape, { requiredKeys: [] });
/** Leaves each key out three times in four, so that one drastic setting does not hide all the others. */
const few = (shape) =>
  fc.record(
    Object.fromEntries(
      Object.entries(shape).map(([key, value]) => [
        key,
        fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, value),
      ]),
    ),
  );

const check = {
  "check.dice": oneOf("3d6", "1d12"),
  "check.modifier": oneOf(-2, 3),
  "check.highestFails": oneOf(false),
};

const firstEdition = few({
  ...check,
  longSwimSpeed: oneOf("50%"),
  graceHoursPerCon: oneOf(0, 0.25),
  treadAfterFailure: oneOf("0", "7 min"),
  treadingCountsAs: oneOf("steady"),
  conLostOnFailure: oneOf(1, 2),
  strongCurrent: oneOf("0", "1 kn"),
  "seas.rough.fromWind": oneOf(1, 4),
  keepGearFor: oneOf("0", "10 min"),
  "paces.steady.strLoss": oneOf(1),
  "paces.steady.period": oneOf("25 min"),
  "paces.fast.grace": oneOf(true),
  "paces.sprint.strLoss": oneOf(0, 2),
  "seas.choppy.endsGrace": oneOf(true),
  "seas.storm.checkEvery": oneOf("5 min"),
  "recovery.one": oneOf("1d2"),
});

const hex = few({
  ...check,
  "check.highestFails": oneOf(true),
  enduranceMeans: oneOf("time"),
  penaltyPerCheck: oneOf(1, 2),
  failuresAllowed: oneOf(1, 2),
  treadBeforeChecks: oneOf(true),
  roundsPerPass: oneOf(1, 10, 100),
  canShedArmour: oneOf(true),
  loadLimit: oneOf("0%", "40%"),
  exhaustedRoundsRatio: oneOf(0, 2),
  nightsRest: oneOf("20 min"),
  "factors.wind5": oneOf(0, 0.5),
});

const score = oneOf(2, 4, 5, 7, "1d3+2", { weights: { 3: 1, 8: 2 } });
const swimmer = fc
  .tuple(
    fc.record({ str: score, con: score, wis: oneOf(8, "1d2+9") }),
    few({
      move: oneOf(6, 9),
      trained: oneOf("70%"),
      encumbrance: oneOf("light", { weights: { none: 2, moderate: 1, heavy: 1 } }),
      metalArmour: oneOf("20%"),
      greased: oneOf(true),
      fins: oneOf("50%"),
      gills: oneOf("30%"),
    }),
  )
  .map(([scores, rest]) => ({ ...scores, ...rest }));

const water = {
  wind: oneOf(0, 3, 4, 5, 8, { weights: { calm: 2, rough: 1, storm: 1 } }),
  current: oneOf("-0.5 kn", "-2 kn", "1 kn", { uniform: ["-1 kn", "1 kn"], step: "2 kn" }),
  depth: oneOf("shallow", { weights: { shallow: 1, deep: 1 } }),
};
const change = (...times) =>
  fc.tuple(oneOf(...times), some(water)).map(([after, fields]) => ({ after, ...fields }));
const changes = fc.oneof(
  fc.constant([]),
  fc.tuple(change("0", "90 s", "10 min")),
  fc.tuple(change("5 min"), change("20 min", "2 h")),
);

const pace = oneOf("steady", "fast", "sprint", "burst", "tread");
const leg = fc.tuple(
  pace,
  oneOf({ for: "50 s" }, { for: "25 min" }, { to: "90 yd" }, { to: "700 yd" }, { for: "70 min", to: "1 mi" }),
);
const rest = oneOf([], [{ rest: "5 min" }], [{ rest: "31 min 7 s" }], [{ rest: "1 day" }], [{ rest: "50 h" }]);
const plan = fc
  .tuple(fc.array(fc.tuple(leg, rest), { maxLength: 2 }), pace)
  .map(([legs, last]) => [...legs.flatMap(([[pace, ends], rests]) => [{ pace, ...ends }, ...rests]), last]);

const houseRule = (name, base, settings) => settings.map((set) => ({ name, extends: base, set }));
const anyRule = (name) =>
  fc.oneof(houseRule(name, "1e-style", firstEdition), houseRule(name, "hex-endurance", hex));

export const scenarios = fc.record({
  rulesets: fc.tuple(anyRule("house")),
  swimmers: fc.record({ someone: swimmer }),
  sea: fc.tuple(some(water), changes).map(([first, changes]) => ({ ...first, changes })),
  plan,
  rescueAfter: oneOf("never", "never", "100 s", "40 min", "5 h", "30 h"),
});

const seaWithChecks = oneOf("calm", "choppy", "rough", "storm", { weights: { calm: 1, rough: 1, storm: 2 } });

/** 1e-style swims with no rest, whose legs, seas and checks all fall out of step with the hour. */
export const swimsPastTheGrace = fc.record({
  rulesets: houseRule(
    "house",
    "1e-style",
    some({
      graceHoursPerCon: oneOf(0.325, 0.66, 2),
      treadAfterFailure: oneOf("7 min", "80 min"),
      treadingCountsAs: oneOf("steady"),
      conLostOnFailure: oneOf(1),
      "paces.steady.period": oneOf("25 min", "2 h"),
      "paces.steady.grace": oneOf(true, true, false),
      "paces.fast.grace": oneOf(true),
      "seas.rough.checkEvery": oneOf("45 min", "13 min"),
      "seas.rough.endsGrace": oneOf(true),
      "seas.storm.checkEvery": oneOf("5 min"),
    }),
  ),
  swimmers: fc.record({
    someone: fc.record({ str: oneOf(6), con: oneOf(3, 5, "1d3+2"), trained: oneOf(true, "50%") }),
  }),
  sea: fc.record({
    wind: seaWithChecks,
    changes: fc
      .subarray(["17 min", "4430 s", "3 h", "310 min"], { maxLength: 2 })
      .chain((times) => fc.tuple(...times.map((after) => seaWithChecks.map((wind) => ({ after, wind }))))),
  }),
  plan: fc
    .tuple(
      fc.array(fc.tuple(pace, oneOf({ for: "9 min" }, { for: "70 min" }, { to: "700 yd" }, { to: "750 yd" })), {
        maxLength: 2,
      }),
      oneOf("steady", "steady", "fast", "tread"),
    )
    .map(([legs, last]) => [...legs.map(([pace, ends]) => ({ pace, ...ends })), last]),
});

/** Two rulesets, `old` and `new`, with one or two swimmers and up to two distances. */
export const rivalries = fc
  .tuple(
    scenarios,
    fc.record({
      rulesets: fc.oneof(
        fc.tuple(anyRule("old"), anyRule("new")),
        fc.tuple(houseRule("old", "hex-endurance", hex), houseRule("new", "hex-endurance", hex)),
      ),
      swimmers: fc.record({ ann: swimmer, bob: swimmer }, { requiredKeys: ["ann"] }),
      distances: fc.subarray(["30 yd", "150 yd", "1 mi"], { maxLength: 2 }),
    }),
  )
  .map(([scenario, rivalry]) => ({ ...scenario, ...rivalry }));
