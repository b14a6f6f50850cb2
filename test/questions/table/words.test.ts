import { describe, expect, test } from "vitest";
import { parseScenario } from "../../../src/node/files/load.js";
import { footnoteOf, howToRead } from "../../../src/questions/table/footnote.js";
import { table } from "../../../src/questions/table/index.js";
import { gridsOf, tableCsv } from "../../../src/questions/table/report.js";
import { nameInWords } from "../../../src/questions/table/words.js";
import { answerTo, exactly } from "../../helpers.js";

const SCENARIO = {
  rulesets: [{ name: "kind", extends: "hex-endurance", set: { failuresAllowed: 1, roundsPerPass: 25 } }],
  swimmers: { Éowyn: { str: 12, con: 12, wis: 10 } },
  distances: "500 yd",
};
const tablesFor = async (options, more = {}) =>
  answerTo(table, await parseScenario({ ...SCENARIO, ...more }), options);

test.each([
  ["con", "Con"],
  ["metalArmour", "metal armour"],
  ["check.modifier", "check modifier"],
  ["sprintAtStr14", "sprint at Str 14"],
  ["maxHP", "max HP"],
  ["water_temp", "water temp"],
  ["constructor", "constructor"],
])("%s in words", (name, words) => expect(nameInWords(name)).toBe(words));

describe("headings", () => {
  test("are words, while the CSV keeps its keys", async () => {
    const tables = await tablesFor({ rows: "metalArmour=false,true", cols: "con=11,12" });
    const [{ groups, header, rows }] = gridsOf(tables, false);
    expect([groups, header]).toEqual([
      ["", "Con", "Con"],
      ["Metal armour", "11", "12"],
    ]);
    expect(rows.map(([label]) => label)).toEqual(["no", "yes"]);
    expect(tableCsv(tables, false)).toMatch(/^swimmer.metalArmour,11,12\r\nfalse,/);
  });

  test("tell apart two keys of one name, and spell out legs", async () => {
    const rows = "swimmer.plan=[[{ for: 2 min, pace: sprint }, steady]]";
    const [grid] = gridsOf(await tablesFor({ rows, cols: "plan=fast" }), false);
    expect([grid.header[0], grid.groups[1]]).toEqual(["Swimmer plan", "Plan"]);
    expect(grid.rows[0][0]).toBe("sprint for 2 min, then steady");
  });
});

test("only cells that read worse than even are shaded", async () => {
  const more = { rulesets: "hex-endurance", distances: "450 yd" };
  const [{ rows, shaded }] = gridsOf(await tablesFor({ rows: "check.modifier=-3..-1", show: "d20" }, more), false);
  expect(rows.map(([, cell], row) => [cell, shaded[row][1]])).toEqual([
    ["9", true],
    ["10", false],
    ["11", false],
  ]);
});

describe("the footnote", () => {
  test("names a house rule's changes, but not a default that it repeats or a setting on an axis", async () => {
    expect(footnoteOf(await tablesFor({ rows: "con=9" }))).toContain(
      "kind is hex-endurance, with failuresAllowed=1.",
    );
    expect(footnoteOf(await tablesFor({ rows: "failuresAllowed=0,2" }))).toContain("kind is hex-endurance.");
  });

  test.each([
    [{}, "Str 12, Wis 10, plan steady, wind calm."],
    [
      { swimmers: { a: { fins: true, trained: false } } },
      "Str 3d6, Wis 3d6, trained: no, fins, plan steady, wind calm.",
    ],
    [
      { sea: { wind: { weights: { calm: 2, rough: 1 } }, changes: [{ current: "1 kn", after: "1 h" }] } },
      "Str 12, Wis 10, plan steady, wind calm or rough (odds 2:1), current 1 kn after 1 h.",
    ],
    [
      { swimmers: { a: { str: 9, wis: 9 }, b: { str: 15, wis: 9, plan: "fast" } } },
      "Wis 9, wind calm; a has Str 9 and plan steady; b has Str 15 and plan fast.",
    ],
  ])("says what was held fixed in %j", async (more, facts) => {
    expect(footnoteOf(await tablesFor({ rows: "con=9" }, more))).toContain(`Held fixed: ${facts}`);
  });
});

describe("a time percentile", () => {
  test.each(["p5", "p50", "p99"])("%s is the one that run gives", async (name) => {
    const tables = await tablesFor({ rows: "con=8,14", show: `time.${name}` });
    const { cases } = await exactly({ ...SCENARIO, sweep: { "swimmer.con": [8, 14] } });
    expect(tables.pivots[0].cells.map(([{ value }]) => value)).toEqual(cases.map(({ time }) => time[name]));
    expect(howToRead(tables)).toContain(`At least ${100 - Number(name.slice(1))}% of swimmers last this long`);
  });

  test.each([
    [{ rows: "distance", show: "time.p50" }, /`distance` cannot be an axis/],
    [{ rows: "swimmer", show: "time.50" }, /did you mean `time.p50`/],
    [{ rows: "swimmer", show: "banana" }, /use percent, .* time.p50/],
  ])("%j is refused", (options, message) => expect(tablesFor(options)).rejects.toThrow(message));
});

describe("written rules", () => {
  const cold = {
    name: "cold",
    extends: "hex-endurance",
    fields: { swimSkill: 0, constructor: ["none", "chain"], "sea.iceFloes": "no" },
    settings: { chillEvery: "2 min", drag: { by: "constructor", none: 0, chain: 2 } },
    set: { "check.modifier": "check.modifier + swimSkill - drag" },
    rules: [{ name: "chill", while: "iceFloes", every: "chillEvery", do: "con -= 1" }, { do: "gain = 1 ft" }],
  };

  test("give their fields headings, and their changes to the footnote", async () => {
    const tables = await tablesFor({ rows: "swimSkill=0,2", cols: "iceFloes=false,true" }, { rulesets: [cold] });
    const [{ groups, header }] = gridsOf(tables, false);
    expect([groups[1], header]).toEqual(["Ice floes", ["Swim skill", "no", "yes"]]);
    expect(footnoteOf(tables)).toContain(
      'cold is hex-endurance, with check.modifier=check.modifier + swimSkill - drag, chillEvery=2 min, drag by constructor (none: 0, chain: 2), the rule "chill" and 1 other rule. Held fixed: Str 12, Con 12, Wis 10, plan steady, wind calm, constructor none.',
    );
  });

  test("keep an add-on's bonus in the footnote when the value under it is on an axis", async () => {
    const footnote = footnoteOf(
      await tablesFor({ rows: "check.modifier=0,1", cols: "chillEvery=1 min" }, { rulesets: [cold] }),
    );
    expect(footnote).toContain("check.modifier + swimSkill - drag, drag by");
  });

  test("give an assumed table once, in words", async () => {
    const rulesets = [{ name: "heavy", extends: "hex-endurance", with: "armour-penalty" }];
    expect(
      footnoteOf(await tablesFor({ rows: "swimmer" }, { rulesets })).match(/armourPenalty[= ](by|\{).*?[)}]/g),
    ).toEqual(["armourPenalty by armour (none: 0, leather: 1, chain: 4, plate: 6)"]);
  });

  test("from scratch have no base to name", async () => {
    const rulesets = [{ name: "own", round: "1 min", rules: [{ do: "gain = 100 yd" }] }];
    expect(footnoteOf(await tablesFor({ rows: "swimmer" }, { rulesets }))).toContain(
      "House rule: own is written from scratch, with 1 written rule.",
    );
  });
});
