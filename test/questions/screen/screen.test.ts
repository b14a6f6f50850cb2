import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { jsonSchema, loadScenario, parseScenario } from "../../../src/node/files/load.js";
import { screen } from "../../../src/questions/screen/index.js";
import { sheetMarkdown, sheetOf } from "../../../src/questions/screen/report.js";
import { table } from "../../../src/questions/table/index.js";
import { answerTo, exactly, lab, workspace } from "../../helpers.js";

const HEAD = `rulesets: [hex-endurance, { name: kind, extends: hex-endurance, set: { failuresAllowed: 1 } }]
swimmers: { Éowyn: { str: 12, con: 12, wis: 10 }, "<b>|": { str: 12, con: 9, wis: 10 } }
distances: [400 yd, 500 yd]
`;
const yaml = (...entries) => `${HEAD}screen:\n${entries.map((entry) => `  - ${entry}\n`).join("")}`;
const screenFor = async (source, flags) => answerTo(screen, await parseScenario(source, flags));

const accepts = new Ajv({ allowUnionTypes: true }).compile(await jsonSchema());

describe("an entry", () => {
  test.each([
    `{ rows: con=9..11, cols: "wind=0,3", ruleset: kind, swimmer: Éowyn, distance: 450 yd, set: str=14 }`,
    `{ rows: { con: 9..11 }, cols: { sea.wind: [0, 3] }, ruleset: [kind], swimmer: [Éowyn], distance: [450 yd], set: [str=14] }`,
    `{ Rows: { swimmer: { con: [9, 10..11] } }, cols: { wind: "0, 3" }, ruleset: kind, swimmer: Éowyn, distance: 450 yd, set: { swimmer: { str: 14 } }, format: md }`,
  ])("%s gives what table does", async (entry) => {
    const flags = { ruleset: ["kind"], swimmer: ["Éowyn"], distance: ["450 yd"], set: ["str=14"] };
    const alone = await answerTo(table, await parseScenario(HEAD, flags), { rows: "con=9..11", cols: "wind=0,3" });
    const { tables } = await screenFor(yaml("{ rows: con=3, set: fins=yes }", entry));
    expect(tables[1]).toEqual({ ...alone, title: "Survival by Con and wind", bands: false });
    expect(accepts(parse(yaml(entry)))).toBe(true);
  });

  test.each([
    "{ title: Seas }",
    "{ rows: swimmer, show: d6 }",
    "{ rows: [swimmer] }",
    "{ rows: swimmer, colums: x }",
  ])("%s is outside the schema", (entry) => expect(accepts(parse(yaml(entry)))).toBe(false));

  test("may differ from what flags gave the sheet", async () => {
    const source = yaml("{ rows: wind=0..1, cols: distance=50 yd, set: con=5 }", "{ rows: swimmer }");
    const { tables } = await screenFor(source, { set: ["wind=3", "con=7"], distance: ["1 mi"] });
    expect(tables.map(({ held, distances }) => [held.shared.join(), distances])).toEqual([
      ["Str 12,Con 5,Wis 10,plan steady", ["50 yd"]],
      ["Str 12,Con 7,Wis 10,plan steady,wind 3", ["1 mi"]],
    ]);
  });

  test("finds a file beside the scenario", async () => {
    const { path } = workspace({
      "a/s.yaml": yaml("{ rows: swimmer, ruleset: bold.yaml }"),
      "a/bold.yaml": "{ extends: hex-endurance, set: { check.modifier: 2 } }",
    });
    const { tables } = await answerTo(screen, await loadScenario(path("a/s.yaml")));
    expect(tables[0].pivots[0].cols).toEqual(["bold"]);
  });
});

