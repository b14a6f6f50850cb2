import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { pathToFileURL } from "node:url";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { jsonSchema, loadScenario, parseScenario } from "../../src/node/files/load.js";
import { casesOf } from "../../src/scenario/cases.js";
import { exactly, ROOT, reference, refusal, swimCases, workspace } from "../helpers.js";

const swimmer = (fields) => `swimmers: { a: { ${fields} } }`;
const plus = (more) => `swimmers: { a: }\n${more}`;
const houseRule = (base, set) => plus(`rulesets: [{ name: x, extends: ${base}, set: { ${set} } }]`);
const rounded = (cases) =>
  JSON.parse(JSON.stringify(cases, (_, value) => (typeof value === "number" ? value.toPrecision(12) : value)));

const validate = new Ajv({ allowUnionTypes: true }).compile(await jsonSchema());

describe("as people write it", () => {
  test.each([
    ["\ufeffswimmers:\r\n  a:\r\n    Con: 3D6\r\n", swimmer("con: 3d6")],
    ["swimmers:\n\u00a0\u00a0a:\u00a0{ con: 9 }", swimmer("con: 9")],
    [plus("Sea: { wind: Choppy, Depth: SHALLOW }"), plus("sea: { wind: 3, depth: shallow }")],
    [swimmer("metalArmor: yes, trained: No"), swimmer("metalArmour: true, trained: false")],
    [
      "swimmers: { b: &base { con: 9, str: 8 }, a: { <<: *base, Str: 7 } }",
      "swimmers: { b: { con: 9, str: 8 }, a: { con: 9, str: 7 } }",
    ],
    [swimmer("encumbrance: 1/3"), swimmer("encumbrance: light")],
    [swimmer("encumbrance: 50 %"), swimmer("encumbrance: ½")],
    ["swimmers:\n  Bob:\n", swimmer("")],
    [plus("sweep: { swimmer.con: [3..5, 9] }"), plus("sweep: { swimmer: { con: [3, 4, 5, 9] } }")],
    [plus("sweep: { sea.wind: [0,3,5] }"), plus("sweep: { sea.wind: [calm, choppy, rough] }")],
    [
      plus("sweep: { rescueAfter: 1..2 h step 0.5 }"),
      plus("sweep: { rescueAfter: [1 h, 1 h 30 min, 120 Minutes] }"),
    ],
    [plus("distances: 1,760 yards"), plus("distances: [1mi]")],
    [plus("distances: [1 mile,5280 feet, 1056 hexes, '1 609.344 m']"), plus("distances: [1 mi, 1 mi, 1 mi, 1 mi]")],
    [plus("sea:\n  current: −0,5 knots"), plus("sea: { current: -926 m/h }")],
    [plus("sea: { current: 2 mph }"), plus("sea: { current: 176 feet per minute }")],
    [swimmer("str: 18/76"), swimmer("str: 18")],
    [swimmer("str: { weights: { 18/00: 1, 17: 3 } }"), swimmer("str: { weights: { 17: 75%, 18: 25% } }")],
    [swimmer("con: 4d6kh3"), swimmer("con: 4d6 dl1")],
    [swimmer("con: { uniform: [3, 6] }"), swimmer("con: 1d4+2")],
    [swimmer("con: { dice: d20, min: 3, max: 6 }"), swimmer("con: 7-1d4")],
    [
      houseRule("1e-style", "check: { modifier: +2 }, seas: { rough.checkEvery: Never }"),
      houseRule("1E style", "check.modifier: 2, seas.rough.checkEvery: never"),
    ],
    [plus("sea: { current: 60 ft/6 s }"), plus("sea: { current: 10 ft/s }")],
    [plus("sea: { current: 3 m per 1.5 s }"), plus("sea: { current: 2 m/s }")],
    [plus("sweep: { sea.current: 0..6 ft/6 s step 6 }"), plus("sweep: { sea.current: [0, 1 ft/s] }")],
    [plus("rescueAfter: 1d3+9 min"), plus("rescueAfter: { uniform: [10 min, 12 min], step: 1 min }")],
    [plus("RescueAfter: D2h"), plus("rescueAfter: { weights: { 1 h: 1, 2 h: 1 } }")],
    [plus("rescueAfter: { Dice: d20 minutes, min: 3 min, max: 240 s }"), plus("rescueAfter: (1d2 + 2) min")],
    [houseRule("hex-endurance", "penaltyPerCheck: +1"), houseRule("hex-endurance", "penaltyPerCheck: 1")],
    [plus("rescueAfter: 1d 12h"), plus("rescueAfter: 36 h")],
    [plus("sweep: { rescueAfter: [d2 min,Never] }"), plus("sweep: { rescueAfter: [1d2 min, never] }")],
    [plus("sweep: { Sea.Wind: calm..choppy }\nunits: Miles\nexpect:\nsea:"), plus("sweep: { sea.wind: 0..3 }")],
    [plus("sweep: { rules.roundsPerPass: [5,10,20] }"), plus("sweep: { rules.roundsPerPass: [5, 10, 20] }")],
    ["Swimmers: [{ Name: true, metal armor: ON, Plan: Fast }]", swimmer("metalArmour: yes, plan: fast")],
    [
      houseRule("hex-endurance", "speed_table: { Strength: 1+, Sprinting: 6, sustained: 3, exhausted: 2 }"),
      houseRule("hex-endurance", "speedTable: [{ str: 1-25, sprint: 6, sustained: 3, exhausted: 2 }]"),
    ],
  ])("%j", async (typed, clean) => {
    expect(validate(parse(typed.replaceAll("\u00a0", " "))), "the schema accepts it").toBe(true);
    expect(rounded(await swimCases(typed))).toEqual(rounded(await swimCases(clean)));
  });

  test("names and seeds are kept as written, in the order written", async () => {
    const scenario = await parseScenario(
      "swimmers: { 10: , 2: , zed: , __proto__: , 1.0: }\nseed: 007\nswims: 1,000,000",
    );
    expect([scenario.swimmers.map(({ name }) => name), scenario.seed, scenario.swims]).toEqual([
      ["10", "2", "zed", "__proto__", "1.0"],
      "007",
      1e6,
    ]);
    expect((await parseScenario(plus("seed: 12345678901234567890"))).seed).toBe("12345678901234567890");
  });

  test("a normal distribution is rounded to its step, and right to 1e-12", async () => {
    const [{ swimmer: drawn }] = await swimCases(
      swimmer("con: { normal: { mean: 10.5, sd: 1 }, min: 11, max: 14 }"),
    );
    // The standard normal's chance of lying below 0, 1, 2, 3 and 4.
    const below = [0.5, 0.8413447460685429, 0.9772498680518208, 0.9986501019683699, 0.9999683287581669];
    expect(drawn.con.chances).toEqual(
      [1, 2, 3, 4].map((z) => expect.closeTo((below[z] - below[z - 1]) / (below[4] - below[0]), 12)),
    );
  });
});

