import { expect, test } from "vitest";
import { parseScenario } from "../../src/node/files/load.js";
import { keysOf } from "../../src/scenario/keys.js";
import { isNumeric } from "../../src/values/kinds.js";
import { pathBeside } from "../../src/web/project.js";
import { sourceOf, withItem, without, withValue } from "../../src/web/text/edit.js";
import { plainValue, stepped, worthTrying } from "../../src/web/text/steps.js";
import { turned } from "../../src/web/text/turn.js";

const CON = ["swimmers", "ann", "con"];

test.each([
  ["swimmers:\n  ann: { con: 12 } # tough\n", "swimmers:\n  ann: { con: 9 } # tough\n"],
  ["swimmers:\n  ann:\n    Con: 12 # tough\n    str: 3", "swimmers:\n  ann:\n    Con: 9 # tough\n    str: 3"],
  [
    "swimmers:\n  ann:\n    str: 3 # weak\n  # bob\n  bob:",
    "swimmers:\n  ann:\n    str: 3 # weak\n    con: 9\n  # bob\n  bob:",
  ],
  ["swimmers:\n  ann:\n  bob:\n", "swimmers:\n  ann: { con: 9 }\n  bob:\n"],
  ["swimmers:\n  ann: # who\n", "swimmers:\n  ann: { con: 9 } # who\n"],
  ["swimmers: { ann }", "swimmers: { ann: { con: 9 } }"],
  ["swimmers: { ann: {} }", "swimmers: { ann: { con: 9 } }"],
  ["swimmers: { ann: { str: 3, } }", "swimmers: { ann: { str: 3, con: 9, } }"],
  ["swimmers:\n- name: ann\n  str: 3\n", "swimmers:\n- name: ann\n  str: 3\n  con: 9\n"],
  ['{"swimmers": {"ann": {"con": "3d6"}}}', '{"swimmers": {"ann": {"con": 9}}}'],
  [
    "swimmers:\n  ann:\n    con:\n      dice: 3d6\n    str: 3\n",
    "swimmers:\n  ann:\n    con:\n      9\n    str: 3\n",
  ],
  ["swimmers:\n  bob: &b { str: 3 }\n  ann: *b\n", "swimmers:\n  bob: &b { str: 3 }\n  ann: { <<: *b, con: 9 }\n"],
  ["swimmers: { bob: { con: &c 3 }, ann: { con: *c } }", "swimmers: { bob: { con: &c 3 }, ann: { con: 9 } }"],
  ["swimmers:\n\u00a0\u00a0ann:\u00a0{ con: 1 }", "swimmers:\n\u00a0\u00a0ann:\u00a0{ con: 9 }"],
])("a value goes into %j and touches nothing else", async (before, after) => {
  expect(withValue(before, CON, "9")).toBe(after);
  const { swimmers } = await parseScenario(after);
  expect(swimmers.find(({ name }) => name === "ann").fields.con.written).toBe("9");
});

test.each([
  [
    "",
    "\nrulesets:\n  - 1e-style\n  - { name: hex-endurance, extends: hex-endurance, set: { check.modifier: 2 } }",
  ],
  [
    "\nrulesets: [1e-style, hex-endurance]",
    "\nrulesets: [1e-style, { name: hex-endurance, extends: hex-endurance, set: { check.modifier: 2 } }]",
  ],
  [
    "\nrulesets: [1e-style, { extends: hex-endurance }]",
    "\nrulesets: [1e-style, { extends: hex-endurance, name: hex-endurance, set: { check.modifier: 2 } }]",
  ],
  [
    "\nrulesets: [1e-style, { name: x, extends: 1e-style, set: { check: { modifier: 1 } } }]",
    "\nrulesets: [1e-style, { name: x, extends: 1e-style, set: { check: { modifier: 2 } } }]",
  ],
  [
    "\nrulesets:\n- &a { name: a, extends: hex-endurance, set: { roundsPerPass: 9 } }\n- { <<: *a, name: b }",
    "\nrulesets:\n- &a { name: a, extends: hex-endurance, set: { roundsPerPass: 9 } }\n- { <<: *a, name: b, set: { roundsPerPass: 9, check.modifier: 2 } }",
  ],
])("a setting goes into the second of %j alone", async (before, after) => {
  const swimmers = "swimmers: { ann: }";
  const outline = await parseScenario(swimmers + before);
  const edited = turned(swimmers + before, outline, { path: ["rulesets", 1, "set", "check.modifier"] }, "2");
  expect(edited).toBe(swimmers + after);
  const { rulesets } = await parseScenario(edited);
  expect(rulesets.map(({ set }) => set["check.modifier"]?.value)).toEqual([undefined, 2]);
});

test.each([
  ["sea: { wind: 3, depth: deep }", "sea: { depth: deep }"],
  ["sea: { depth: deep, wind: 3 }", "sea: { depth: deep }"],
  ["a: 1\nsea:\n  wind: 3\nb: 2", "a: 1\nb: 2"],
  ["sea:\n  wind:\n    dice: 1d4\n  # still\n  depth: deep", "sea:\n  # still\n  depth: deep"],
  ["sea: { depth: deep }", "sea: { depth: deep }"],
])("a key comes out of %j", (before, after) => expect(without(before, ["sea", "wind"])).toBe(after));

test.each([
  ["with: a", "with: [a, z]"],
  ["with: [a]", "with: [a, z]"],
  ["with:", "with: [z]"],
  ["with:\n- a # first\nb: 1", "with:\n- a # first\n- z\nb: 1"],
  ["{ b: 1 }", "{ b: 1, with: [z] }"],
])("an item goes into %j", (before, after) => expect(withItem(before, ["with"], "z")).toBe(after));

test.each(["1, str: 3", "{ weights: {", "3 } }", "a # b", "max(str, con)", "*a", "- 1", "a: b"])(
  "%j is quoted, so that it cannot spill into the text round it",
  (typed) => expect(sourceOf(typed)).toBe(JSON.stringify(typed)),
);

test("every key's steps undo each other, and every sweep that is offered can be read", async () => {
  const keys = [...keysOf(await parseScenario("swimmers: { ann: }")).values()];
  const steps = keys.flatMap((key) => {
    const up = isNumeric(key.kind) && stepped(key, key.default, 1);
    return up ? [[key, up]] : [];
  });
  expect(steps.length).toBeGreaterThan(40);
  for (const [key, up] of steps) {
    expect(up, key.name).not.toMatch(/\.\d{4}/);
    expect(plainValue(key.kind, stepped(key, up, -1)), key.name).toBeCloseTo(plainValue(key.kind, key.default), 9);
  }
  for (const key of keys)
    await parseScenario(`swimmers: { ann: }\nsweep: { ${key.name}: ${sourceOf(worthTrying(key), true)} }`);
});

test.each([
  ["s.yaml", "./rules\\a.yaml", "rules/a.yaml"],
  ["rules/a.yaml", "../b.csv", "b.csv"],
  ["../a.yaml", "../b.csv", "../../b.csv"],
  ["rules/a.yaml", "/b.csv", "/b.csv"],
])("from %s, %s is %s", (file, path, found) => expect(pathBeside(file, path)).toBe(found));
