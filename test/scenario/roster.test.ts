import { rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../src/node/files/load.js";
import { casesOf } from "../../src/scenario/cases.js";
import { workspace } from "../helpers.js";

const load = (sheet, more = "rulesets: 1e-style") =>
  loadScenario(workspace({ "party.csv": sheet, "s.yaml": `swimmers: party.csv\n${more}` }).path("s.yaml"));

/** Each swimmer's given fields: a value, or all that it can be. */
async function read(sheet, more) {
  const plain = ([name, { value }]) => [name, value.values.length > 1 ? value.values : value.values[0]];
  const { swimmers } = await load(sheet, more);
  return Object.fromEntries(
    swimmers.map(({ name, fields }) => [name, Object.fromEntries(Object.entries(fields).map(plain))]),
  );
}

const column = async (heading, cells, field, more) =>
  Object.values(
    await read([`Name;Wis;${heading}`, ...cells.map((cell, row) => `s${row};10;${cell}`)].join("\n"), more),
  ).map((fields) => fields[field]);

const writing = (fields) => `rulesets: [{ name: mine, extends: 1e-style, fields: { ${fields} } }]`;

describe("a party's sheet", () => {
  test.each([
    ["plainly", "name,str,con\nAda,18,12\nBo,9,7"],
    ["with a title and blank rows", "Our party, by strength\r\n\r\nName,STR,CON\r\nAda,18,12\r\n,,\r\nBo,9,7\r\n"],
    ["with semicolons", "Character;Strength;Constitution\nAda;18/40;12,0\nBo;9 (−1);7 (-2)"],
    ["with tabs, indented", "\tName\tStr.\tCon score\n\tAda\t18(00)\t+1 (12)\n\tBo\t9\t7"],
    ["with players", "Player,Character,Str,Con\nJo,Ada,18/00 (+3),12 (1)\nJo,Bo,9,7"],
    ["with modifiers", "Name,Str,Str %,Con mod,Con,Con (bonus)\nAda,18,40,1,12,1\nBo,9,,2,7,2"],
    ["with no heading for names", ",Str,Con\nAda,18,12\nBo,9,7"],
    [
      "with totals and notes",
      "Name,Str,Con\nAda,18,12\nBo,9,7\nTotal,27,19\nAverage:,13.5,9.5\nNote: Bo, alas, limps",
    ],
    ["with its header repeated", "Name,Str,Con\nAda,18,12\nHirelings\nName,Str,Con\nBo,9,7"],
    ["in columns", "Our party\n,Ada,Bo,Total\nClass,Fighter,Thief,\nSTR,18/76,9,27\nCON,12,7,19\nask Jo"],
    ["in columns, under Name", "Name;Ada;Bo\nStrength;18;9\nConstitution;12;7"],
    ["with cells marked as text", "Name,Str,Con\nAda,'18/01,'12\nBo,9,7"],
  ])("is read %s", async (_, sheet) => {
    expect(await read(sheet)).toEqual({ Ada: { str: 18, con: 12 }, Bo: { str: 9, con: 7 } });
  });

  test.each([
    ["Trained?", ["Yes", "Y", "x", "TRUE", "1", ""], "trained", [true, true, true, true, true, false]],
    ["Can swim", ["✓", "✔️", "", "-"], "trained", [true, true, false, false]],
    ["Swimming", ["yes", "No", ""], "trained", [true, false, undefined]],
    ["Swimming", ["+3", "+1"], "trained", [undefined, undefined]],
    ["Metal armor", ["x", "0"], "metalArmour", [true, false]],
    ["Armour", ["Chain mail", "Breastplate", "Leather", ""], "metalArmour", [true, true, false, false]],
    ["Armor", ["5", "AC 2"], "metalArmour", [undefined, undefined]],
    ["Encumbrance (%)", ["25", "50%", "severe"], "encumbrance", [0.25, 0.5, 1]],
    ["MV", ['12"', "6"], "move", [12, 6]],
    ["Con", ["1d2+9", "{ weights: { 8: 1, 9: 3 } }", "n/a"], "con", [[10, 11], [8, 9], undefined]],
    ["Con mod", ["3"], "con", [undefined]],
  ])("reads %s of %j", async (heading, cells, field, values) => {
    expect(await column(heading, cells, field)).toEqual(values);
  });

  test("has columns for written fields, which come before any other meaning", async () => {
    const rules = writing("armour: 10, dex: 10, lucky: no");
    expect(await read("Name,Armor,Dexterity,Lucky\nAda,4,14 (+2),Yes", rules)).toEqual({
      Ada: { armour: 4, dex: 14, lucky: true },
    });
  });

  test("gives a swimmer a named plan", async () => {
    const scenario = await load("Name,Con,Plan\nAda,9,Float\nBo,9,", "rulesets: 1e-style\nplans: { float: tread }");
    expect(casesOf(scenario).map(({ swimCase }) => swimCase.plan)).toEqual([
      [{ pace: "tread" }],
      [{ pace: "steady" }],
    ]);
  });

  test("keeps names that only look like something else", async () => {
    const names = Object.keys(await read("Name,Con\n'=Ada,9\n'Arry,9\nMax,9\nMean Jim,9\n#2,9"));
    expect(names).toEqual(["=Ada", "'Arry", "Max", "Mean Jim", "#2"]);
  });

  test("says in one notice all that it leaves out or fills in", async () => {
    expect((await load("Name,Class,Con,Str mod\nAda,Thief,,1\nBo,Mage,9,2\nTotal,,9,")).sheet.notice).toBe(
      "In party.csv, the columns `Class` and `Str mod` are not used; the row `Total` is not read as a swimmer; " +
        "no one has `str`, so it is 3d6; `con` is blank for Ada, so it is 3d6.",
    );
    expect((await load("Name,Str,Con\nAda,9,9")).sheet.notice).toBe("");
  });

  test.each([
    ["Name,Con\nAda,12 (14)", "2:2: `12 (14)` holds two figures"],
    ["Name,Con\nAda,+1", "2:2: `+1` looks like a modifier"],
    ["Name,Con\nAda,12/14", "2:2: `12/14` looks like a pair"],
    [",Ada,Bo\nStr,9,9\nCon,9,40", "3:3: `40` is out of range"],
    ["Name,Con,Constitution\nAda,9,9", "1:3: `Constitution` and `Con` both give `con`"],
    ["Name,Str,Constitusion\nAda,9,9", "1:3: unknown heading `Constitusion`; did you mean `constitution`?"],
    ["Name,Con,Armour\nAda,9,Yes", "2:3: `Yes` does not say whether this armour is metal"],
    ["Name,Con,Fins\nAda,9,✓\nBo,9,x", "3:3: beside ticks, `x` could mean yes or no"],
    ["Name,Con,Move (ft)\nAda,9,30", "2:3: `30 ft` is not a whole number"],
    ["Name,Con\nAda,9\n,9", "3:1: this row has no name"],
    ["Name,Class,Con\n,Thief,9", "2:1: this row has no name"],
    ["Name,Con\nAda,9\nAda,8", "3:1: duplicate swimmer `Ada`"],
    ["Name,Con\nAda,9,5", "2:3: this cell has no header above it"],
    ["Str,Con\n9,9", "1:1: this sheet does not say who is who"],
    ["Name,Con\n", "1:1: there is no swimmer here"],
    ["Name,Class\nAda,Thief", "1: found no header row"],
    ['Name,Con\n"Ada,9\nBo,9', "2: a quotation mark here is never closed"],
  ])("refuses %j", async (sheet, message) => {
    await expect(load(sheet)).rejects.toThrow(`party.csv:${message}`);
  });

  test("is never written over, and run.json does without it", () => {
    const sheet = "Name,Str,Con\nAda,18/40,12 (+1)\nBo,9,7";
    const { swimlab, read, path } = workspace({
      "party.csv": sheet,
      "s.yaml": "swimmers: party.csv\ndistances: 300 yd",
    });
    for (const command of ["run", "compare"])
      expect(swimlab(command, "s.yaml", "--exact", "--party", "--out", ".").status).toBe(2);
    expect(read("party.csv")).toBe(sheet);

    swimlab("run", "s.yaml", "--exact", "--out", "first");
    rmSync(path("party.csv"));
    swimlab("run", "first/run.json", "--out", "second");
    expect(read("second/survival.csv")).toBe(read("first/survival.csv"));
  });
});