describe("is refused, with its cause", () => {
  const many = (count, item) => `[${Array.from({ length: count }, (_, index) => item(index)).join(", ")}]`;
  test.each([
    [plus("distances: [1,760 yd]"), /2:13: the comma in `1,760 yd`.*`1760 yd`/],
    [plus("distances: [0,5 km]"), /comma.*`0.5 km`.*`0 km, 5 km`/],
    [plus("distances: 50,100 yd"), /`50100 yd`.*`50 yd, 100 yd`/],
    [plus("distances: 1.500 m"), /`1.5 m` or `1500 m`/],
    [plus("distances: 3,125 km"), /`3.125 km` or `3125 km`/],
    [plus("distances: 100/200 yd"), /pair of figures/],
    [plus("distances: 10³ yd"), /not a distance/],
    ...["[8,5, 9,5]", "[8,5,9,5]", "[8,5]", "8,5", "[1..9 step 8,5]"].map((values) => [
      plus(`sweep:\n  rules.sprintAtStr14: ${values}`),
      /8\.5` for one value, or .*8, 5` in a list/,
    ]),
    [plus("sweep: { rules.failuresAllowed: [1,000] }"), /`1000` for one/],
    ...["con: +3", "con: 14/14", "move: 120/40", "wis: 12/2"].map((field) => [
      swimmer(field),
      /the score .* is wanted/,
    ]),
    [swimmer("con: +1d4"), /not dice/],
    [swimmer("trained: 50/50"), /pair of figures/],
    [houseRule("1e-style", "longSwimSpeed: +10%"), /modifier/],
    [plus("plan: [{ pace: fast, for: 1d4 min }, steady]"), /holds dice/],
    [plus("sea: { changes: { after: 2d6h } }"), /holds dice/],
    [houseRule("hex-endurance", "nightsRest: 1d4+4 h"), /holds dice/],
    [plus("rescueAfter: { weights: { 1d4 min: 1 } }"), /holds dice/],
    [plus("rescueAfter: 2 d 6 min"), /`2d6 min` or `2 day 6 min`/],
    [plus("rescueAfter: 2d6"), /needs one unit/],
    [plus("rescueAfter: 2d6 rounds"), /a round is not a unit/],
    [plus("rescueAfter: 1d4-2 min"), /can give -60 s/],
    [plus("rescueAfter: 5 min, 10 min"), /write one duration/],
    [plus(`distances: ${many(499, () => "1..9000 yd step 1")}`), /4,491,000 distances/],
    [plus(`sweep: { rescueAfter: ${many(499, () => "1..9000 s step 1")} }`), /4,491,000 values/],
    [plus("sea: {current: 0,5 kn}"), /comma/],
    [plus("sea: { wind: { weights: {calm:40} } }"), /missing a space.*`calm: 40`/],
    ["swimmers:\n  a:\n    con:12", /missing a space/],
    ["swimmers:\n\ta:", /tab/],
    [plus("distance: 1 mi"), /did you mean `distances`/],
    [swimmer("constitution: 9"), /did you mean `con`/],
    [plus("sea: { wind: chopy }"), /did you mean `choppy`/],
    [plus("sweep: { con: 3..4 }"), /did you mean `swimmer.con`/],
    [plus("rulesets: [hex-endurence]"), /did you mean `hex-endurance`/],
    [plus("rulesets: [1e-style]\nsweep: { rules.nightsRest: [1 h] }"), /none of the rulesets/],
    [plus("rulesets: [1e-style, 1e-style]"), /duplicate ruleset/],
    [swimmer("con: 9, con: 10"), /duplicate key `con`/],
    [swimmer("con: 9, Con: 10"), /duplicate key `Con`/],
    [houseRule("1e-style", "check.modifier: 1, check: { modifier: 2 }"), /duplicate key/],
    [houseRule("1e-style", "constructor: 1"), /unknown 1e-style setting/],
    ["swimmers: { con: 12 }", /needs a name/],
    [plus("sweep: { swimmer.con: 18..3 }"), /runs backwards/],
    [swimmer("con: .nan"), /not a whole number/],
    [swimmer("con: 3d10"), /can give 26.*\{ dice: 3d10, min: 1, max: 25 \}/],
    [swimmer("con: { normal: { mean: 11, sd: 2 } }"), /bound it/],
    [swimmer("con: { weights: { 10: 0, 12: 0 } }"), /all zero/],
    [swimmer("move: 61"), /1 to 60/],
    [swimmer("trained: 60"), /60%/],
    [plus("sea: { current: { uniform: [-1 kn, 1 kn] } }"), /`step` is missing/],
    [plus("sea: { current: { uniform: [-1 kn, 1 kn], step: 0 } }"), /out of range/],
    [plus("sea: { current: { uniform: [0, 1 kn], step: 0.3 kn } }"), /does not land/],
    [plus("sea: { current: { uniform: [0, 1 kn], step: 0.0001 kn } }"), /1,000 different values/],
    [plus("sea: { current: 2 }"), /needs a unit/],
    [plus("rescueAfter: 10 rounds"), /a round is not a unit.*fivefold/],
    [plus("rescueAfter: 31 days"), /30 days/],
    [plus("rescueAfter: 100 m"), /not a duration/],
    [houseRule("1e-style", "paces.fast.period: 0"), /more than 0/],
    [houseRule("hex-endurance", "roundsPerPass: 0"), /more than 0/],
    [houseRule("hex-endurance", "check.dice: 101d6"), /100 dice/],
    [houseRule("x", ""), /cycle/],
    [plus("sea: { changes: [{ after: 2 h }, { after: 1 h }] }"), /out of order/],
    [plus("plan: [{ rest: 1 h }, steady]"), /first and last/],
    [plus("plan: [{ pace: fast, for: 1 h }, { rest: 1 h }, { rest: 1 h }, steady]"), /two rests/],
    [plus("plan: [fast, steady]"), /never ends/],
    [plus("plan: [{ pace: fast, to: 1 mi }]"), /last leg/],
    [plus("swims: 1.000"), /fraction or thousands/],
    [plus("swims: 2e11"), /out of range/],
    [plus(`distances: ${many(101, (index) => `${index} yd`)}`), /limit of 100/],
    [plus(`plan: ${many(101, () => "{ pace: fast, for: 1 h }")}`), /limit of 100/],
    [plus(`sea: { changes: ${many(101, () => "{ after: 1 h }")} }`), /limit of 100/],
    [
      plus("sweep: { swimmer.con: 1..25, swimmer.str: 1..25, swimmer.wis: 1..25 }"),
      /31,250 cases.*limit of 10,000/,
    ],
    [plus("name: !!js/function 'function () {}'"), /not valid YAML/],
    [plus("name: &a [*a]"), /no anchor/],
    [
      `a0: &a0 [x, x]\n${Array.from({ length: 40 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`).join("\n")}`,
      /repeats too much/,
    ],
    [`name: ${"[".repeat(20_000)}`, /YAML|nests/],
    ["", /empty/],
    ["```yaml\nswimmers: { a: }\n```", /backticks/],
  ])("%#", async (source, message) => expect(await refusal(source)).toMatch(message));

  test("every fault at once", async () => {
    const message = await refusal(
      "rulesets: [nope]\nswimmers:\n  a: { con: 99, str: x }\nsweep: { rules.nope: 1 }\nunits: cubits",
    );
    expect(message.match(/^scenario:\d+:\d+/gm)).toEqual([
      "scenario:1:12",
      "scenario:3:13",
      "scenario:3:22",
      "scenario:4:10",
      "scenario:5:8",
    ]);
  });

  test.each([
    [{ "s.yaml": `${plus("")}# ${"x".repeat(1_000_000)}` }, /limit of 1 MB/],
    [{ "s.yaml": Buffer.from(`\ufeff${plus("")}`, "utf16le") }, /not UTF-8/],
    [
      { "s.yaml": plus("rulesets: [a.yaml]"), "a.yaml": "extends: sub/b.yaml", "sub/b.yaml": "extends: ../a.yaml" },
      /b\.yaml:1:10: .*cycle/,
    ],
    [{ "s.yaml": plus("rulesets: [evil.js]"), "evil.js": "process.exit(9)" }, /unknown ruleset/],
    [{ "s.yaml": houseRule("hex-endurance", "speedTable: .env"), ".env": "SECRET=1" }, /not a table/],
  ])("in files %#", async (files, message) => {
    await expect(loadScenario(workspace(files).path("s.yaml"))).rejects.toThrow(message);
  });
});

