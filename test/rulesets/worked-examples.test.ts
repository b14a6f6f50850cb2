import { describe, expect, test } from "vitest";
import { parseScenario } from "../../src/node/files/load.js";
import { traceOf } from "../../src/questions/trace/answer.js";
import { Branches } from "../../src/rulesets/branches.js";
import { BUILT_IN } from "../../src/rulesets/index.js";
import { die } from "../../src/values/dice/die.js";
import { firstCase, swimCases } from "../helpers.js";

const HOUR = 3600;

async function story(scenario, dice, shore) {
  const { moments } = traceOf(await parseScenario(scenario), { dice, shore });
  const only = (kind) => moments.filter((moment) => kind in moment);
  return {
    end: moments.at(-1),
    checks: only("roll").flatMap(({ clock, roll }) =>
      roll.check ? [[clock / HOUR, roll.total, roll.check.target, roll.check.passed]] : [],
    ),
    stretches: only("stretch").map(({ clock, stretch }) => ({
      clock,
      ...stretch,
      scores: Object.fromEntries(stretch.changes.map(({ score, to }) => [score, to])),
    })),
  };
}

describe("1e-style", () => {
  const oneRound = (plan) => ({
    rulesets: "1e-style",
    swimmers: { a: { str: 14, con: 12, move: 12 } },
    plan,
    rescueAfter: "1 min",
  });

  test("move 12 swims 60 yd in a round; a burst with Str 14 swims 120 on a 7, and 60 on an 8", async () => {
    expect((await story(oneRound("steady"), [])).end.position).toBe(60);
    expect((await story(oneRound("burst"), [7])).end.position).toBe(120);
    expect((await story(oneRound("burst"), [8])).end.position).toBe(60);
  });

  const fiera = {
    rulesets: [{ name: "her referee", extends: "1e-style", set: { "seas.rough.checkEvery": "1 h" } }],
    swimmers: { Fiera: { str: 12, con: 16 } },
    sea: { changes: [{ after: "17 h", wind: "rough" }] },
  };

  test("Fiera rolls twice, and lands a minute after the second", async () => {
    const { checks, stretches, end } = await story(fiera, [12, 5], 64_860);
    expect(checks).toEqual([
      [17, 12, 15, true],
      [18, 5, 13, true],
    ]);
    expect(stretches.map(({ scores }) => scores)).toEqual([{ Con: 15, attack: -17 }, { Con: 13, attack: -18 }, {}]);
    expect(end).toEqual({ clock: 18 * HOUR + 60, position: 64_860, ending: "landed" });
  });

  test("on a 16 she fails, since the point is lost before the roll, and treads until 17 h 30", async () => {
    const { checks, stretches } = await story({ ...fiera, rescueAfter: "18 h" }, [16]);
    expect(checks).toEqual([[17, 16, 15, false]]);
    expect(stretches[1]).toMatchObject({ clock: 17 * HOUR, doing: "treads water", seconds: HOUR / 2, yards: 0 });
  });

  test("a die left over or missing is an error", async () => {
    await expect(story(fiera, [12, 5, 3], 64_860)).rejects.toThrow(/left over: 3/);
    await expect(story(fiera, [12], 64_860)).rejects.toThrow(/missing/);
    await expect(story(fiera, [21, 5], 64_860)).rejects.toThrow(/cannot be 21/);
  });

  const ashore = {
    ...fiera,
    plan: [{ pace: "steady", to: "64860 yd" }, { rest: "3 days" }, "steady"],
    rescueAfter: "3 days 18 h 1 min",
  };

  test("she recovers to Con 16, not 17, and sheds her attack penalty in three days", async () => {
    const { stretches } = await story(ashore, [12, 5, 4, 8, 6, 7]);
    expect(stretches.filter(({ doing }) => doing === "rests").map(({ scores }) => scores)).toEqual([
      { Con: 16, attack: -10 },
      { attack: -4 },
      { attack: 0 },
    ]);
  });

  test.each([
    [2, 0.154535],
    [3, 0.794153],
    [4, 0.986312],
  ])("over all dice, she is whole by day %i with %f", async (days, share) => {
    const rules = BUILT_IN[0].rules((await swimCases(fiera))[0].settings);
    const landed = {
      ...rules.enter({ str: 12, con: 16, move: 12, trained: true, encumbrance: 0 }),
      con: 13,
      attackPenalty: 18,
    };
    const dice = new Branches();
    let whole = 0;
    do {
      const self = { ...landed };
      for (let day = 0; day < days; day++) rules.restDay(self, dice);
      if (self.con === 16 && self.attackPenalty === 0) whole += dice.chance;
    } while (dice.next());
    expect(whole).toBeCloseTo(share, 6);
  });

  test.each([
    [2, 1],
    [3, 0.7],
    [4, 0.42],
    [5, 0.21],
  ])("Con 14 in armour, with 2 rounds of breath, is alive after %i min with %f", async (minutes, share) => {
    const { outcomes } = await firstCase({
      rulesets: { name: "short of breath", extends: "1e-style", set: { conPerBreathRound: 12 } },
      swimmers: { a: { con: 14, metalArmour: true } },
      rescueAfter: `${minutes} min`,
    });
    expect(outcomes[0].survival).toBeCloseTo(share, 12);
  });

  test("Con 12, steady, calm", async () => {
    const { time, range, outcomes } = await firstCase({
      rulesets: "1e-style",
      swimmers: { a: { con: 12 } },
      distances: "72000 yd",
    });
    expect([time.p1, time.max]).toEqual([24 * 60, 24 * 60]);
    expect(range.mean).toBeCloseTo(72_540, 6);
    expect(outcomes[0].reached).toBeCloseTo(0.703693912375, 12);
  });
});

