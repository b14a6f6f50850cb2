import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { percent } from "../../../src/present/words.js";
import { CLI, exactly, firstCase, reference, workspace } from "../../helpers.js";

const CSV_FILES = ["survival.csv", "distance.csv", "time.csv", "causes.csv"];

describe("the same seed", () => {
  const sample = (file, ...flags) => {
    const { swimlab, read } = workspace();
    expect(swimlab("run", file, "--out", ".", "--swims", "700000", ...flags).status).toBe(0);
    return [...CSV_FILES, "run.json"].map(read);
  };

  test.each(["open-sea", "turning-tide", "island-hopping"])(
    "gives the same bytes with 1, 2 and 5 workers on %s",
    (name) => {
      const [one, two, five] = ["1", "2", "5"].map((workers) => sample(reference(name), "--workers", workers));
      expect(two).toEqual(one);
      expect(five).toEqual(one);
      expect(sample(reference(name), "--seed", "another")[0]).not.toEqual(one[0]);
    },
  );

  test("gives a case the same figures whatever else is run", () => {
    const [alone] = sample(reference("open-sea"), "--ruleset", "hex-endurance");
    expect(sample(reference("open-sea"))[0]).toContain(alone.slice(alone.indexOf("\n") + 1));
  });
});

describe("files", () => {
  const scenario =
    "swimmers: { a: { str: 12, con: 12 } }\ndistances: [0.5 km]\nunits: km\nsweep: { sea.current: [-0.5 kn, 0] }";

  test("go to reports/<file's name>, in the scenario's unit", () => {
    const { swimlab, path, read } = workspace({ "bay.yaml": scenario });
    const { status, stdout, stderr } = swimlab("run", "bay.yaml", "--swims", "1000");
    expect(status).toBe(0);
    expect(readdirSync(path("reports/bay")).sort()).toEqual([...CSV_FILES, "run.json"].sort());
    expect(read("reports/bay/survival.csv")).toMatch(
      /^ruleset,swimmer,sea.current,distance_km,swims,survival,survival_low,survival_high,reached,rescued,stranded,drowned\r\n1e-style,a,-0.5 kn,0.5,1000,1,0.99617\d+,1,1,0,0,0\r\n/,
    );
    expect(read("reports/bay/distance.csv")).toMatch(/^ruleset,swimmer,sea.current,swims,mean_km,p1_km,/);
    expect(stdout).toMatch(/1e-style +hex-endurance/);
    expect(stderr).toContain("reconstructed");
  });

  test("run.json runs again by itself, and names no path", () => {
    const { swimlab, read, folder } = workspace({
      "s.yaml":
        "rulesets: [rules/mine.yaml]\nswimmers: { 10: { str: 9 }, 2: }\ndistances: 200 yd\nsweep: { rules.check.modifier: 0..1 }",
      "rules/mine.yaml": "extends: hex-endurance\nset: { speedTable: speed.csv }",
      "rules/speed.csv": "str,sprint,sustained,exhausted\n3-18,8,5,2\n",
    });
    swimlab("run", "s.yaml", "--out", "first", "--swims", "5000", "--seed", "007", "--set", "sea.wind=3");
    expect(read("first/run.json")).not.toMatch(new RegExp(`speed\\.csv|${folder}`));
    expect(swimlab("run", "first/run.json", "--out", "again").status).toBe(0);
    for (const file of [...CSV_FILES, "run.json"]) expect(read(`again/${file}`)).toBe(read(`first/${file}`));
  });

  test("without distances there is one row a case, with an empty distance", () => {
    const { swimlab, csv } = workspace({ "s.yaml": "swimmers: { merrow: { gills: true } }" });
    swimlab("run", "s.yaml", "--exact", "--out", ".");
    expect(csv("survival.csv")).toMatchObject([
      { distance_yd: "", swims: "", survival: "0", drowned: "1" },
      { distance_yd: "", survival: "0", stranded: "1" },
    ]);
  });

  test("bad input exits 2 with file, line and cause, and writes nothing", () => {
    const { swimlab, path } = workspace({
      "s.yaml": "swimmers:\n  a:\n    encumberance: light\ndistances: [100]\n",
    });
    const { status, stdout, stderr } = swimlab("run", "s.yaml");
    expect([status, stdout, existsSync(path("reports"))]).toEqual([2, "", false]);
    expect(stderr.trim().split("\n")).toEqual([
      "s.yaml:3:5: unknown key `encumberance`; did you mean `encumbrance`?",
      "s.yaml:4:13: `100` needs a unit: 100 yd, 100 ft, 100 m, 100 km or 100 mi",
    ]);
  });

  test.each([
    [["run"]],
    [["swim"]],
    [["run", "nowhere.yaml"]],
    [["run", "s.yaml", "--swimz", "5"]],
    [["run", "s.yaml", "--swims", "0"]],
    [["run", "s.yaml", "--swims", "5", "--swims", "6"]],
    [["run", "s.yaml", "--swims", "6e10"]],
    [["run", "s.yaml", "--workers", "1.5"]],
    [["run", "s.yaml", "--set", "sea.wind"]],
    [["run", "s.yaml", "--set", "rules.yardsPerMove=4", "--ruleset", "hex-endurance"]],
    [["run", "s.yaml", "--swimmer", "b"]],
    [["trace", "s.yaml", "--dice", "3", "--until", "drowned"]],
  ])("%j exits 2 with no stack", (args) => {
    const { status, stderr } = workspace({ "s.yaml": "swimmers: { a: }" }).swimlab(...args);
    expect(status).toBe(2);
    expect(stderr).not.toMatch(/\n\s+at /);
  });
});