describe("a replacement table", () => {
  const CLEAN = "str,sprint,sustained,exhausted\n3-5,4,2.5,1\n6-18,8.5,5,2.25\n";
  async function tableFrom(text) {
    const { path } = workspace({
      "s.yaml": plus("rulesets: [rules/mine.yaml]"),
      "rules/mine.yaml": "extends: hex-endurance\nset: { speedTable: t.csv }",
      "rules/t.csv": text,
    });
    return casesOf(await loadScenario(path("s.yaml")))[0].swimCase.settings.speedTable;
  }

  test.each([
    "\ufeffStrength;SPRINT;Sustained;Exhausted\r\n3-5;4;2,5;1\r\n\r\n;;;\r\n6-18;8,5;5;2,25\r\n",
    'Speed, in hexes\n\n,Exhausted,Sprinting (hexes),Sustained,Str,Notes\n,2¼,8½,5,6–18,"the rest, all"\n,1,4,2 1/2,3 - 5\n',
    "str\tsprint\tsustained\texhausted\r3-5\t4\t2.5\t1\r6-18\t8.5\t5\t2.25",
  ])("saved by a spreadsheet reads as the clean one: %j", async (text) => {
    expect(await tableFrom(text)).toEqual(await tableFrom(CLEAN));
  });

  test.each([
    [CLEAN.replace("6-18", "7-18"), /t\.csv:3:1: .*gap.*Strength 6/],
    [CLEAN.replace("6-18", "5-18"), /overlap/],
    [CLEAN.replace("3-5", "05-Mar"), /t\.csv:2:1: .*date/],
    [CLEAN.replace("3-5", "3/5/2027"), /date/],
    [CLEAN.replace("6-18", "6-17"), /no row for Strength 18/],
    [CLEAN.replace("2.5", "2,5"), /decimal comma/],
    [CLEAN.replace("2.5", ""), /t\.csv:2:3: a value is missing/],
    [CLEAN.replace("2.5", '"2.5'), /t\.csv:2: a quotation mark/],
    [`${CLEAN.replace("2.5", '"2.5')}\n\n`.replaceAll("\n", "\r\n"), /t\.csv:2: a quotation mark/],
    [CLEAN.replace("2.5", '"2.5').replace("8.5", '"8.5"'), /t\.csv:2: a quotation mark/],
    ["str\tsprint\tsustained\texhausted\n1-25\t6\t3,125\t2", /t\.csv:2:3: .*`3.125` or `3125`/],
    ["str;sprint;sustained;exhausted\n1-25;1.200;3;2", /`1.2` or `1200`/],
    [CLEAN.replace("sprint", "Sprint (ft per round)"), /t\.csv:1:2: `ft` is not converted/],
    [`\`\`\`csv\n${CLEAN}\`\`\``, /backticks/],
    [CLEAN.replace("exhausted", "tired"), /no column `exhausted`/],
    ["1,2,3,4", /no header row/],
  ])("is refused: %#", (text, message) => expect(tableFrom(text)).rejects.toThrow(message));

  test.each([
    ["str;sprint;sustained;exhausted\n1-25;6;3,125;2", 3.125],
    ["str;sprint;sustained;exhausted\n1-25;6;3.125;2", 3.125],
    ['str,sprint,sustained,exhausted\n1-25,"6,5","3,125",2', 3.125],
    ["str;sprint;sustained;exhausted\n1-25;1.234,5;3.125;2", 3125],
    ["str;sprint;sustained;exhausted\n1-25;6;1\u00a0234,5;2", 1234.5],
    ['str,sprint,sustained,exhausted\n1-25,6.5,"3,125",2', 3125],
  ])("settles three places by the rest of the sheet: %j", async (text, sustained) => {
    expect((await tableFrom(text))[12].sustained).toBe(sustained);
  });

  test("is what the swimmer plays by", async () => {
    const speedTable = [{ str: "1-25", sprint: 9, sustained: 6, exhausted: -1 }];
    const { cases } = await exactly({
      rulesets: { name: "x", extends: "hex-endurance", set: { speedTable } },
      swimmers: { a: { con: 12 } },
    });
    expect([cases[0].range.p1, cases[0].range.max]).toEqual([340, 340]);
  });
});

