import { describe, expect, test } from "vitest";
import { parseScenario } from "../../src/node/files/load.js";
import { table } from "../../src/questions/table/index.js";
import { tune } from "../../src/questions/tune/index.js";
import { answerTo, exactly, firstCase, workspace } from "../helpers.js";

const SWIM = "swimmers: { a: { str: 12, con: 12 } }\ndistances: 500 yd";
const [HEX, FIRST] = ["hex-endurance", "1e-style"].map((name) => `rulesets: ${name}\n${SWIM}`);

async function ask(question, source, options) {
  const scenario = await parseScenario(source, options);
  return answerTo(question, scenario, options);
}

test("a rescue after 1d4 min finds half of those who sink in armour", async () => {
  const { outcomes } = await firstCase(HEX, { set: ["metalArmour=yes", "rescueAfter=1d4 min"] });
  expect(outcomes[0].survival).toBeCloseTo(0.5, 12);
});

describe("a ruleset that a flag brings in", () => {
  const set = ["rules.check.modifier=4"];

  test("takes --set, in tune", async () => {
    const options = { set, ruleset: ["hex-endurance"], vary: "con=12", target: "survival=50%" };
    expect((await ask(tune, FIRST, options)).tuned[0].figures[0]).toBeCloseTo(0.8, 12);
  });

  test("takes --set, as a target", async () => {
    const options = { set, vary: "move=12", target: "survival=hex-endurance" };
    expect((await ask(tune, FIRST, options)).tuned[0].goal).toBeCloseTo(0.8, 12);
  });

  test("takes --set, on a table's axis", async () => {
    const { pivots } = await ask(table, FIRST, { set, rows: "swimmer", cols: "ruleset=hex-endurance" });
    expect(pivots[0].cells[0][0].value).toBeCloseTo(0.8, 12);
  });

  test("takes the sweep", async () => {
    const { cases } = await exactly(`${FIRST}\nsweep: { rules.check.modifier: [0, 4] }`, {
      ruleset: ["hex-endurance"],
    });
    expect(cases.map(({ outcomes }) => outcomes[0].survival)).toEqual([expect.closeTo(0.6), expect.closeTo(0.8)]);
  });
});

test.each([
  [{ cols: "sea.current=0,1 kn" }, /`0.1 kn` for one value, or `0 kn, 1 kn`/],
  [{ cols: "distance=50,100 yd" }, /`50100 yd` for one value, or `50 yd, 100 yd`/],
  [{ cols: "distance=1,760 yd" }, /two ways/],
  [{ cols: "rescueAfter=0,5 h..2 h step 1 h" }, /two ways/],
  [{ distance: ["50,100,200 yd"] }, /`50 yd, 100 yd, 200 yd`/],
  [{ distance: ["1,2 mi"] }, /two ways/],
  [{ set: ["con=9", "swimmer.con=10"] }, /set twice/],
  [{ set: ["con=9"], cols: "con=3..5" }, /--set gives `swimmer.con` too/],
  [{ ruleset: ["hex-endurance"], cols: "ruleset=1e-style" }, /leaves out a ruleset/],
  [{ distance: ["1 mi"], cols: "distance=2 mi" }, /--distance gives/],
])("%j is refused", (options, message) =>
  expect(ask(table, HEX, { rows: "swimmer", ...options })).rejects.toThrow(message),
);

test("one --distance may group its thousands", async () => {
  expect((await parseScenario(HEX, { distance: ["64,860 yd"] })).distances[0].value).toBe(64_860);
});

test.each([
  ["--exact=1", "exact"],
  ["--exact=Yes", "exact"],
  ["--exact=no", "sampled"],
])("%s is %s", (flag, method) => {
  const { swimlab, read } = workspace({ "s.yaml": `${HEX}\nswims: 10` });
  swimlab("run", "s.yaml", flag, "--out", ".");
  expect(JSON.parse(read("run.json")).method).toBe(method);
});

test.each([
  ["run s.yaml --html=maybe", /neither yes nor no/],
  ["run s.yaml -- --exact", /follows `--`/],
  ["check s.yaml --files x.yaml", /not a flag/],
  ["run s.yaml --file=x.yaml", /not a flag/],
  ["check s.yaml help", /nothing was run/],
  ["run s.yaml --out=", /missing|Not enough/],
])("swimlab %s is refused", (words, message) => {
  const { status, stderr } = workspace({ "s.yaml": HEX }).swimlab(...words.split(" "));
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