describe("notices", () => {
  const swimmers = { a: { str: 12, con: 12 } };
  const plain = { rulesets: "1e-style", swimmers, distances: "1 mi" };
  const ownPlan = { ...swimmers, b: { con: 9, plan: "tread" } };
  const everyScore = (score) => [{ [score]: "1-25", sprint: 3, sustained: 2, exhausted: 1 }];

  test.each([
    [plain, []],
    [{ ...plain, rulesets: "hex-endurance" }, [/reconstructed/]],
    [
      {
        ...plain,
        rulesets: {
          name: "real",
          extends: "hex-endurance",
          set: { speedTable: everyScore("str"), enduranceTable: everyScore("con") },
        },
      },
      [],
    ],
    [{ ...plain, swimmers: { a: { con: 9, fins: true }, b: { con: 9, fins: true } } }, [/1e-style ignores `fins`/]],
    [{ ...plain, distances: [] }, [/no one can survive/]],
    [{ ...plain, rescueAfter: "1 h" }, [/cuts the range and time percentiles short/]],
    [{ ...plain, rescueAfter: "5 days" }, []],
    [{ ...plain, plan: [{ pace: "steady", to: "500 mi" }, "tread"] }, [/No one reaches a leg's `to`/]],
    [{ ...plain, plan: [{ pace: "steady", to: "500 mi", for: "1 h" }, "tread"] }, []],
    [{ ...plain, plan: [{ pace: "steady", for: "1 h" }, { rest: "1 h" }, "steady"] }, [/out of the open sea/]],
    [{ ...plain, plan: [{ pace: "steady", to: "90 yd" }, { rest: "1 h" }, "steady"] }, []],
    [{ ...plain, swimmers: ownPlan, sweep: { plan: ["steady", "fast"] } }, [/`plan` changes nothing for b:/]],
    [{ ...plain, swimmers: ownPlan, sweep: { "swimmer.plan": ["steady", "fast"] } }, []],
    [{ ...plain, rulesets: "hex-endurance", swimmers: { a: { gills: true } } }, [/reconstructed/, /stranded/]],
  ])("only where they apply: %#", async (scenario, wanted) => {
    expect((await exactly(scenario)).notices).toEqual(wanted.map((pattern) => expect.stringMatching(pattern)));
  });
});

describe("ties go to the swimmer", () => {
  const tie = async (more) =>
    (await firstCase({ rulesets: "1e-style", swimmers: { a: { con: 12 } }, ...more })).outcomes[0];

  test("rescued at the instant of drowning", async () => {
    expect((await tie({ rescueAfter: "24 h" })).rescued).toBe(1);
    expect((await tie({ rescueAfter: "24 h 1 s" })).rescued).toBe(0);
  });

  test("carried to the shore by a current that is no whole number of yards", async () => {
    const drifting = { plan: "tread", sea: { current: "1 kn" } };
    expect((await tie({ ...drifting, distances: `${24 * 1852} m` })).reached).toBe(1);
    expect((await tie({ ...drifting, distances: `${24 * 1852}.001 m` })).reached).toBe(0);
  });

  test("a rescue in mid-round moves the swimmer pro rata", async () => {
    expect(
      (await firstCase({ rulesets: "1e-style", swimmers: { a: { con: 12 } }, rescueAfter: "90 s" })).range.mean,
    ).toBe(90);
  });
});

test("only certainty prints as 100%, and only impossibility as 0%", async () => {
  expect([0, 1e-12, 0.0004, 0.5, 0.9996, 1].map((share) => percent(share))).toEqual([
    "0%",
    "<0.1%",
    "<0.1%",
    "50.0%",
    ">99.9%",
    "100%",
  ]);
  expect([0, 1].map((share) => percent(share, 1000))).toEqual(["none", "all"]);
  // Only failing all 14 checks, at 1 in 20 each, falls short: too little to show in 1 - p.
  const set = { "check.modifier": 20 };
  const { outcomes } = await firstCase({
    rulesets: { name: "x", extends: "1e-style", set },
    swimmers: { a: { con: 15 } },
    distances: "82801 yd",
  });
  expect(percent(outcomes[0].survival)).toBe(">99.9%");
});

describe("trace and rules", () => {
  const scenario = { "s.yaml": "swimmers: { a: { str: 12, con: 12 } }" };

  test("trace tells a swim in words, with quiet rounds folded", () => {
    const { stdout, status } = workspace(scenario).swimlab(
      "trace",
      "s.yaml",
      "--ruleset",
      "hex-endurance",
      "--dice",
      "12,13",
    );
    expect(status).toBe(0);
    expect(stdout).toMatch(/Swims at a sustained pace for 6 min 48 s and gains 255 yd\./);
    expect(stdout).toMatch(/0:15:48 +424 yd +Con check: 12 against 12, passed\./);
    expect(stdout).toMatch(/Drowns after 20 min 48 s\. Cause: exhaustion\./);
  });

  test.each([
    ["drowned", /Drowns/],
    ["survived", /Lands/],
  ])("trace --until %s finds such a swim, the same each time", (until, ending) => {
    const { swimlab } = workspace(scenario);
    const tell = () =>
      swimlab(
        "trace",
        "s.yaml",
        "--ruleset",
        "hex-endurance",
        "--distance",
        "900 yd",
        "--until",
        until,
        "--seed",
        "4",
      ).stdout;
    expect(tell()).toMatch(ending);
    expect(tell()).toBe(tell());
  });

  test("trace gives up on an ending that cannot happen", () => {
    const { status, stderr } = workspace(scenario).swimlab(
      "trace",
      "s.yaml",
      "--distance",
      "100 yd",
      "--until",
      "drowned",
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining("no one drowned")]);
  });

  test("rules lists settings with their standing, and marks the three cells from the source", () => {
    const { stdout } = workspace().swimlab("rules");
    expect(stdout).toMatch(/keepGearFor +1 h +assumed +Time in the water/);
    expect(stdout.match(/\*[\d.]+/g)).toEqual(["*8.5", "*11", "*34"]);
  });
});

test("a run loads the charts only for --html", () => {
  const { folder } = workspace({
    "s.yaml": "swimmers: { a: { str: 12, con: 12 } }",
    "hooks.mjs":
      'export const resolve = (name, context, next) => /plot|linkedom|esbuild/.test(name) ? Promise.reject(new Error("charts")) : next(name, context);',
    "register.mjs": 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);',
  });
  const statusWith = (...flags) =>
    spawnSync(process.execPath, ["--import", "./register.mjs", CLI, "run", "s.yaml", "--exact", ...flags], {
      cwd: folder,
    }).status;
  expect([statusWith(), statusWith("--html")]).toEqual([0, 3]);
});
