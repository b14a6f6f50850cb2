import { describe, expect, test } from "vitest";
import { swimming } from "./books.js";

const FIRST = { extends: "1e-style" };
const HEX = { extends: "hex-endurance" };
const ARMOURED = { swimmer: { metalArmour: true } };

describe("timers", () => {
  /** The rounds in which the rule runs, where `while` holds in those marked x. */
  async function runsIn(timer, holds, totals = []) {
    const { sea, round } = await swimming(
      { rules: { while: "wind > 0", ...timer, do: "gain = 1 yd" } },
      {},
      totals,
    );
    const ran = [...holds].map((mark) => {
      sea.wind = mark === "." ? 0 : mark === "x" ? 1 : Number(mark);
      return round() === 1 ? "R" : ".";
    });
    expect(totals).toEqual([]);
    return ran.join("");
  }

  test.each([
    [{ every: "3 min" }, "xxxxxxxxxx", "...R..R..R"],
    [{ every: "130 s" }, "xxxxxxx", "...R..R"],
    [{ every: "3 min" }, "xx..xx.xxx", ".....R...R"],
    [{ every: 0 }, "xx.x", "RR.R"],
    [{ every: "never" }, "xxx", "..."],
    [{ after: 0 }, "xxx.xx", "R...R."],
    [{ after: "2 min" }, "xx.xxxxx.xxx", ".....R.....R"],
    [{ after: "1 min", every: "3 min" }, "xxxxxx.xxxxx", ".R..R...R..R"],
    [{ every: "wind * 1 min" }, "555222", "...R.R"],
    [{ every: "1d4 min" }, "xx.xxxxx", "....RR..", [3, 1, 4]],
    [{ after: "1d4 min" }, "xx.xxxx", ".....R.", [4, 2]],
  ])("%j in %s", async (timer, holds, ran, totals) => expect(await runsIn(timer, holds, totals)).toBe(ran));

  test("a rest is not counted, and without `while` an `after` runs once a swim", async () => {
    const { rounds, rest } = await swimming({ rules: { after: "2 min", do: "gain = 1 yd" } });
    rounds(1);
    rest(3600);
    expect(rounds(5)).toEqual([0, 1, 0, 0, 0]);
  });
});

test("a round: rules in order, then the base at `pace`, times `speedFactor`, plus `gain`", async () => {
  const { rounds } = await swimming({
    ...FIRST,
    tracks: { n: 0 },
    rules: [{ do: "n += 1" }, { while: "n = 1", do: "pace = fast, speedFactor *= 50%, gain -= 70 yd" }],
  });
  expect(rounds(2)).toEqual([-10, 60]);
});

test("an ending stops the statements and rules after it", async () => {
  const { round, track } = await swimming({
    tracks: { n: 0 },
    rules: [{ do: "n = 1, rescue, n = 2" }, { do: "drown late" }],
  });
  expect([round(), track("n")]).toEqual(["rescued", 1]);
});

test("what it extends, each add-on and its own parts add up in that order", async () => {
  const digit = (n) => ({ rules: { do: `n = n * 10 + ${n}` } });
  const { round, track } = await swimming({
    with: [
      { tracks: { n: 0 }, ...digit(1) },
      { with: digit(2), ...digit(3) },
    ],
    ...digit(4),
  });
  round();
  expect(track("n")).toBe(1234);
});

test("tracks start in order, stay within their bounds, and take a unit from what is given to a bare 0", async () => {
  const { rounds, track } = await swimming({
    tracks: { top: "con / 2", hp: { start: 99, min: -1, max: "top" }, swum: 0, mood: ["calm", "scared"] },
    rules: { do: ["hp -= 4, swum += 3 ft", "if hp < 0 then mood = scared", "if mood = scared then gain = swum"] },
  });
  expect(track("hp")).toBe(6);
  expect([...rounds(3), track("hp")]).toEqual([0, 2, 3, -1]);
});