describe("hex-endurance", () => {
  const hex = (more) => ({ rulesets: "hex-endurance", swimmers: { a: { str: 14, con: 12 } }, ...more });
  const rounds = (stretches) =>
    stretches.filter(({ doing }) => doing !== "rests").map(({ doing, seconds }) => [doing, seconds / 12]);

  test("Str 14 sprints 17 hexes, or 85 ft, in 24 s", async () => {
    expect((await story(hex({ plan: "sprint", rescueAfter: "24 s" }), [])).end.position * 3).toBeCloseTo(85, 9);
  });

  test("Con 12 sprints 11 rounds, then 5, swims 29 more, and is exhausted", async () => {
    const plan = [{ pace: "sprint", for: "132 s" }, { rest: "5 min" }, { pace: "sprint", for: "60 s" }, "steady"];
    expect(rounds((await story(hex({ plan }), [20])).stretches)).toEqual([
      ["sprints", 11],
      ["sprints", 5],
      ["swims at a sustained pace", 29],
      ["swims on, exhausted", 45],
    ]);
  });

  test("rests of 5, 10, 20 and 40 min give sprints of 11, 5, 2, 1 and 0 rounds", async () => {
    const legs = [
      [11, 5],
      [6, 10],
      [3, 20],
      [2, 40],
    ].flatMap(([asked, rest]) => [{ pace: "sprint", for: `${asked * 12} s` }, { rest: `${rest} min` }]);
    const { stretches } = await story(hex({ plan: [...legs, "sprint"] }), [20]);
    const sprints = [0];
    for (const { doing, seconds } of stretches) {
      if (doing === "rests") sprints.push(0);
      if (doing === "sprints") sprints[sprints.length - 1] += seconds / 12;
    }
    expect(sprints).toEqual([11, 5, 2, 1, 0]);
  });

  test.each([1, 7, 12, 19])(
    "at Con %i, a swim lasts 25 x Con / (20 - Con) rounds after the first check, with any tables",
    async (con) => {
      const enduranceTable = [{ con: "1-25", sprint: 2, sustained: 7, exhausted: 13 }];
      const { time } = await firstCase({
        rulesets: [{ name: "own", extends: "hex-endurance", set: { enduranceTable } }],
        swimmers: { a: { str: 9, con } },
      });
      expect(time.mean * 5 - (7 + 13)).toBeCloseTo((25 * con) / (20 - con), 8);
    },
  );
});

test("4d6, dropping the lowest, has the published mean", () => {
  const { values, chances } = die("4d6dl1");
  expect(values.reduce((mean, value, index) => mean + value * chances[index], 0)).toBeCloseTo(12.2445987654, 10);
});
