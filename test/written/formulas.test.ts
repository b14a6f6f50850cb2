import { readFileSync } from "node:fs";
import { buildParserFile } from "@lezer/generator";
import { describe, expect, test } from "vitest";
import { ROOT } from "../helpers.js";
import { swimming, waysOf } from "./books.js";

const BOOK = {
  fields: {
    armour: ["none", "leather", "chain mail"],
    hat: ["cap", "none"],
    "sea.flow": "2 kn",
    h: 4,
    load: "50%",
  },
  settings: { burden: "heavy", nothing: 0 },
};
const SWIMMER = { swimmer: { armour: "leather", hat: "none", encumbrance: "heavy" } };
const worthOf = async (formula) => (await swimming({ ...BOOK, tracks: { x: formula } }, SWIMMER)).track("x");

test.each([
  ["1 + 2 * 3 - -4 / 8", 7.5],
  ["10 - 3 - 2", 5],
  ["if no then 1 else if yes then 2 else 3 + 4", 2],
  ["1 + if no then 1 else 2 * 5", 11],
  ["not 1 = 2 and no or yes", 1],
  ["not yes and no", 0],
  ["60% * 5", 3],
  ["floor(14 * 1.3 / 1.3) + ceil(0.1 * 3 * 10) + abs(-2)", 19],
  ["floor(-1 / 2)", -1],
  ["0.1 + 0.2 = 0.3 and not 0.1 + 0.2 > 0.3 and 1 / 3 * 3 >= 1", 1],
  ["min(con, str, 11) + max(1,100)", 110],
  ["3 rounds + 1 h 30 min", 5580],
  ["1,760 yd = 1 mi and 1/2 mi = 880 yd and 1½ h = 90 min and 0,5 kn = 0.5 kn", 1],
  ["200 yd / 3 kn", (200 * 0.9144 * 3600) / (3 * 1852)],
  ["30 ft/round * 2 min", 20],
  ["60 yd / 3 ft/s", 60],
  ["12 yd / h", 3],
  ["max(0, 5 min) - 0", 300],
  ["flow > 0 and sea.flow = flow and swimmer.con = Con", 1],
  ['armour = leather and armour != none and hat = none and armour < "chain mail" and armour < chainMail', 1],
  ["encumbrance >= heavy and encumbrance < severe and burden = encumbrance and load = moderate", 1],
  ["depth = deep and pace = steady", 1],
  ["nothing > 0 and 1 / nothing > 2", 0],
  ["if nothing = 0 or 1 / nothing > 2 then 5 else 1 / 0", 5],
  ["3 × 4 − 2 ≥ 10", 1],
  ["(0 - 3)d6 + (2)d1", 2],
  [{ by: "con", "-2..2": 1, "3-11": 2, "12+": "con * 2" }, 24],
  [{ by: "con / 8", 1: 1, 2: 2, else: 9 }, 9],
  [{ by: "encumbrance", none: 0, "light..moderate": 1, "heavy+": { by: "trained", yes: 7, no: 8 } }, 7],
  [{ by: "con * 1 min", "0-10 min": 1, "11 min+": 2 }, 2],
])("%j", async (formula, value) => expect(await worthOf(formula)).toBeCloseTo(value, 10));

test("tracks hold no dust, so equal states are equal", async () => {
  const { rounds, track } = await swimming({
    tracks: { a: 0, b: 0, c: 0 },
    rules: { do: "a += 1/3, b += 0.1 * 1 m, c = -1 * 0" },
  });
  rounds(3000);
  expect([track("a"), track("b"), track("c")]).toEqual([1000, 375_000 / 1143, 0]);
});

describe("dice", () => {
  const meanOf = (ways) => ways.reduce((sum, [yards, chance]) => sum + yards * chance, 0);

  test.each([
    ["gain = d6! * 1 yd", 4.2],
    ["gain = (con / 4)d6cs>=5 * 1 yd", 1],
    ["gain = (1)d6kh3 yd", 3.5],
    ["gain = (1d2)d4 * 1 yd", 3.75],
    ["gain = 4d6 drop lowest * 1 yd + 4d6-L yd", 2 * 12.2445987654],
    ["gain = (1d4 + 1) * 3 ft", 3.5],
    ["if d6!=3 then gain = 6 yd", 5],
    ["if d6! = 6 then gain = 6 yd", 0],
    ["gain = (damage - damage) * (damage - damage) * 1 yd + abs(damage - damage) * 1 yd", 70 / 36],
    ["let hit = damage, gain = abs(hit - hit) * 1 yd", 0],
    ["let a = d6, let b = d6, if a > b and a < 6 then gain = a * 1 yd", 40 / 36],
    ["if chance(1/3) or chance(50%) then gain = 3 yd", 2],
  ])("%s", async (statement, mean) =>
    expect(meanOf(await waysOf({ settings: { damage: "1d6" }, rules: { do: statement } }))).toBeCloseTo(mean, 9),
  );

  test.each([
    ["if d20 + con < 20 - str / 5 then gain = 1 yd", 2],
    ["if max(d8!, d6!) < 5 or d% > 50 then gain = 1 yd", 2],
    ["gain = floor(d20 / 10) * 1 yd", 3],
    [["let margin = d20 - 10", "if margin >= 0 then gain = 1 yd", "if margin <= -5 then drown cramp"], 3],
  ])("%s falls in only %d ways", async (statements, count) => {
    const ways = await waysOf({ rules: { do: statements } });
    expect(ways).toHaveLength(count);
    expect(ways.reduce((sum, [, chance]) => sum + chance, 0)).toBeCloseTo(1, 12);
  });
});

test("the parser is the one that the grammar gives", () => {
  const read = (file) => readFileSync(`${ROOT}src/scenario/written/${file}`, "utf8");
  const { parser, terms } = buildParserFile(read("formula.grammar"), { typeScript: true });
  expect([read("generated/parser.ts"), read("generated/parser.terms.ts")], "run `npm run grammar`").toEqual([
    parser,
    terms,
  ]);
});