describe("the JSON Schema", () => {
  const shipped = readdirSync(`${ROOT}scenarios`).filter((name) => name.endsWith(".yaml"));
  const files = [
    ...shipped.map((name) => `${ROOT}scenarios/${name}`),
    ...["corners", "house-rules", "overboard", "turning-tide"].map((name) => reference(name)),
  ];

  test("accepts every shipped scenario", () => {
    for (const file of files) expect(validate(parse(readFileSync(file, "utf8"))), file).toBe(true);
  });

  test.each([
    swimmer("encumberance: light"),
    swimmer("con: 26"),
    plus("plan: crawl"),
    plus("distances: [100]"),
    houseRule("1e-style", "yardsPerMov: 3"),
    "name: x",
    swimmer("Conn: 9"),
    swimmer("Con: 26"),
    swimmer("trained: Yess"),
    plus("sea: { Wind: Clam }\n"),
    plus("units: cubits"),
    plus("rulesets: [{ name: x }]"),
  ])("refuses %j", (source) => expect(validate(parse(source))).toBe(false));

  test("is where the starter says it is, whatever the folders are called", () => {
    const { folder, path, read } = workspace();
    const home = "my tools #1";
    cpSync(`${ROOT}dist`, path(`${home}/dist`), { recursive: true });
    for (const name of ["node_modules", "scenarios", "package.json"])
      symlinkSync(ROOT + name, path(`${home}/${name}`));
    spawnSync(process.execPath, [`${home}/dist/cli.js`, "init", "deep/down.yaml"], { cwd: folder });
    const address = new URL(
      /\$schema=(\S*)/.exec(read("deep/down.yaml"))[1],
      pathToFileURL(path("deep/down.yaml")),
    );
    expect(JSON.parse(readFileSync(address, "utf8")).title).toBe("swimlab scenario");
  });
});

