import fc from "fast-check";
import { expect, test } from "vitest";
import { loadScenario, parseScenario } from "../../src/node/files/load.js";
import { yamlOf } from "../../src/present/yaml.js";
import { casesOf } from "../../src/scenario/cases.js";
import { documentOf } from "../../src/scenario/document.js";
import { scenarios } from "../arbitraries.js";
import { workspace } from "../helpers.js";

const BUILT_IN = ["1e-style", "hex-endurance"];
const NAMES = [...BUILT_IN, "Hex Endurance", "mine", "null"];
const meaningOf = (scenario) =>
  casesOf(scenario).map(({ ruleset, swimmer, swimCase }) => [ruleset.name, swimmer.name, swimCase]);

test("a scenario that is written out reads back as the same scenario", async () => {
  const { path, write } = workspace({ "rule.yaml": "extends: hex-endurance\nset: { failuresAllowed: 2 }" });
  const entry = fc.record({
    name: fc.constantFrom(...NAMES),
    parent: fc.nat(),
    set: fc.record({ "check.modifier": fc.nat(5), "check.dice": fc.constant("3d6") }, { requiredKeys: [] }),
  });
  const entries = fc.uniqueArray(entry, { minLength: 1, selector: ({ name }) => name }).map((all) =>
    all.map(({ name, parent, set }, index) => {
      const parents = [...BUILT_IN, path("rule.yaml"), ...all.slice(0, index).map((earlier) => earlier.name)];
      return { name, extends: parents[parent % parents.length], set };
    }),
  );
  const flags = fc.record({
    ruleset: fc.subarray([...BUILT_IN, path("rule.yaml")]),
    set: fc.subarray([
      "check.modifier=-1",
      "str=18/76",
      "rescueAfter=2d6 min",
      "plan=[{ pace: fast, for: 1 h }, tread]",
    ]),
    distance: fc.subarray(["1,760 yd", "1..2 km step 0.5"]),
  });
  const sweep = fc.constantFrom({}, { "rules.check.modifier": "1..2" }, { "sea.wind": ["calm", "1d4"] });

  const property = fc.asyncProperty(scenarios, entries, sweep, flags, async (rest, rulesets, sweep, options) => {
    const scenario = await parseScenario({ ...rest, rulesets: [...rest.rulesets, ...rulesets], sweep }, options);
    write("run.json", JSON.stringify({ generator: "swimlab", scenario: documentOf(scenario, true) }));
    expect(meaningOf(await loadScenario(path("run.json")))).toEqual(meaningOf(scenario));
    expect(meaningOf(await parseScenario(yamlOf(documentOf(scenario))))).toEqual(meaningOf(scenario));
  });
  await fc.assert(property, { seed: 1, numRuns: 80 });
}, 30_000);

test.each([
  [["--exact", "--ruleset", "1e-style"]],
  [["--swims", "500", "--seed", "a: b", "--set", "failuresAllowed=3", "--distance", "1,760 yd"]],
])("run.json reruns to the same figures after %j", (flags) => {
  const { swimlab, read } = workspace({
    "s.yaml": "swimmers: { a: { str: 12, con: 12 } }\ndistances: 500 yd\nsweep: { rules.failuresAllowed: 0..1 }",
  });
  swimlab("run", "s.yaml", ...flags, "--out", "first");
  expect(swimlab("run", "first/run.json", "--out", "again").status).toBe(0);
  for (const file of ["survival.csv", "distance.csv"]) expect(read(`again/${file}`)).toBe(read(`first/${file}`));
});

test("a sweep that no chosen ruleset has is not written into a scenario that would then be refused", async () => {
  const source = "swimmers: { a: }\nsweep: { rules.failuresAllowed: 0..1 }";
  const scenario = await parseScenario(source, { ruleset: ["1e-style"] });
  expect(meaningOf(await parseScenario(documentOf(scenario)))).toEqual(meaningOf(scenario).slice(0, 1));
});
