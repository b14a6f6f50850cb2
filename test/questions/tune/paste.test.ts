import { expect, test } from "vitest";
import { parseScenario } from "../../../src/node/files/load.js";
import { tune } from "../../../src/questions/tune/index.js";
import { answerTo, exactly } from "../../helpers.js";

const hex = (name, parts) => ({ name, extends: "hex-endurance", ...parts });
const SET = { "check.modifier": "3" };

test.each([
  [
    hex("own", { with: "cold-water", set: { "Check.Modifier": "1" } }),
    hex("own", { with: "cold-water", set: SET }),
  ],
  ["hex-endurance+swimming-skill", hex("hex-endurance+swimming-skill", { with: [{ set: SET }, "swimming-skill"] })],
  [hex("own", { with: ["cold-water"] }), hex("own", { with: ["cold-water"], set: SET })],
  [hex("own", { set: { "check.modifier": "1" } }), hex("own", { set: SET })],
  [hex("own", { with: "swimming-skill" }), hex("own", { with: [{ set: SET }, "swimming-skill"] })],
  [
    "scenarios/house-rules/long-haul.yaml",
    { name: "long-haul", extends: "scenarios/house-rules/long-haul.yaml", set: SET },
  ],
])("%j is pasted as the scenario wrote it", async (entry, pasted) => {
  const source = { rulesets: [entry], swimmers: { ann: { str: 12, con: 12 } }, distances: "1 mi" };
  const options = { vary: "check.modifier=3", target: "survival=max" };
  const [{ toPaste, figures }] = (await answerTo(tune, await parseScenario(source), options)).tuned;
  expect(toPaste).toEqual({ rulesets: [pasted] });
  expect((await exactly({ ...source, ...toPaste })).cases[0].outcomes[0].survival).toBeCloseTo(figures[0], 9);
});
