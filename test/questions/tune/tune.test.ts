import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { parseScenario } from "../../../src/node/files/load.js";
import { approach } from "../../../src/questions/tune/answer.js";
import { tune } from "../../../src/questions/tune/index.js";
import { answerTo, firstCase } from "../../helpers.js";
import { AVERAGE, average } from "../average.js";

describe("tune", () => {
  const tuned = async (options) => {
    const scenario = await parseScenario(AVERAGE);
    const answer = await answerTo(tune, scenario, { ruleset: ["hex-endurance"], ...options });
    return { ...answer.tuned[0], value: answer.values[answer.tuned[0].nearest] };
  };

  test("Str and Con 12 need check.modifier 3 for 75% at 500 yd, and the YAML that it prints gives that", async () => {
    const { stdout } = average().swimlab(
      "tune",
      "s.yaml",
      "--vary",
      "rules.check.modifier=-5..10",
      "--target",
      "survival=75%",
    );
    expect(stdout).toMatch(/2 +70\.0%\n +3 +75\.0% +nearest\n +4 +80\.0%/);
    expect(stdout).toMatch(/1e-style.*out of reach/);
    const pasted = parse(stdout.slice(stdout.indexOf("    rulesets:")));
    expect((await firstCase({ ...parse(AVERAGE), ...pasted })).outcomes[0].survival).toBeCloseTo(0.75, 12);
  });

  test.each([
    [{ vary: "distance=100 yd..1 mi", step: "50 yd", target: "survival=60%" }, "450 yd"],
    [{ vary: "distance=100 yd..1 mi", target: "survival=100%" }, "420 yd"],
    [{ vary: "swimmer.con=3..18", target: "p1=0.3 mi" }, "15"],
    [{ vary: "swimmer.con=3..18", target: "time.p1=15 min 48 s" }, "12"],
    [{ vary: "swimmer.con=3..18", target: "p1=17 min" }, "13"],
    [{ vary: "swimmer.con=3..18", target: "survival=1e-style" }, "15"],
    [{ vary: "rules.longSwimSpeed=0.1%..2%", target: "p50=hex-endurance", ruleset: [] }, "0.7%"],
  ])("%j gives %s", async (options, value) => {
    expect(await tuned(options)).toMatchObject({ value, inReach: true });
  });

  test("finds every crossing of a curve that turns, and knows a target out of reach", () => {
    expect(approach([0.1, 0.6, 0.3, 0.52, 0.9], 0.5)).toEqual({
      nearest: 3,
      ties: [3],
      crossings: [0, 1, 2],
      inReach: true,
    });
    expect(approach([0.1, 0.3, 0.2], 0.5)).toEqual({ nearest: 1, ties: [1], crossings: [], inReach: false });
  });
});

test("a ruleset that lacks the setting is named, unless it is the one to match", async () => {
  const scenario = await parseScenario(AVERAGE);
  const leftOut = async (target) => {
    const { notices } = await answerTo(tune, scenario, { vary: "failuresAllowed=0,1", target });
    return notices.filter((notice) => notice.includes("left out"));
  };
  expect(await leftOut("survival=75%")).toEqual(["1e-style is left out, since it has no `rules.failuresAllowed`."]);
  expect(await leftOut("p50=1e-style")).toEqual([]);
});
