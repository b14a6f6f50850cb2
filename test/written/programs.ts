// Small random rulebooks, each in a scenario of its own.
import fc from "fast-check";

const oneOf = (...values) => fc.constantFrom(...values);
const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });

const ANYWHERE = [
  "n += 1",
  "n -= 1d2",
  "n = d3 - 1",
  "hp -= (n)d2",
  "hp += skill",
  "mood = if mood = bold then wary else bold",
  "con -= 1",
  "con += 1",
  "str -= loss",
  "con = min(con, str)",
  "drown cramp",
  "rescue",
];
const MOVING = ["gain += 1d2 * 1 yd", "gain -= 2 yd", "gain += str * 1 ft"];
const PACING = ["pace = tread", "pace = sprint", "pace = burst"];
const SURFACING = ["surface", "metalArmour = no, encumbrance = 0, surface", "trained = yes, surface"];
const STATES = [
  "cold",
  "not cold",
  "n >= 2",
  "n = 0",
  "hp < 3",
  "con < 4",
  "str > con",
  "wind >= 4",
  "depth = deep",
  "mood = wary",
  "pace = steady",
];
const ROLLS = ["d6 = 1", "chance(30%)", "d8 > con", "2d4kh1 <= hp", "d4! > 5"];

function rule(hasBase) {
  const states = [...STATES, ...(hasBase ? ["sunk", "sunk", "not sunk", "sunk and n < 2"] : [])];
  const tests = oneOf(...states, ...ROLLS, ...ROLLS, ...(hasBase ? ["check(con)", "not check(str - n)"] : []));
  const inRound = [...MOVING, ...(hasBase ? ["speedFactor *= 1 / 2", ...SURFACING] : [])];
  const doing = (actions) => {
    const action = oneOf(...ANYWHERE, ...actions);
    const line = fc.oneof(
      action.filter((one) => !/drown|rescue/.test(one)),
      fc.tuple(tests, action).map(([test, then]) => `if ${test} then ${then}`),
      fc.tuple(tests, action, action).map(([test, then, other]) => `if ${test} then ${then} else ${other}`),
    );
    const named = fc
      .tuple(action, action)
      .map(([low, high]) => ["let roll = d6 - n", `if roll <= 1 then ${low}`, `if roll = 4 then ${high}`]);
    return fc.oneof({ arbitrary: fc.array(line, { minLength: 1, maxLength: 2 }), weight: 3 }, named);
  };
  const duration = oneOf("0", "2 rounds", "70 s", "period", "1d3 rounds", "(n + 1) * 1 round");
  const headed = (heading, actions) =>
    fc.record({ ...heading, while: maybe(oneOf(...states)), do: doing(actions) });
  const timed = (heading) => headed(heading, [...inRound, ...PACING]);
  return fc.oneof(
    timed({}),
    timed({ every: duration }),
    timed({ after: duration, every: maybe(duration) }),
    headed({ at: oneOf("entry", "rest") }, []),
    ...(hasBase
      ? [
          headed({ at: oneOf("failed check", "passed check") }, inRound),
          fc.record({ while: oneOf("sunk"), every: duration, do: doing([...SURFACING, ...SURFACING]) }),
        ]
      : []),
  );
}

const CHECKS = {
  "check.modifier": maybe(oneOf("check.modifier + skill", "n - 1", "if cold then -2 else 4")),
  "check.dice": maybe(oneOf({ by: "mood", bold: "1d6", wary: "2d6kh1" }, "1d8")),
};

/** Each is quick to tire, so that a short swim meets its checks. */
const STARTS = {
  "1e-style": {
    extends: oneOf("1e-style"),
    set: fc.record({
      ...CHECKS,
      graceHoursPerCon: oneOf(0, 0.01),
      "paces.steady.period": oneOf("2 min", "3 min"),
      treadAfterFailure: oneOf("0", "2 min", "n * 1 min"),
      conLostOnFailure: maybe(oneOf(1, "min(n, 1)")),
      "seas.rough.checkEvery": maybe(oneOf("(n + 1) * 1 min")),
      "recovery.one": oneOf("1d2", { by: "cold", yes: "1d2", no: "1d3" }),
    }),
  },
  "hex-endurance": {
    extends: oneOf("hex-endurance"),
    set: fc.record({
      ...CHECKS,
      sustainedRoundsAtCon12: oneOf(26),
      exhaustedRoundsRatio: oneOf(0),
      roundsPerPass: oneOf(2, "n + 1"),
      failuresAllowed: oneOf(1, 2, "skill + 1"),
      penaltyPerCheck: maybe(oneOf(1, "n")),
      sprintPerStr: maybe(oneOf("if cold then 0.25 else 0.5")),
    }),
  },
  scratch: { round: oneOf("20 s", "1 min") },
};

const DECLARED = {
  fields: { skill: 0, "sea.cold": false },
  settings: { period: { by: "cold", yes: "2 rounds", no: "3 rounds" }, loss: "1d2" },
  tracks: { n: { start: 0, min: 0, max: 3 }, hp: { start: "2 + skill", min: 0, max: 4 }, mood: ["bold", "wary"] },
};

const swimmer = fc.record({
  str: oneOf(4, "1d2+5"),
  con: oneOf(4, 7, "1d2+4"),
  wis: oneOf(8),
  skill: oneOf(0, "1d2"),
  trained: maybe(oneOf("60%")),
  metalArmour: maybe(oneOf("40%")),
  encumbrance: maybe(oneOf({ weights: { none: 2, light: 1, heavy: 1 } })),
  gills: maybe(oneOf("30%")),
});

const water = {
  cold: oneOf(true, false, "50%"),
  wind: maybe(oneOf(4, 5, { weights: { calm: 1, storm: 1 } })),
  depth: maybe(oneOf("shallow", "deep")),
  current: maybe(oneOf("-0.3 kn", "0.5 kn")),
};

const waterAndPlan = fc
  .tuple(
    fc.record({
      ...water,
      changes: fc.array(fc.record({ after: oneOf("90 s", "3 min"), ...water }), { maxLength: 1 }),
    }),
    oneOf(
      { plan: "steady", rescueAfter: "7 min" },
      { plan: "sprint", rescueAfter: "1d2+4 min" },
      { plan: [{ pace: "fast", to: "40 yd" }, "tread"], rescueAfter: "6 min" },
      { plan: [{ pace: "burst", for: "2 min" }, { rest: "5 min" }, "steady"], rescueAfter: "11 min" },
      { plan: [{ pace: "steady", for: "4 min" }, { rest: "1 day" }, "fast"], rescueAfter: "24 h 7 min" },
    ),
  )
  .map(([sea, rest]) => ({ sea, ...rest }));

export const KINDS_OF_BOOK = Object.keys(STARTS);

export function programsOver(kind) {
  const hasBase = kind !== "scratch";
  const rules = fc.array(rule(hasBase), { minLength: 1, maxLength: 3 });
  const swimming = hasBase ? [] : [{ while: "pace != tread", do: "gain = 10 yd" }];
  return fc.tuple(fc.record(STARTS[kind]), rules, swimmer, waterAndPlan).map(([start, own, one, rest]) => ({
    rulesets: [{ name: "random", ...start, ...DECLARED, rules: [...swimming, ...own] }],
    swimmers: { one },
    ...rest,
  }));
}
