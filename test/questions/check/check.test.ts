import { existsSync, rmSync, symlinkSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { DOMParser } from "linkedom";
import { describe, expect, test } from "vitest";
import { parseScenario } from "../../../src/node/files/load.js";
import { prepareCheck } from "../../../src/questions/check/answer.js";
import { readBaseline, writeBaseline } from "../../../src/questions/check/baseline-file.js";
import { lab, ROOT, workspace } from "../../helpers.js";

const scenario = ({ con = 12, more = "", swimmers = "" } = {}) =>
  `rulesets: [hex-endurance]\nswimmers: { ann: { str: 12, con: ${con} }${swimmers} }\ndistances: [500 yd]\n${more}`;

function recorded(options) {
  const space = workspace({ "s.yaml": scenario(options) });
  expect(space.swimlab("check", "s.yaml", "--update").status).toBe(0);
  return space;
}

describe("a baseline", () => {
  test("is stable, and passes under any seed and worker count", () => {
    const { swimlab, read } = recorded();
    const first = read("s.baseline.csv");
    expect(first).toMatch(
      /^baseline_format,ruleset,swimmer,distance_yd,figure,value,swims,sd\r\n1,hex-endurance,ann,500,survival,0.6,,\r\n/,
    );
    expect(swimlab("check", "s.yaml", "--seed", "other", "--workers", "1", "--tolerance", "0").status).toBe(0);
    swimlab("check", ".", "--update", "--seed", "other");
    expect(read("s.baseline.csv")).toBe(first);
  });

  test("fails on drift, worst first, and names the command that accepts it", () => {
    const { swimlab, write } = recorded();
    write("s.yaml", scenario({ con: 13 }));
    const { status, stdout } = swimlab("check", "s.yaml");
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /mean range +564\.4 yd +635\.4 yd +\+71 yd\n.*survival at 500 yd +60\.0% +65\.0% +\+5\.0 points/,
    );
    const [, ...accept] = /swimlab check --update.*/.exec(stdout)[0].split(" ");
    expect([swimlab(...accept).status, swimlab("check", "s.yaml").status]).toEqual([0, 0]);
  });

  test("allows what the scenario's tolerance or the flag does, and no more", () => {
    const { swimlab, write } = recorded();
    write("s.yaml", scenario({ con: 13, more: "tolerance: { shares: 5%, means: 20% }" }));
    expect(swimlab("check", "s.yaml").status).toBe(0);
    expect(swimlab("check", "s.yaml", "--tolerance", "{ shares: 4.9%, means: 20% }").status).toBe(1);
    expect(swimlab("check", "s.yaml", "--tolerance", "10%").status).toBe(1);
    expect(swimlab("check", "s.yaml", "--tolerance", "0.5").stderr).toContain("needs a unit");
  });

  test("reports a percentile that moved, but does not fail on it", () => {
    const { swimlab, write, read } = recorded();
    write("s.baseline.csv", read("s.baseline.csv").replace("p50_yd,517.5", "p50_yd,423.75"));
    expect(swimlab("check", "s.yaml")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/median range +423\.8 yd +517\.5 yd/),
    });
  });

  test.each([
    ["a case vanished", { swimmers: ", bob: { con: 9 }" }, {}, /vanished.*bob/s],
    ["a case is new", {}, { swimmers: ", bob: { con: 9 }" }, /not in the baseline.*bob/s],
    ["a sweep is new", {}, { more: "sweep: { sea.wind: [0] }" }, /not in the baseline.*sea\.wind 0/s],
  ])("fails when %s", (_, before, after, message) => {
    const { swimlab, write } = recorded(before);
    write("s.yaml", scenario(after));
    expect(swimlab("check", "s.yaml")).toMatchObject({ status: 1, stdout: expect.stringMatching(message) });
  });

  test("fails when a distance goes, when its rows go, and when its whole scenario goes", () => {
    const { swimlab, write, read, path } = recorded();
    write("s.yaml", scenario().replace("500 yd", "600 yd"));
    expect(swimlab("check", "s.yaml").stdout).toMatch(/vanished.*500 yd.*not in the baseline.*600 yd/s);
    write("s.baseline.csv", read("s.baseline.csv").split("\n")[0]);
    expect(swimlab("check", "s.yaml").status).toBe(1);
    rmSync(path("s.yaml"));
    expect(swimlab("check", ".")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("its scenario is gone"),
    });
  });

  test("outlives a change of units, a filter, and a spreadsheet", () => {
    const { swimlab, write, read } = recorded({ swimmers: ", =bob: { con: 9 }" });
    write("s.yaml", scenario({ swimmers: ", =bob: { con: 9 }", more: "units: km" }));
    write(
      "s.baseline.csv",
      `\ufeffBalance;;\n\n${read("s.baseline.csv").replaceAll(",", ";").replaceAll(".", ",")}`,
    );
    expect(swimlab("check", "s.yaml", "--tolerance", "0").status).toBe(0);
    expect(swimlab("check", "s.yaml", "--swimmer", "ann").status).toBe(0);
    expect(swimlab("check", "s.yaml", "--swimmer", "ann", "--update").status).toBe(2);
  });

  test("in a newer format is refused, and never overwritten", () => {
    const { swimlab, write, read } = recorded();
    const newer = read("s.baseline.csv").replace(/^1,/gm, "2,");
    write("s.baseline.csv", newer);
    expect([
      swimlab("check", "s.yaml").status,
      swimlab("check", "s.yaml", "--update").status,
      read("s.baseline.csv"),
    ]).toEqual([2, 2, newer]);
  });
});

