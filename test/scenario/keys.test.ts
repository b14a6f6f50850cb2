import { expect, test } from "vitest";
import { parseScenario } from "../../src/node/files/load.js";
import { keysOf } from "../../src/scenario/keys.js";
import { entryOf } from "../../src/scenario/syntax/entry.js";

const SOURCE = {
  rulesets: ["1e-style", { name: "mine", extends: "hex-endurance", set: { "check.modifier": "2" } }],
  swimmers: { a: { con: "9" }, b: { con: "10", plan: "fast" } },
  sea: { wind: "3" },
  plan: "sprint",
  rescueAfter: "1 h",
};

test.each([
  ["swimmer.con", "b", ["swimmers", "b", "con"], "10"],
  ["swimmer.plan", "b", ["swimmers", "b", "plan"], "fast"],
  ["sea.wind", "", ["sea", "wind"], "3"],
  ["plan", "", ["plan"], "sprint"],
  ["rescueAfter", "", ["rescueAfter"], "1 h"],
  ["rules.check.modifier", "mine", ["rulesets", "mine", "set", "check.modifier"], "2"],
])("%s knows where it is written, and what as", async (name, owner, path, written) => {
  const scenario = await parseScenario(SOURCE);
  const key = keysOf(scenario).get(name);
  expect([key.path(owner), key.givenIn(scenario, 1).written]).toEqual([path, written]);
});

test("a value is for every owner, unless one is named", async () => {
  const scenario = await parseScenario(SOURCE);
  const key = keysOf(scenario).get("swimmer.con");
  const after = (only) => {
    const changed = key.assign(entryOf("15", ""), only).apply(scenario);
    return [0, 1].map((owner) => key.givenIn(changed, owner).written);
  };
  expect([after(), after({ owner: 0 })]).toEqual([
    ["15", "15"],
    ["15", "10"],
  ]);
});