describe("faults", () => {
  test.each([
    ["{ title: Seas }", /^scenario:5:5: `rows` is missing/],
    ["{ rows: swimmer, show: d2O }", /^scenario:5:28: .*did you mean `d20`/],
    ["{ rows: wind=0,3,5 }", /^scenario:5:13: .*put quotes round/],
    ["{ rows: conn=3..5 }", /^scenario:5:13: .*did you mean `swimmer.con`/],
    ["rows:\n      wind:\n        - 3\n        - 99", /^scenario:8:11: `99` is out of range[^\n]*$/],
    ["{ rows: { con: 3, str: 4 } }", /^scenario:5:23: give one key/],
    ["{ rows: swimmer, swimmer: [Éowyn, Bob] }", /^scenario:5:39: unknown swimmer `Bob`/],
    ["{ rows: con=3..5, set: con=3 }", /^scenario:5:13: `set` gives `swimmer.con` too/],
    ["{ rows: distance, show: p50 }", /^scenario:5:5: p50 is a distance itself/],
    ["{ rows: check.modifier=-999..999, cols: con=3..18 }", /^scenario:5:5: .*past the limit/],
  ])("in %s have their place", (entry, message) => expect(screenFor(yaml(entry))).rejects.toThrow(message));

  test("come all at once, in order, and before any work", async () => {
    const scenario = await parseScenario(yaml("{ rows: swimmer }", "{ rows: x, set: str=99 }", "{ rows: y }"));
    const error = await answerTo(screen, scenario, {}, { method: "exact" }).catch((thrown) => thrown);
    expect(error.faults.map(({ line, column }) => `${line}:${column}`)).toEqual(["6:13", "6:21", "7:13"]);
  });

  test("in what a table names stop no other command", async () => {
    const [withScreen, without] = [yaml("{ rows: x, swimmer: Bob }"), HEAD];
    expect(await exactly(withScreen)).toEqual(await exactly(without));
  });

  test("a scenario with no tables is shown how to list one", () =>
    expect(screenFor(HEAD)).rejects.toThrow(/list them under `screen`/));
});

test("progress only moves forward, across all the tables", async () => {
  const scenario = await parseScenario(yaml("{ rows: con=9..11 }", "{ rows: swimmer, show: p50 }"));
  const seen = [];
  await answerTo(screen, scenario, {}, { ...lab(scenario), onProgress: (done) => seen.push(done) });
  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  expect([seen[0] < 0.5, seen.at(-1)]).toEqual([true, expect.closeTo(1)]);
});

test("a notice names its table", async () => {
  const { notices } = await screenFor(
    yaml("{ rows: swimmer }", "{ title: Fins, rows: swimmer, ruleset: 1e-style, set: fins=yes }"),
  );
  expect(notices).toEqual(['In "Fins": 1e-style ignores `fins`.']);
});

describe("the sheet", () => {
  test("says once what holds throughout, and by a table what is its own", async () => {
    const { names, sections, footnote } = sheetOf(
      await screenFor(
        yaml(
          "{ rows: con=9, cols: distance, ruleset: kind, show: d20 }",
          "{ rows: swimmer, ruleset: kind, cols: distance, set: { wind: 3, failuresAllowed: 0 } }",
        ),
      ),
    );
    expect(names).toEqual(["kind"]);
    expect(sections.map(({ given, lead }) => [given, lead])).toEqual([
      [[], "Roll this or under on a d20 to reach the shore."],
      [["wind 3"], "The chance to reach the shore. Here kind has failures allowed 0."],
    ]);
    expect(footnote).toMatch(
      /otherwise: Str 12, Wis 10, plan steady, wind calm, each swimmer's own Con\. House rule: kind is hex-endurance, with failures allowed 1\..*reconstructed.*assumed for \d+ settings/,
    );
    expect(footnote.length).toBeLessThan(500);
  });

  test("marks what is assumed under a ruleset with no caveat, and says when it is sampled", async () => {
    const scenario = await parseScenario(yaml("{ rows: swimmer, ruleset: 1e-style }"), { swims: 100 });
    const { footnote } = sheetOf(await answerTo(screen, scenario, {}, lab(scenario, "sampled")));
    expect(footnote).toMatch(/Sampled: 100 swims.*[Aa]ssumed/);
  });

  test("keeps users' text as text in Markdown", async () => {
    const text = sheetMarkdown(sheetOf(await screenFor(yaml('{ title: "*Deep* <i>", rows: swimmer }'))));
    expect(text).toContain("\n## \\*Deep\\* &lt;i&gt;\n");
    expect(text).toContain("\n| &lt;b&gt;\\| |");
  });

  test("is written as two files, and again from a run's record", () => {
    const { swimlab, read } = workspace({
      "s.yaml": yaml("{ title: Shores, rows: { con: [9, 12] }, bands: yes }"),
    });
    expect(swimlab("screen", "s.yaml").status).toBe(0);
    expect(read("reports/s/screen.html")).toMatch(/^<!doctype html>.*utf-8.*@page.*<h2>Shores<.*Éowyn.*&lt;b&gt;/s);
    swimlab("run", "s.yaml", "--exact");
    swimlab("screen", "reports/s/run.json", "--out", "again");
    const upToAssumptions = (file) => read(file).split("the rest are assumed")[0];
    expect(upToAssumptions("again/screen.md")).toBe(upToAssumptions("reports/s/screen.md"));
  });
});
