import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/values/faults.js";
import { refusal, swimCases } from "../helpers.js";
import { scenarioOf } from "./books.js";

const FIELDS = { skill: 0, armour: ["none", "chain"], "sea.cold": "no" };
const doing = (statement, more = {}) => ({
  extends: "1e-style",
  fields: FIELDS,
  rules: { do: statement, ...more },
});
const many = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`n${at}`, value(at)]));
const onBase = (set, more) => ({ extends: "1e-style", set, ...more });

test.each(
  [
    [doing("gain = 30"), /`gain` takes a distance, but `30` is a plain number; give it a unit, as in `30 yd`/],
    [doing("con = con + 1 min"), /`con` is a plain number and `1 min` is a duration, so they cannot be added/],
    [doing("gain = floor(3 yd) * 1 yd"), /`floor` takes a plain number/],
    [doing("gain = 3 yrds"), /`yrds` is not a unit; did you mean `yds`/],
    [doing("con -= 2 skill"), /write `2 \* skill`/],
    [doing("con -= skil"), /unknown name `skil`; did you mean `skill`/],
    [doing("conn -= 1"), /did you mean `con`/],
    [doing("con -= flor(2)"), /did you mean `floor`/],
    [doing("con -= min(1, 1,000, str)"), /comma in `1,000` can be read two ways/],
    [doing("if armour = chian then rescue"), /did you mean `chain`/],
    [doing("if armour = deep then rescue"), /cannot be compared/],
    [doing("if skill then rescue"), /takes a yes or no.*`skill > 0`/],
    [doing("con -= cold"), /`\(if cold then 1 else 0\)`/],
    [doing("if wind = rough then rescue"), /wind is its force/],
    [doing("if d100 <= 25% then rescue"), /`chance\(25%\)`/],
    [doing("if chance(25) then rescue"), /takes a share/],
    [doing("if 1 < con < 5 then rescue"), /two things at a time/],
    [doing("if 4d6r1 > 3 then rescue"), /`rr1`.*`ro1`/],
    [doing("if 2d6!kh1 > 3 then rescue"), /max\(d8!, d6!\)/],
    [doing("if skill d6 > 3 then rescue"), /`\(skill\)d6`/],
    [{ fields: { h: 1 }, tracks: { a: "2d6-h" } }, /could drop a die or subtract `h`/],
    [doing("if cold con -= 1"), /`then` is missing/],
    [doing("if cold && trained then rescue"), /write `and`/],
    [doing("if con => 3 then rescue"), /write `>=`/],
    [doing("con = if cold then 1"), /`else` is missing/],
    [doing("con -= (1 + 2"), /never closed/],
    [doing("con -= 1 +"), /a value is missing after `\+`/],
    [doing("if armour = plate then rescue"), /unknown word `plate`; use `none` or `chain`/],
    [doing("if armour is chain then rescue"), /write `=` for `is`/],
    [doing("if check con then rescue"), /in brackets/],
    [doing("if cold then con -= 1, else str -= 1"), /comma before `else`/],
    [doing("if cold then con -= 1 elif trained then rescue"), /`else if`/],
    [doing("if cold then rescue elseif trained then rescue"), /`else if`/],
    [doing("if cold then con -= 1 otherwise rescue"), /write `else`/],
    [doing("if cold then rescue otherwise con -= 1"), /write `else`/],
    [doing("if cold then con -= 1 and str = 3"), /part them with a comma/],
    [doing("if wind >= 5 kn then rescue"), /wind is its force, 0 to 12/],
    [doing("con -= 1; str -= 1"), /with a comma/],
    [doing("con--"), /`-= 1`/],
    [doing("con /= 2"), /`\*= 1\/2`/],
    [doing("con −= 1"), /type `-=` afresh/],
    [doing("con -= 2 x skill"), /to multiply, write `\*`/],
    [doing("con -= skill x 2"), /to multiply, write `\*`/],
    [doing("con -= 1d(skill + 2)"), /sides must be a number/],
    [doing("gain = skill ft"), /`skill \* 1 ft`/],
    [doing("rescue", { every: "con rounds" }), /`con \* 1 rounds`/],
    [doing("rescue", { every: "round" }), /`1 round`/],
    [doing("rescue", { after: "hour" }), /`1 hour`/],
    [doing("rescue", { when: "cold" }), /give its condition as `while`/],
    [doing("con - 1"), /a statement changes something/],
    [doing("drown cold water"), /several in quotes/],
    [doing("drown rescued"), /outcome's name/],
    [doing("if cold then let x = 1"), /`let` cannot stand inside/],
    [doing("if cold then if trained then rescue else drown cold"), /could belong to either/],
    [doing("let skill = 1"), /`skill` is already a swimmer's field/],
    [doing("let x = 1, x = 2"), /cannot change/],
    [doing("wind = 3"), /field of the sea, which a rule cannot change/],
    [doing("move -= 1"), /sees `move` only at entry/],
    [doing("gain = 1 yd", { at: "entry" }), /nothing at entry/],
    [doing("speedFactor = 2", { at: "rest" }), /nothing at rest/],
    [doing("pace = fast", { at: "failed check" }), /nothing at a check/],
    [doing("surface", { at: "entry" }), /nothing at entry/],
    [{ ...doing("if long then rescue"), settings: { long: "rest > 1 h" } }, /only in a rule that has `at: rest`/],
    [doing("rescue", { at: "rest", every: "1 h" }), /takes no timer/],
    [doing("rescue", { while: "d6 = 1" }), /`while` may not roll/],
    [doing("rescue", { while: "check(con)" }), /`while` may not roll/],
    [doing("rescue", { after: "1d4+1 min" }), /`\(1d4\+1\) \* 1 min`/],
    [doing("rescue", { every: 10 }), /`10 min`/],
    [doing("rescue", { evry: "1 h" }), /did you mean `every`/],
    ...["speedFactor = 2", "surface", "if sunk then rescue", "if check(con) then rescue"].map((one) => [
      { rules: { do: one } },
      /needs a base/,
    ]),
    [{ rules: { at: "passed check", do: "rescue" } }, /needs a base/],
    [{ rules: { name: "idle" } }, /give it a `do`/],
    [{ extends: "1e-style", round: "6 s" }, /keep one of the two/],
    [{ round: "10/3 s" }, /whole number of milliseconds, such as 3.333 s/],
    [{ with: { extends: "1e-style" } }, /an add-on goes with any ruleset/],
    [{ fields: { con: 0 } }, /already a swimmer's field/],
    [{ fields: { x: 0 }, tracks: { x: 0 } }, /already a swimmer's field/],
    [{ fields: { "sea.x": 0 }, settings: { x: 0 } }, /already a field of the sea/],
    [{ fields: { x: "leather" } }, /list its words/],
    [{ fields: { plan: 0 } }, /already means something/],
    [{ tracks: { d6: 0 } }, /already means something/],
    [{ tracks: { "in a row": 0 } }, /cannot be a name/],
    [{ tracks: { a: "b", b: 1 } }, /has not started yet/],
    [{ tracks: { a: "b * 2", b: 1 } }, /`a` needs `b`, which has not started yet.*put `b` first/],
    [{ settings: { half: "b / 2" }, tracks: { a: "half", b: 1 } }, /`a` needs `b`/],
    [{ tracks: { a: { start: 9, max: "2 * b" }, b: 1 } }, /`a` needs `b`/],
    [onBase({ "check.modifier": "-2 * b" }, { tracks: { a: "check(wis)", b: 1 } }), /`a` needs `b`/],
    [{ tracks: { a: { start: 1, max: "d6" } } }, /`max` may not roll/],
    [{ tracks: { a: { start: 1, min: 3, max: 2 } } }, /above `max`/],
    [{ settings: { a: "b + 1", b: "c", c: "a" } }, /cycle: a -> b -> c -> a/],
    [{ settings: { a: "a + 1" } }, /no earlier value/],
    [{ settings: { a: "10 min" }, set: { a: 5 } }, /`a` takes a duration/],
    [{ settings: { a: { by: "wind", calm: 1, else: 2 } } }, /wind is its force/],
    [{ settings: { a: { by: "wind", "0-3": 1, "3+": 2 } } }, /`3\+` overlaps the row `0-3`/],
    [{ settings: { a: { by: "wind", "0-3": 1, "5+": 2 } } }, /no row for `4`/],
    [{ settings: { a: { by: "d6", "1-5": 1 } } }, /no row for `6`/],
    [{ settings: { a: { by: "depth", deep: 1 } } }, /no row for `shallow`/],
    [{ settings: { a: { by: "fins", yes: 1, no: "1 min" } } }, /cannot be in one table/],
    [onBase({ "check.modifier": "1d4" }), /may not roll/],
    [onBase({ "check.modifier": "luck" }, { settings: { luck: "1d4" } }), /may not roll/],
    [onBase({ "check.dice": "if fins then 1d20 else 1d12" }), /a constant or a table/],
    [onBase({ treadingCountsAs: "if fins then pace else steady" }), /a constant or a table/],
    ...["fields", "settings", "tracks"].map((part) => [
      { [part]: many(101, () => 0) },
      new RegExp(`101 ${part} are past the limit of 100`),
    ]),
    [{ with: { rules: new Array(100).fill({ do: "rescue" }) }, rules: { do: "rescue" } }, /101 rules/],
    [{ rules: new Array(11).fill({ do: new Array(91).fill("rescue") }) }, /1,001 statements/],
    [{ tracks: { a: `1${" + 1".repeat(500)}` } }, /2,001 characters/],
    [{ tracks: { a: `${"(".repeat(51)}1${")".repeat(51)}` } }, /50 levels/],
    [{ tracks: { a: `${"not ".repeat(51)}yes` } }, /50 levels/],
  ].map(([rule, message]) => [message, rule]),
)("%s", async (message, rule) => {
  const faults = await refusal(scenarioOf(rule));
  expect(faults).toMatch(message);
  expect(faults.split("\n")).toHaveLength(1);
});

test("settings that double at each step are refused at once", async () =>
  expect(
    await refusal(scenarioOf({ settings: many(100, (at) => (at ? `n${at - 1} + n${at - 1}` : "con")) })),
  ).toMatch(/too large a formula/));

test("any jumble of a formula's pieces is either taken or refused in words", async () => {
  const pieces =
    `if then else and or not let drown rescue surface ( ) ( ) , = = += *= < >= != + - * / 0 1 2.5 50% min yd rounds d6 2d6! d4kh1
    cs>=3 con skill armour none heavy cold wind pace gain rest sunk x yes floor( max( check( chance( check.dice "a" " ! . 1,000`.split(
      /\s+/,
    );
  const jumble = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 7 }).map((some) => some.join(" "));
  const books = [
    (text) => doing(text),
    (text) => doing(`x = ${text}`, { every: text }),
    (text) => ({ ...doing("rescue"), settings: { x: text, y: { by: text, [text]: text } } }),
    (text) => ({
      ...doing("rescue"),
      tracks: { x: { start: text, max: text } },
      set: { "check.modifier": text, "check.dice": text },
    }),
    (text) => ({ fields: { x: text } }),
  ];
  const isAnswered = (text, book) =>
    swimCases(scenarioOf(book(text))).then(
      ({ length }) => length === 1,
      (error) => {
        if (!(error instanceof InputError)) throw error;
        return !/undefined|NaN|\[object/.test(error.message);
      },
    );
  await fc.assert(fc.asyncProperty(jumble, fc.constantFrom(...books), isAnswered), {
    seed: 12,
    numRuns: 500,
  });
});

test("what is just within the limits is taken", async () => {
  const tracks = {
    a: `con${"+con".repeat(499)}`,
    b: `${"(".repeat(50)}1${")".repeat(50)}`,
    c: `${"if fins then 1 else ".repeat(60)}2`,
  };
  expect(
    await swimCases(scenarioOf({ tracks, rules: new Array(100).fill({ do: new Array(10).fill("rescue") }) })),
  ).toHaveLength(1);
});

test("every slip comes at once, at its own line and column, however YAML spells the formula", async () => {
  const source = `rulesets:
  - name: slips
    extends: 1e-style
    fields: { skill: 0 }
    tracks: { a: "1 + @nne", b: 'con +   @bad' }
    rules:
      - @whle: yes
        do:
          - con -= @skil + @oops
          - "if fins then drown \\"a b\\" else con = @qqq"
          - >-
            if fins
            then gain = @30
          - if fins
              and @zzz then rescue
          - let x = 1 + @* 2
          - con -= x
swimmers: { one: { skill: 1, con: @99 } }`;
  const places = source
    .split("\n")
    .flatMap((line, row) => [...line.matchAll(/@/g)].map(({ index }, nth) => `${row + 1}:${index - nth + 1}`));
  const faults = (await refusal(source.replaceAll("@", ""))).split("\n");
  expect(faults.map((fault) => /^scenario:(\d+:\d+)/.exec(fault)[1]).sort()).toEqual(places.sort());
});

test.each([
  ["tracks: { best: max(str, con), worst: min(str, con) }", /2:\d+: YAML has cut `max\(str, con\)` in two/],
  ["rules: [{ do: [if fins then con -= 1, str -= 1] }]", /put each statement in quotes/],
  ["rules: [{ do: if fins then con -= 1, str -= 1 }]", /cut `str -= 1` off at the comma/],
])("YAML's commas: %s", async (part, message) =>
  expect(await refusal(`swimmers: { one: }\nrulesets: { name: x, round: 6 s, ${part} }`)).toMatch(message),
);
