import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { jsonSchema, loadScenario, parseScenario } from "../../src/node/files/load.js";
import { tune } from "../../src/questions/tune/index.js";
import { casesOf } from "../../src/scenario/cases.js";
import { answerTo, exactly, refusal, swimCases, workspace } from "../helpers.js";

const DASH = [{ pace: "sprint", for: 120 }, { pace: "steady" }];
const HEAD = `
rulesets: hex-endurance
distances: 300 yd
plans:
  dash: [{ pace: sprint, for: 2 min }, { pace: steady }]
`;
const ONE = `${HEAD}swimmers: { a: { str: 9, con: 10, wis: 13 } }\n`;

describe("a plan's name", () => {
  test.each([
    ["as the plan", `${ONE}plan: dash`],
    ["in another case", `${ONE}plan: DASH`],
    ["as a leg's pace", `${ONE}plan: [{ pace: dash }]`],
    ["as a swimmer's own", `${HEAD}swimmers: { a: { plan: dash } }`],
    ["in a sweep", `${ONE}sweep: { plan: [dash] }`],
    ["in a sweep of the swimmers' own", `${ONE}sweep: { swimmer.plan: dash }`],
    ["as another plan", `${HEAD}  rush: dash\nswimmers: { a: }\nplan: rush`],
  ])("stands for its legs %s", async (_, source) => {
    expect((await swimCases(source)).map(({ plan }) => plan)).toEqual([DASH]);
  });

  test("goes in --set, and ends a plan that is named before it", async () => {
    const source = ONE.replace("plans:", "plans:\n  late: [{ pace: tread, for: 1 min }, dash]");
    const [{ swimCase }] = casesOf(await parseScenario(source, { set: ["plan=late"] }));
    expect(swimCase.plan).toEqual([{ pace: "tread", for: 60 }, ...DASH]);
  });

  test("labels its case, which has the figures of the legs written out", async () => {
    const { cases } = await exactly(
      `${ONE}sweep: { plan: [steady, dash, [{ pace: sprint, for: 2 min }, steady]] }`,
    );
    expect(cases.slice(0, 2).map(({ sweep }) => sweep.plan)).toEqual(["steady", "dash"]);
    expect(cases[1].range).toEqual(cases[2].range);
    expect(cases[1].range).not.toEqual(cases[0].range);
  });

  test("is among the choices that tune tries", async () => {
    const scenario = await parseScenario(ONE);
    const best = await answerTo(tune, scenario, { vary: ["plan"], target: "survival=max" });
    expect(best.values).toEqual(["steady", "fast", "sprint", "burst", "tread", "dash"]);
    expect(best.tuned[0].ties).toContain(5);
    expect(best.tuned[0].ties).not.toContain(0);
  });

  test("survives run.json, selects rows, and keeps its case in a baseline when its legs change", async () => {
    const text = `${ONE}sweep: { plan: [steady, dash] }\nexpect: [{ where: { plan: dash }, survival: { min: 1% } }]`;
    const { swimlab, path, write } = workspace({ "s.yaml": text });
    swimlab("run", "s.yaml", "--exact", "--out", "out");
    const again = casesOf(await loadScenario(path("out/run.json")))[1];
    expect([again.cell[0].label, again.swimCase.plan]).toEqual(["dash", DASH]);

    expect(swimlab("check", "--update", "s.yaml").status).toBe(0);
    write("s.yaml", text.replace("2 min", "12 s"));
    const { status, stdout } = swimlab("check", "s.yaml");
    expect([status, stdout]).toEqual([1, expect.stringMatching(/moved from the baseline.*plan dash/s)]);
    expect(stdout).not.toMatch(/vanished|plan steady/);
  });
});

test("the schema takes a name in place of a pace only where plans are named", async () => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(await jsonSchema());
  const uses = "plan: dash\nsweep: { plan: [steady, dash] }\n";
  const written = "rulesets: [{ name: x, extends: 1e-style, fields: { luck: 1 } }]\nswimmers: { a: { luck: 2 } }\n";
  const verdicts = [
    [`${HEAD}${uses}swimmers: { a: { plan: dash } }`, true],
    [`${HEAD}${uses}swimmers: party.CSV`, true],
    [`${uses}${written}plans: { dash: sprint }`, true],
    [`${uses}${written}`, false],
    [`${uses}swimmers: { a: }`, false],
    [`${HEAD}${uses}swimmers: { a: { luck: 2 } }`, false],
    [`${HEAD}  odd: [{ speed: 3 }]\nswimmers: { a: }`, false],
  ];
  expect(verdicts.map(([source]) => [source, validate(parse(source))])).toEqual(verdicts);
});

test.each([
  [`${HEAD}  Steady: sprint\nswimmers: { a: }`, "scenario:6:3: `Steady` is a pace already"],
  [`${HEAD}  Dash: sprint\nswimmers: { a: }`, "scenario:6:3: duplicate key `Dash`"],
  [`${HEAD}  a: b\n  b: a\nswimmers: { a: }`, "`a` would be a leg of itself"],
  [`${HEAD}  idle:\nswimmers: { a: }\nplan: idle`, "a plan needs a pace"],
  [`${ONE}plan: dashh`, "did you mean `dash`?"],
  [`${ONE}plan: [dash, tread]`, "can only come last"],
  [`${ONE}plan: [{ pace: dash, for: 1 min }, tread]`, "`dash` is a whole plan"],
])("refuses, with one fault: %s", async (source, message) => {
  expect((await refusal(source)).split("\n")).toEqual([expect.stringContaining(message)]);
});