describe("names stay text", () => {
  const NAMES = ["=1+1", "a|b", "<b>", "__proto__", "@x", "-2+3", "[b]", 'say "hi", all'];
  const files = {
    "s.yaml": `swimmers: { ${NAMES.map((name) => `'${name}': { str: 9, con: 9 }`).join(", ")} }\ndistances: 90 yd\nsweep: { sea.current: -0.5 kn }`,
  };

  test("in CSV, where quantities stay usable", () => {
    const { swimlab, csv } = workspace(files);
    swimlab("run", "s.yaml", "--exact", "--ruleset", "1e-style", "--out", ".");
    expect(csv("survival.csv").map((row) => row.swimmer)).toEqual([
      "'=1+1",
      "a|b",
      "<b>",
      "__proto__",
      "'@x",
      "'-2+3",
      "[b]",
      'say "hi", all',
    ]);
    expect(csv("survival.csv")[0]["sea.current"]).toBe("-0.5 kn");
  });

  test.each([
    ["md", ["| a\\|b |", "| &lt;b&gt; |", "| \\_\\_proto\\_\\_ |", "| \\[b\\] |"]],
    ["html", [">&lt;b&gt;</th>", ">say &quot;hi&quot;, all</th>"]],
    ["bbcode", ["[td]［b］[/td]"]],
  ])("in %s", (format, parts) => {
    const { stdout } = workspace(files).swimlab("table", "s.yaml", "--rows", "swimmer", "--format", format);
    for (const part of parts) expect(stdout).toContain(part);
  });

  test("on a terminal", () => {
    const { stdout } = workspace({ "s.yaml": 'swimmers: { "a\\e[2Jb": { con: 9 } }' }).swimlab(
      "run",
      "s.yaml",
      "--exact",
    );
    expect(stdout).toContain("a [2Jb");
  });
});
