import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ticksToReach, toTicks } from "../../src/engine/play/units.js";
import { addSamples } from "../../src/engine/tally.js";
import { CLI, workspace } from "../helpers.js";

const SMALL = "swimmers: { a: { str: 12, con: 12 } }\ndistances: 500 yd\nswims: 1000";

/** A plug-in that does something in the middle of a worker's task. */
const plugin = (deed) => `
  import { writeSync } from "node:fs";
  import { defineRuleset } from "swimlab";
  export default defineRuleset({ name: "odd", summary: "", roundSeconds: 60, settings: {}, rules: () => ({ enter: () => ({}), round() { ${deed} } }) });`;

function afterOneRun(files = {}) {
  const space = workspace({ "s.yaml": SMALL, ...files });
  expect(space.swimlab("run", "s.yaml", "--out", "out", "--arrival", "--party").status).toBe(0);
  expect(space.swimlab("check", "s.yaml", "--update").status).toBe(0);
  const everything = () =>
    readdirSync(space.folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => [name, space.read(`${parentPath.slice(space.folder.length)}/${name}`)]);
  return { ...space, everything, before: everything() };
}

describe("earlier reports and baselines stay whole", () => {
  test.each([[["run", "s.yaml", "--out", "out"]], [["check", "s.yaml", "--update"]]])(
    "after Ctrl-C, which gives 130: %j",
    async (args) => {
      const { folder, everything, before } = afterOneRun({ "odd.mjs": plugin('writeSync(2, "busy"); for (;;);') });
      const child = spawn(process.execPath, [CLI, ...args, "--plugin", "odd.mjs"], { cwd: folder });
      await once(child.stderr, "data");
      child.kill("SIGINT");
      expect((await once(child, "exit"))[0]).toBe(130);
      expect(everything()).toEqual(before);
    },
  );

  test("after Ctrl-C while the main thread is busy", async () => {
    const { folder } = workspace({ "s.yaml": SMALL, "odd.mjs": plugin('writeSync(2, "busy"); for (;;);') });
    const child = spawn(process.execPath, [CLI, "trace", "s.yaml", "--plugin", "odd.mjs", "--ruleset", "odd"], {
      cwd: folder,
    });
    await once(child.stderr, "data");
    child.kill("SIGINT");
    expect((await once(child, "exit"))[0]).toBe(130);
  });

  test.each([
    ["process.exit(1)", 3],
    ['throw new Error("bad rule")', 2],
    ["return Number.NaN", 2],
  ])("after a worker meets `%s`, which gives %i", (deed, exit) => {
    const { swimlab, everything, before } = afterOneRun({ "odd.mjs": plugin(deed) });
    const { status, stderr } = swimlab("run", "s.yaml", "--out", "out", "--plugin", "odd.mjs");
    expect([status, stderr.trim().split("\n").length]).toEqual([exit, 1]);
    expect(everything()).toEqual(before);
  });

  test("after a write that runs out of room part-way", () => {
    const { folder, everything, before } = afterOneRun();
    // The limit lets the CSV files through, and stops run.json.
    const { status, stderr } = spawnSync(
      "bash",
      [
        "-c",
        'trap "" XFSZ; ulimit -f 2; exec "$@"',
        "-",
        process.execPath,
        CLI,
        "run",
        "s.yaml",
        "--out",
        "out",
        "--exact",
      ],
      { cwd: folder, encoding: "utf8" },
    );
    expect([status, stderr]).toEqual([3, expect.stringMatching(/cannot write out.run\.json/)]);
    expect(everything()).toEqual(before);
  });

  test("when the folder cannot be written to", () => {
    const { swimlab, everything, before, path } = afterOneRun();
    mkdirSync(path("blocked/time.csv"), { recursive: true });
    expect(["s.yaml/out", "blocked"].map((out) => swimlab("run", "s.yaml", "--out", out).status)).toEqual([3, 3]);
    expect(everything()).toEqual(before);
  });
});

test("a new run clears an older one's files away, and no one else's", () => {
  const { swimlab, write, path } = afterOneRun();
  write("out/notes.txt", "mine");
  write("out/party.csv", "edited by hand");
  expect(swimlab("run", "s.yaml", "--out", "out").stderr).toContain("Removed an older run's arrival.csv from out");
  expect(readdirSync(path("out")).sort()).toEqual([
    "causes.csv",
    "distance.csv",
    "notes.txt",
    "party.csv",
    "run.json",
    "survival.csv",
    "time.csv",
  ]);
});

describe("no command writes over an input", () => {
  const TABLE = "str,sprint,sustained,exhausted\n1-25,6,3,2\n";
  const using = (table) => `${SMALL}\nrulesets: { name: x, extends: hex-endurance, set: { speedTable: ${table} } }`;

  test.each([
    ["distance.csv", "run --out ."],
    ["distance.csv", "run --out link"],
    ["table.csv", "table --rows distance --out ."],
    ["s.baseline.csv", "check --update"],
  ])("the table %s, under %s", (table, words) => {
    const { swimlab, read, path, folder } = workspace({ "s.yaml": using(table), [table]: TABLE });
    symlinkSync(folder, path("link"));
    const [name, ...flags] = words.split(" ");
    expect(swimlab(name, "s.yaml", ...flags)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("inputs"),
    });
    expect([read(table), readdirSync(folder).length]).toEqual([TABLE, 3]);
  });

  test("a scenario called run.json is kept, but a run's own record is replaced", () => {
    const { swimlab, read } = afterOneRun({ "run.json": SMALL });
    expect([swimlab("run", "run.json", "--out", ".").status, read("run.json")]).toEqual([2, SMALL]);
    expect(swimlab("run", "out/run.json", "--out", "out").status).toBe(0);
  });
});

