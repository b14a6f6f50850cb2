import { readdirSync, readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { loadScenario } from "../../src/node/files/load.js";
import { documentOf } from "../../src/scenario/document.js";
import { readScenario } from "../../src/scenario/read.js";
import { readYaml } from "../../src/scenario/syntax/yaml.js";
import { parsed } from "../../src/web/text/find.js";
import { stepped, wordsOf } from "../../src/web/text/steps.js";
import { knobIn, sheetOfSwimmers, turned } from "../../src/web/text/turn.js";
import { ROOT } from "../helpers.js";

vi.stubGlobal("swimlabGiven", { shipped: {}, plugins: [] });
const { outlineOf } = await import("../../src/web/desk/outline.js");

const SCENARIOS = [
  ...readdirSync(`${ROOT}scenarios`).flatMap((name) => (name.endsWith(".yaml") ? `scenarios/${name}` : [])),
  ...readdirSync(`${ROOT}test/reference/written`).map((name) => `test/reference/written/${name}/scenario.yaml`),
];

const knobsOf = ({ swimmers, rulesets, sea, swim }, withSwimmers) => [
  ...(withSwimmers ? swimmers.at(-1).knobs : []),
  ...sea,
  ...swim,
  ...rulesets.flatMap(({ knobs }) => knobs.filter((knob, index) => index % 8 === 0 || knob.isWritten)),
];

test.each(SCENARIOS)("in %s, a control gives its key the value typed, and loses no comment", async (file) => {
  const [text, scenario] = [readFileSync(ROOT + file, "utf8"), await loadScenario(ROOT + file)];
  const outline = outlineOf(scenario);
  const withSwimmers = !sheetOfSwimmers(parsed(text));
  const turns = knobsOf(outline, withSwimmers).flatMap((knob) => {
    const typed = stepped(knob, knob.value, 1) ?? wordsOf(knob.kind).at(-1);
    return typed === undefined ? [] : [[knob, typed]];
  });
  expect(turns.length).toBeGreaterThan(4);
  for (const [knob, typed] of turns) {
    const edited = turned(text, outline, knob, typed);
    const read = readScenario(readYaml(edited, ROOT + file), scenario.name, scenario.surroundings);
    const now = knobsOf(outlineOf(read), withSwimmers).find(({ id }) => id === knob.id);
    expect([knob.id, now.value, !!knobIn(parsed(edited), knob)]).toEqual([knob.id, typed, true]);
    if (!knob.isList) expect(edited.match(/#.*/g)).toEqual(text.match(/#.*/g));
    expect(documentOf(read).expect).toEqual(documentOf(scenario).expect);
  }
});