describe("expectations", () => {
  const check = (expectation, ...flags) =>
    workspace({
      "s.yaml": scenario({ more: `sweep: { sea.wind: [calm, storm] }\nexpect:\n  - ${expectation}` }),
    }).swimlab("check", "s.yaml", ...flags);

  test.each([
    ["{ where: { sea.wind: 0 }, survival: { min: 60%, max: 60% } }", 0],
    ["{ survival: { min: 60% } }", 1],
    ["{ distance: 1500 ft, swimmer: Ann, drowned: { min: 40% } }", 0],
    ["{ stranded: { min: 1% } }", 1],
    ["{ where: { sea: { wind: calm } }, p50: { min: 517.5 yd }, mean: { max: 565 yd } }", 0],
    ["{ p50: { max: 517 yd } }", 1],
    ["{ mean: { max: 564 yd } }", 1],
    ["{ ruleset: 1e-style, survival: { min: 0 } }", 2],
    ["{ swimmer: bob, survival: { min: 0 } }", 2],
    ["{ distance: 501 yd, survival: { min: 0 } }", 2],
    ["{ where: { sea.wind: 3 }, survival: { min: 0 } }", 2],
    ["{ where: { plan: fast }, survival: { min: 0 } }", 2],
    ["{ swimmer: ann }", 2],
  ])("%s exits %i", (expectation, status) => expect(check(expectation).status).toBe(status));

  test("a bound inside the noise is too close to call, and the swims that it asks for settle it", () => {
    const close = "{ where: { sea.wind: 0 }, survival: { min: 58% } }";
    const { status, stdout } = check(close, "--swims", "2000");
    expect([status, stdout]).toEqual([1, expect.stringContaining("too close to call")]);
    expect(check(close, "--swims", /--swims ([\d,]+)/.exec(stdout)[1]).status).toBe(0);
  });

  test.each([
    ["p50: { min: 517.5 yd, max: 517.5 yd }", 0, /passed/],
    ["p50: { min: 518 yd }", 1, /broken/],
    ["mean: { min: 564.4 yd }", 1, /too close/],
  ])("sampled, %s exits %i", (bound, status, message) => {
    expect(check(`{ where: { sea.wind: 0 }, ${bound} }`, "--swims", "100000")).toMatchObject({
      status,
      stdout: expect.stringMatching(message),
    });
  });
});

describe("advice works when followed", () => {
  test.each(["survival: { min: 60% }", "stranded: { max: 0% }", "mean: { min: 564.37 yd }"])(
    "no sample settles %s, and --exact does",
    (bound) => {
      const { swimlab } = workspace({ "s.yaml": scenario({ more: `expect: [{ ${bound} }]` }) });
      expect(swimlab("check", "s.yaml", "--swims", "500").stdout).toContain("no sample can; use --exact");
      expect(swimlab("check", "s.yaml", "--swims", "500", "--exact").status).toBe(0);
    },
  );

  test.each([
    ["--distance", "600 yd"],
    ["--ruleset", "1e-style"],
  ])("--update is not offered for %s %s, which it cannot record", (...flag) => {
    const { status, stdout } = recorded().swimlab("check", "s.yaml", ...flag);
    expect([status, stdout.includes("Drop the flag"), stdout.includes("--update")]).toEqual([1, true, false]);
  });
});

describe("in a folder", () => {
  const json = (con) => JSON.stringify({ swimmers: { ann: { str: 12, con } }, distances: "500 yd" });

  test("JSON scenarios and linked folders are checked, and other JSON is not", () => {
    const { swimlab, write, path } = workspace({ "far/s.json": json(12), "all/package.json": '{ "name": "x" }' });
    symlinkSync(path("far"), path("all/far"));
    symlinkSync(path("all"), path("all/loop"));
    swimlab("run", "far/s.json", "--out", "all/report");
    expect([swimlab("check", "all", "--update").status, swimlab("check", "all").status]).toEqual([0, 0]);
    write("far/s.json", json(13));
    expect(["all", "far/s.baseline.csv"].map((named) => swimlab("check", named).status)).toEqual([1, 1]);
    write("far/s.json", json(12).slice(0, -1));
    expect(swimlab("check", "all").status).toBe(2);
  });

  test("a baseline fails once its scenario has become a house rule", () => {
    const { swimlab, write } = recorded();
    write("s.yaml", "extends: 1e-style");
    expect([".", "s.yaml"].map((named) => swimlab("check", named).status)).toEqual([1, 1]);
  });
});