describe("a result never replaces a table of another kind", () => {
  const SHEET = "swimmer,Str,Con\nAnn,12,12\n";

  test.each([
    ["party.csv", "run --party"],
    ["party.csv", "compare --party"],
    ["distance.csv", "run"],
  ])("%s, under %s", (file, words) => {
    const { swimlab, read, folder } = workspace({ "s.yaml": SMALL, [file]: SHEET });
    const [name, ...flags] = words.split(" ");
    expect(swimlab(name, "s.yaml", "--out", ".", ...flags).status).toBe(2);
    expect([read(file), readdirSync(folder).length]).toEqual([SHEET, 2]);
  });

  test("but does replace a result that has been edited", () => {
    const edited = { "report.html": "<p>Mine</p>", "survival.csv": "ruleset;my notes\n", "time.csv": "emptied" };
    const { swimlab, read } = workspace({ "s.yaml": SMALL, ...edited });
    expect(swimlab("run", "s.yaml", "--out", ".", "--html").status).toBe(0);
    for (const name of Object.keys(edited)) expect(read(name)).toContain("hex-endurance");
  });

  test.each([
    "run --party --html --svg",
    "table --rows con=9 --format html",
    "tune --vary con=9,10",
    "screen",
    "sensitivity",
    "check --format junit",
  ])("%s can be run twice", (words) => {
    const { swimlab } = workspace({
      "s.yaml": `${SMALL}\nscreen: [{ rows: swimmer }]\nexpect: [{ survival: { min: 1% } }]`,
    });
    const [name, ...flags] = words.split(" ");
    expect([1, 2].map(() => swimlab(name, "s.yaml", "--out", ".", ...flags).status)).toEqual([0, 0]);
  });
});

test("a closed pipe is quiet", async () => {
  const child = spawn(process.execPath, [CLI, "rules"]);
  child.stdout.destroy();
  const [[status], stderr] = await Promise.all([once(child, "exit"), child.stderr.toArray()]);
  expect([status, stderr]).toEqual([0, []]);
});

describe("every legal scenario ends", () => {
  const everyFieldRandom = `
swimmers:
  a: { move: { uniform: [1, 60] }, trained: 60%, encumbrance: { uniform: [0, 100%], step: 1% }, metalArmour: 9%, greased: 9%, fins: 9%, gills: 9% }
sea: { wind: { uniform: [0, 12] }, current: { uniform: [-2 kn, 2 kn], step: 0.01 kn }, depth: { weights: { shallow: 1, deep: 1 } } }`;
  const one = "swimmers: { a: { str: 12, con: 20 } }";

  test.each([
    [
      "a check that cannot fail",
      `${one}\nrulesets: { name: x, extends: hex-endurance, set: { check.highestFails: no } }`,
      { stranded: "1" },
    ],
    ["gills for 30 days", "swimmers: { a: { gills: yes } }\nrulesets: hex-endurance", { stranded: "1" }],
    ["endless burst in a storm", `${one}\nplan: burst\nsea: { wind: storm }`, { drowned: "1" }],
    [
      "a leg that no one finishes",
      `${one}\nplan: [{ pace: fast, to: 900 mi }, { rest: 1 day }, steady]\nsea: { wind: rough }`,
      { drowned: "1" },
    ],
    [
      "a month of rest",
      `${one}\nrulesets: 1e-style\nplan: [{ pace: sprint, for: 100 min }, { rest: 30 days }, steady]`,
      { stranded: "1" },
    ],
  ])("%s, exactly and sampled", (_, scenario, outcome) => {
    const { swimlab, csv } = workspace({ "s.yaml": scenario });
    for (const method of [["--exact"], ["--swims", "20000"]]) {
      expect(swimlab("run", "s.yaml", "--out", ".", ...method).status).toBe(0);
      expect(csv("survival.csv")[0]).toMatchObject(outcome);
    }
  });

  test("every field random at once is sampled, and --exact refuses it", () => {
    const { swimlab } = workspace({ "s.yaml": everyFieldRandom });
    expect(swimlab("run", "s.yaml", "--swims", "20000").status).toBe(0);
    expect(swimlab("run", "s.yaml", "--exact")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/too many possibilities.*sample/),
    });
  });

  test("10,000 cases", () => {
    const { swimlab, csv } = workspace({
      "s.yaml":
        "swimmers: { a: { wis: 9 } }\nsweep: { swimmer.con: 1..25, swimmer.str: 1..25, swimmer.move: 1..8 }",
    });
    expect(swimlab("run", "s.yaml", "--swims", "10", "--out", ".").status).toBe(0);
    expect(csv("time.csv")).toHaveLength(10_000);
  });

  test("a tally of very many ranges is rounded alike in any order, and never across a distance", () => {
    const parts = [0, 1, 2].map((part) => {
      const ranges = Array.from({ length: 300_000 }, (_, at) =>
        at % 2 ? 1 : toTicks(((at / 2) * 3 + part) / 1000),
      );
      return { ranges: new Map([["exhaustion", ranges]]), times: [0, 150_000], rounded: false };
    });
    const total = (tallies) =>
      tallies.reduce((sum, tally) => addSamples([sum, tally], [100.02])).ranges.get("exhaustion");
    const ranges = total(parts);
    expect(total(parts.toReversed())).toEqual(ranges);
    expect(ranges.length).toBeLessThan(10_000);
    expect(
      ranges.reduce(
        (short, value, at) => (at % 2 === 0 && value < ticksToReach(100.02) ? short + ranges[at + 1] : short),
        0,
      ),
    ).toBe(100_020);
  });
});