describe("entry", () => {
  test("its rules see the tracks and the sea, and run before the base sees the swimmer", async () => {
    const rule = {
      ...FIRST,
      tracks: { strips: "wind > 2" },
      rules: { at: "entry", while: "strips", do: "metalArmour = no, move = 6" },
    };
    expect((await swimming(rule, { ...ARMOURED, sea: { wind: 3 } })).round()).toBe(30);
    expect((await swimming(rule, ARMOURED)).body.sunkFrom).toBe("armour");
  });

  test("they can end the swim", async () =>
    expect((await swimming({ ...HEX, rules: { at: "entry", do: 'drown "cold shock"' } })).entered).toBe(
      "cold shock",
    ));
});

describe("checks", () => {
  const counting = {
    tracks: { passed: 0, failed: 0 },
    rules: [
      { at: "passed check", do: "passed += 1, gain = 1 yd" },
      { at: "failed check", do: "failed += 1" },
    ],
  };

  test("their rules run after the base's round, and can still change the move", async () => {
    const { rounds, track } = await swimming({ ...FIRST, ...counting }, { sea: { wind: "storm" } }, [12, 13]);
    expect([...rounds(3), track("passed"), track("failed")]).toEqual([60, 61, 0, 1, 1]);
  });

  test("one that sinks them does not count, nor one for breath", async () => {
    const gills = await swimming({ ...HEX, ...counting }, { swimmer: { gills: true }, sea: { wind: 8 } }, [20]);
    expect([gills.round(), gills.body.sunkFrom, gills.track("failed")]).toEqual([0, "exhaustion", 0]);
    const sunk = await swimming({ ...FIRST, ...counting }, ARMOURED, [1, 20]);
    expect([...sunk.rounds(4), sunk.track("passed")]).toEqual([0, 0, 0, "armour", 0]);
  });

  test("`check` uses the modifier as it now works out, and its highest roll fails", async () => {
    const rule = {
      ...HEX,
      tracks: { bonus: 0 },
      set: { "check.modifier": "bonus" },
      rules: { do: "bonus += 5, speedFactor = 0, if check(str) then gain = 1 yd" },
    };
    expect((await swimming(rule, {}, [16, 19, 20])).rounds(3)).toEqual([0, 1, 0]);
  });
});

describe("under water", () => {
  test("a rule can save them in the very round in which the breath ends", async () => {
    const saved = (after) =>
      swimming({ ...HEX, rules: { while: "sunk", after, do: "metalArmour = no, surface" } }, ARMOURED);
    expect((await saved("12 rounds")).rounds(13).at(-1)).toBeCloseTo(6.5, 9);
    expect((await saved("13 rounds")).rounds(13).at(-1)).toBe("armour");
  });

  test("an entry that sinks them again leaves the cause and the breath as they were", async () => {
    const { rounds } = await swimming({ ...HEX, rules: { do: "trained = no, surface, gain = 1 yd" } }, ARMOURED);
    expect(rounds(13)).toEqual([...new Array(12).fill(1), "armour"]);
  });

  test("panic is rolled again on surfacing, and sinking there gives a fresh breath", async () => {
    const { rounds, body } = await swimming(
      { ...FIRST, rules: { do: "surface" } },
      { swimmer: { trained: false } },
      [20, 20, 20, 1],
    );
    rounds(3);
    expect([body.sunkFrom, body.condition.breath]).toEqual(["panic", 1]);
    rounds(2);
    expect(body.sunkFrom).toBe("");
  });

  test("the checks for breath see a change to Con", async () => {
    const { rounds } = await swimming({ ...FIRST, rules: { after: "1 min", do: "con -= 5" } }, ARMOURED, [8]);
    expect(rounds(3)).toEqual([0, 0, "armour"]);
  });
});