describe("an exact check", () => {
  async function verdict(text, baseline) {
    const played = await parseScenario(text);
    const cases = baseline && [...readBaseline(baseline, "b.csv")];
    return prepareCheck({ whole: played, played, baseline: cases }, 1, !baseline)(lab(played));
  }
  const record = ({ sweepKeys, cases }) => [...writeBaseline(sweepKeys, cases)].join("");

  test.each([
    ["0.0125%", "0.1%", "", false],
    ["0.05%", "0%", "", false],
    ["0%", "0.0002%", "", false],
    ["0.05%", "0.09%", "", true],
    ["0%", "0.00005%", "", true],
    ["0.0125%", "0.1%", "tolerance: 0.2%", true],
  ])("of deaths going from %s to %s, %s", async (before, after, more, passed) => {
    const text = (share) =>
      `rulesets: 1e-style\nswimmers: { a: { str: 14, con: 14, encumbrance: { weights: { 0%: ${100 - Number.parseFloat(share)}, 100%: ${Number.parseFloat(share)} } } } }\ndistances: 10 yd\n${more}`;
    const found = await verdict(text(after), record(await verdict(text(before))));
    expect([found.passed, found.drifts.every(({ rare }) => rare)]).toEqual([passed, true]);
  });

  test.each([
    ["rules.factors.wind3", "0.50", "0.5", true],
    ["swimmer.trained", "10%", "10.00%", true],
    ["swimmer.fins", "true", "TRUE", true],
    ["sea.wind", "calm", "0", true],
    ["rescueAfter", "1 h", "60 min", true],
    ["swimmer.con", "d6", "1d6", true],
    ["swimmer.trained", "10%", "10.5%", false],
  ])("of %s, recorded as %s and now %s", async (key, before, after, same) => {
    const text = (value) => `swimmers: { a: { str: 12, con: 12, wis: 9 } }\nsweep: { ${key}: [${value}] }`;
    const { vanished, unrecorded } = await verdict(text(after), record(await verdict(text(before))));
    expect([vanished.length, unrecorded.length]).toEqual(same ? [0, 0] : [2, 2]);
  });

  test("takes a spreadsheet's decimal commas, in sweep values too", async () => {
    const text =
      "swimmers: { a: { str: 12, con: 12 } }\ndistances: 511.125 yd\nsweep: { rules.factors.wind3: [1.125] }";
    const saved = record(await verdict(text))
      .replaceAll(",", ";")
      .replace(/(\d)\.(\d)/g, "$1,$2");
    expect(await verdict(text, saved)).toMatchObject({ passed: true, compared: 14 });
  });

  test("reads back awkward names, in rows of any order, with every cell quoted", async () => {
    const text = String.raw`swimmers: { "3-4": { con: 9 }, "a;\"b\", c": { con: 9 }, Éowyn: { con: 9 } }`;
    const baseline = record(await verdict(text));
    const [header, ...rows] = parse(baseline);
    const saved = stringify([header, ...rows.reverse()], { quoted: true, delimiter: "\t" });
    for (const copy of [baseline, saved, baseline.replaceAll("'3-4", "3-4")])
      expect(await verdict(text, copy)).toMatchObject({ passed: true, compared: 42 });
  });

  test.each([
    ["1,x,a,,survival,2,,", "b.csv:3:6"],
    ["1,x,a,,survival,0,5,,,9", "no header above"],
    ['1,x,"a,,survival,1,,', "b.csv:3: a quotation mark"],
    ["1,x,a,,drowned,0.5,,", "another value"],
    ["1,x,a,,luck,1,,", "unknown figure"],
  ])("refuses the line %s", (line, message) => {
    const text = `baseline_format,ruleset,swimmer,distance_yd,figure,value,swims,sd\r\n1,x,a,,drowned,1,,\r\n${line}\r\n`;
    expect(() => [...readBaseline(text, "b.csv")]).toThrow(message);
  });
});

