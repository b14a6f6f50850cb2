import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { die } from "../../src/values/dice/die.js";
import { InputError } from "../../src/values/faults.js";
import { kind } from "../../src/values/kinds.js";
import { isWithinBounds, parseValue } from "../../src/values/parse.js";
import { Problem } from "../../src/values/problem.js";
import { readRange } from "../../src/values/range.js";
import { writeValue } from "../../src/values/write.js";
import { swimCases } from "../helpers.js";

const SETTINGS = { seed: 1, numRuns: 3000 };
const KINDS = fc.constantFrom(
  kind.whole(1, 25),
  kind.number(-5, 5),
  kind.share(),
  kind.distance(),
  kind.duration(),
  kind.speed(),
);

const madeOf = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((parts) => parts.join(""));
const NUMBERS = [
  "0",
  "1",
  "3",
  "6",
  "18",
  "100",
  "1000",
  "1e309",
  "99999999999999999999",
  "-",
  "+",
  " ",
  ".",
  ",",
  "/",
  "½",
];
const anyText = (...pieces) => fc.oneof(fc.string({ unit: "binary" }), madeOf(...NUMBERS, ...pieces, ...pieces));

/** Undefined for a clean error. Any other error fails the test. */
function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    expect(error.message).not.toMatch(/undefined|NaN|\[object/);
  }
}

describe("any text gives a value or a clean error", () => {
  test("as dice", () => {
    const property = fc.property(anyText("d", "d6", "2d", "kh", "kl", "dl", "%"), (text) => {
      const rolled = attempt(() => die(text));
      if (rolled) expect(rolled.cumulative.at(-1)).toBeCloseTo(1, 10);
    });
    fc.assert(property, SETTINGS);
  });

  test("as a quantity, which then reads back as it is written", () => {
    const property = fc.property(
      KINDS,
      anyText("%", "yd", " mi", "h", "min", "kn", "m/s", "rounds"),
      (of, text) => {
        const value = attempt(() => parseValue(of, text));
        if (value === undefined) return;
        expect(isWithinBounds(of, value)).toBe(true);
        expect(Math.abs(parseValue(of, writeValue(of, value)) - value)).toBeLessThanOrEqual(
          1e-10 * Math.abs(value),
        );
      },
    );
    fc.assert(property, SETTINGS);
  });

  test("as a range, whose values rise", () => {
    const end = madeOf("0", "1", "5", "-", ".", "%", " h", " mi", " kn");
    const range = fc.oneof(
      anyText("..", " step ", " h"),
      fc.tuple(end, end, end).map(([from, to, step]) => `${from}..${to}${step && ` step ${step}`}`),
    );
    const property = fc.property(KINDS, range, (of, text) => {
      const values = attempt(() => readRange(of, text).values())?.map((value) => parseValue(of, value)) ?? [];
      expect(values).toEqual(values.toSorted((a, b) => a - b));
    });
    fc.assert(property, SETTINGS);
  });

  test("as a scenario", () => {
    const key = fc.constantFrom(
      ..."swimmers sea plan sweep rulesets distances expect tolerance con weights uniform normal dice min step name extends set changes after pace rest speedTable rules.speedTable swimmer.con __proto__".split(
        " ",
      ),
    );
    const { tree } = fc.letrec((tie) => ({
      tree: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(null, 3, "3d6", "1 h", "fast", "hex-endurance", "1..2"),
        fc.array(tie("tree"), { maxLength: 2 }),
        fc.dictionary(key, tie("tree"), { maxKeys: 3 }),
      ),
    }));
    const property = fc.asyncProperty(key, tree, async (name, value) => {
      const outcome = await swimCases(JSON.stringify({ swimmers: { a: null }, [name]: value })).catch(
        (error) => error,
      );
      expect(Array.isArray(outcome) || outcome instanceof InputError, String(outcome)).toBe(true);
    });
    return fc.assert(property, { ...SETTINGS, numRuns: 1500 });
  });
});

test("keeping and dropping agree with trying every throw", () => {
  const pools = fc.record({
    count: fc.integer({ min: 2, max: 5 }),
    sides: fc.integer({ min: 1, max: 6 }),
    how: fc.constantFrom("kh", "kl", "dh", "dl"),
    some: fc.nat(3),
    sign: fc.constantFrom(1, -1),
  });
  const property = fc.property(pools, ({ count, sides, how, some, sign }) => {
    const chosen = 1 + (some % (count - 1));
    const ways = new Map();
    for (let code = 0; code < sides ** count; code++) {
      const faces = Array.from({ length: count }, (_, at) => 1 + (Math.floor(code / sides ** at) % sides)).sort(
        (a, b) => a - b,
      );
      const kept = {
        kh: faces.slice(-chosen),
        kl: faces.slice(0, chosen),
        dh: faces.slice(0, -chosen),
        dl: faces.slice(chosen),
      }[how];
      const total = 40 + sign * kept.reduce((sum, face) => sum + face);
      ways.set(total, (ways.get(total) ?? 0) + 1);
    }
    const { values, chances } = die(`40${sign < 0 ? "-" : "+"}${count}d${sides}${how}${chosen}`);
    expect(values).toEqual([...ways.keys()].sort((a, b) => a - b));
    expect(chances).toEqual(values.map((total) => expect.closeTo(ways.get(total) / sides ** count, 12)));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("the largest dice answer or are refused by their limit", () => {
  expect(() => die("100d1000kh50")).toThrow(/1,000 different values/);
  expect(die("100d1000kh1").chances.at(-1)).toBeCloseTo(1 - 0.999 ** 100, 12);
  expect(die("100d10").values).toHaveLength(901);
});