describe("scores", () => {
  test("a change is rounded down and held within 0 to 25, and the base says what 0 means", async () => {
    const rules = [
      { after: 0, do: "str += 99, con *= 0.3" },
      { after: "1 round", do: "con -= 99" },
    ];
    const first = await swimming({ ...FIRST, rules });
    expect([first.round(), first.track("str"), first.track("con"), first.round()]).toEqual([
      60,
      25,
      3,
      "exhaustion",
    ]);
    expect((await swimming({ ...HEX, rules }, {}, [1])).rounds(2)[1]).toBe("exhaustion");
  });

  test("a replacement table uses its nearest row", async () => {
    const speedTable = [
      { str: "9-10", sprint: 9, sustained: 3, exhausted: 1 },
      { str: 11, sprint: 9, sustained: 6, exhausted: 1 },
    ];
    const { rounds } = await swimming({
      ...HEX,
      set: { speedTable },
      rules: { do: "str = if str = 10 then 20 else 2" },
    });
    expect(rounds(2)).toEqual([10, 5]);
  });

  test("rules see what the base takes and restores, and recovery never lowers a score", async () => {
    const rules = [
      { at: "rest", do: "if rest >= 1 day then str += 4" },
      { do: "speedFactor = 0, gain = (str * 100 + con) * 1 yd" },
    ];
    const { round, rest, restDay } = await swimming(
      { ...FIRST, set: { "paces.fast.period": "1 min" }, rules },
      {},
      [1, 6, 6, 6],
    );
    expect([round("fast"), round("fast")]).toEqual([1012, 911]);
    rest(86_400);
    restDay();
    expect(round()).toBe(1212);
  });
});

describe("1e-style's spans of time follow their formulas in mid-swim", () => {
  const inWind = (calm, windy) => `if wind = 0 then ${calm} else ${windy}`;
  const overWinds = ({ round, sea }, winds, seen = (yards) => yards) =>
    winds.map((wind) => {
      sea.wind = wind;
      return seen(round());
    });

  test.each([
    [inWind(1, 0), [12, 12, 11, 11]],
    [inWind(0, 1), [11, 10, 10, 9]],
  ])("the grace: %s", async (graceHoursPerCon, cons) => {
    const set = { graceHoursPerCon, "paces.steady.period": "1 min" };
    const swim = await swimming({ ...FIRST, set, rules: { do: "gain = con * 0 yd" } }, {}, [1, 1]);
    expect(overWinds(swim, [0, 0, 1, 0], () => swim.track("con"))).toEqual(cons);
  });

  test.each([
    [inWind("1 h", 0), [30, 30, 60, 60]],
    [inWind("2 min", "1 h"), [30, 30, 30, 60]],
  ])("the gear, which once abandoned stays so: %s", async (keepGearFor, yards) => {
    const swim = await swimming({ ...FIRST, set: { keepGearFor } }, { swimmer: { encumbrance: "moderate" } });
    expect(overWinds(swim, [0, 0, 1, 0])).toEqual(yards);
  });
});

test("a score that a rule has raised counts on arrival as nothing lost", async () => {
  const { play, body, round } = await swimming({ ...FIRST, rules: { do: "str += 3, con -= 2" } });
  round();
  expect(play.onArrival(body)).toMatchObject({ mean_str_lost: 0, mean_con_lost: 2 });
});

test("the base's settings follow their formulas from round to round, and stand still through a rest", async () => {
  const set = { yardsPerMove: "yardsPerMove + wind", "recovery.one": { by: "con", "0-9": "1d2+100", else: "1d1" } };
  const { round, sea, rest, restDay, track } = await swimming(
    { ...FIRST, set, rules: { at: "rest", do: "con = 2" } },
    {},
    [9, 1],
  );
  const calm = round();
  sea.wind = 2;
  expect([calm, round()]).toEqual([60, 84]);
  rest(2 * 86_400);
  restDay();
  restDay();
  expect(track("con")).toBe(12);
});

test.each([
  [{ rules: { do: "gain = 1 yd / (con - 12)" } }, /rules.do: this divides by 0/],
  [
    { settings: { dc: { by: "con", "3-9": 1 } }, rules: { do: "gain = dc * 1 yd" } },
    /settings.dc: this table has no row for 12/,
  ],
  [{ rules: { do: "gain = (con * 10)d6 * 1 ft" } }, /120 dice/],
  [{ tracks: { n: 10 }, rules: { do: "n *= 1e15" } }, /too large/],
  [{ ...HEX, set: { failuresAllowed: "con / 8" } }, /came to 1.5, but it takes a whole number/],
  [{ ...HEX, set: { failuresAllowed: "str - con" } }, /came to -2, outside 0 to 1,000/],
])("play stops, with the formula's place: %j", (rule, message) =>
  expect(swimming(rule).then(({ round }) => round())).rejects.toThrow(message),
);