test("with nothing to check it exits 2, and a fault in one file stops every update", () => {
  const { swimlab, path } = workspace({
    "a/s.yaml": scenario(),
    "a/rule.yaml": "extends: 1e-style",
    "b/rule.yaml": "extends: 1e-style",
    "c/bad.yaml": "swimmers:",
  });
  expect(["a", "b", "nowhere"].map((folder) => swimlab("check", folder).status)).toEqual([2, 2, 2]);
  expect([swimlab("check", "a", "c", "--update").status, existsSync(path("a/s.baseline.csv"))]).toEqual([2, false]);
  expect([swimlab("check", "a", "--update").status, swimlab("check", "a").status]).toEqual([0, 0]);
});

test("Markdown and JUnit carry the failure, with names as text", () => {
  const swimmers = ', "<b>a|b</b>": { con: 9 }';
  const { swimlab, write } = recorded({ swimmers });
  write("s.yaml", scenario({ swimmers: swimmers.replace("9", "10") }));
  expect(swimlab("check", "s.yaml", "--format", "markdown").stdout).toContain(
    "| hex-endurance, &lt;b&gt;a\\|b&lt;/b&gt; | mean range |",
  );
  const xml = new DOMParser().parseFromString(swimlab("check", "s.yaml", "--format", "junit").stdout, "text/xml");
  expect(["tests", "failures", "errors"].map((name) => xml.querySelector("testsuite").getAttribute(name))).toEqual([
    "2",
    "1",
    "0",
  ]);
  expect(xml.querySelector("failure").textContent).toMatch(/mean range, old .*swimlab check --update s\.yaml/s);
  expect(xml.querySelector("b")).toBeNull();
});

describe("a sampled check", () => {
  const source =
    "swimmers: { a: { str: 12, con: 1d4+8, trained: 99.5% } }\ndistances: [400 yd, 900 yd, 3 mi, 30 mi]\nsweep: { sea.wind: [0, 4] }\ntolerance: 0";
  async function verdict(options, baseline, method = "sampled", text = source) {
    const played = await parseScenario(text, options);
    return prepareCheck({ whole: played, played, baseline }, 1, !baseline)(lab(played, method));
  }
  const stored = ({ sweepKeys, cases }) => [
    ...readBaseline([...writeBaseline(sweepKeys, cases)].join(""), "b.csv"),
  ];

  test.each([
    [30, "exact"],
    [30, "sampled"],
    [5000, "exact"],
    [5000, "sampled"],
  ])("of %i swims passes a %s baseline under 60 seeds, with no tolerance", async (swims, method) => {
    const baseline = stored(await verdict({ swims }, undefined, method));
    for (let seed = 0; seed < 60; seed++)
      expect((await verdict({ swims, seed }, baseline)).passed, `seed ${seed}`).toBe(true);
  });

  test.each([
    ["0.1%", "exact", 1000, 1000],
    ["0.02%", "exact", 300, 300],
    ["0.1%", "sampled", 200_000, 1000],
    ["0.1%", "sampled", 100, 20_000],
  ])("allows for the %s whom it may miss, against a baseline that is %s", async (rare, method, before, swims) => {
    const text = `rulesets: 1e-style\nswimmers: { a: { str: 12, con: 12, wis: 10, trained: ${rare} } }`;
    const baseline = stored(await verdict({ swims: before }, undefined, method, text));
    for (let seed = 0; seed < 20; seed++)
      expect((await verdict({ swims, seed }, baseline, "sampled", text)).passed, `seed ${seed}`).toBe(true);
  });

  test.each(["exact", "sampled"])(
    "still catches a mean that has moved from a baseline that is %s",
    async (method) => {
      const text = "rulesets: hex-endurance\nswimmers: { a: { str: 12, con: 12 } }";
      const baseline = stored(await verdict({ swims: 50_000 }, undefined, method, text));
      const { drifts } = await verdict({ swims: 50_000, set: ["swimmer.con=10"] }, baseline, "sampled", text);
      expect(drifts.map(({ figure }) => figure)).toContainEqual({ of: "range", name: "mean" });
    },
  );

  test("still catches a change of one on the die", async () => {
    const baseline = stored(await verdict({ swims: 50_000 }));
    expect((await verdict({ swims: 50_000, seed: 1, set: ["check.modifier=1"] }, baseline)).passed).toBe(false);
  });
});

test("the shipped scenarios keep their balance", () => {
  expect(workspace().swimlab("check", `${ROOT}scenarios`)).toMatchObject({ status: 0 });
});

test("init writes a starter that runs and passes its own check, and overwrites nothing", () => {
  const { swimlab, write, read } = workspace();
  expect(
    [swimlab("init"), swimlab("run", "scenario.yaml"), swimlab("check", "scenario.yaml")].map(
      ({ status }) => status,
    ),
  ).toEqual([0, 0, 0]);
  write("scenario.yaml", "mine");
  expect([swimlab("init").status, read("scenario.yaml")]).toEqual([2, "mine"]);
});
