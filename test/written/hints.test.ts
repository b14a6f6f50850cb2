import { expect, test } from "vitest";
import { Branches } from "../../src/rulesets/branches.js";
import { Body } from "../../src/rulesets/play.js";
import { swimming } from "./books.js";

const ROUNDS = 16;

/** Plays every way that the dice can fall. Gives each round's mean move and chance of each ending, and how many states it met. */
async function outcomesOf(rule, more, { hinted, told }) {
  const { play, body: first, sea } = await swimming(rule, more);
  const forget = hinted && play.forget({ paces: ["steady"], longestRest: 0 });
  const dice = Object.assign(new Branches(), told && { ruleRan() {} });
  const figures = new Map();
  const add = (name, amount) => figures.set(name, (figures.get(name) ?? 0) + amount);
  let [bodies, states] = [new Map([["", { body: first, chance: 1 }]]), 0];
  for (let round = 0; round < ROUNDS; round++) {
    const next = new Map();
    for (const { body: before, chance } of bodies.values()) {
      do {
        const body = Object.assign(new Body(play), {
          sunkFrom: before.sunkFrom,
          condition: { ...before.condition },
        });
        body.tracks.set(before.tracks);
        if (forget) forget(body);
        const result = play.round(body, "steady", hinted ? play.simplify(sea, body) : sea, dice);
        const ended = typeof result === "string";
        add(`${round} ${ended ? result : "yards"}`, chance * dice.chance * (ended ? 1 : result));
        if (ended) continue;
        if (forget) forget(body);
        const key = JSON.stringify(body);
        next.set(key, { body, chance: (next.get(key)?.chance ?? 0) + chance * dice.chance });
      } while (dice.next());
    }
    [bodies, states] = [next, states + next.size];
  }
  return { figures, states };
}

const first = (rule) => ({ extends: "1e-style", ...rule });
const hex = (rule) => ({ extends: "hex-endurance", ...rule });
const STORM = { sea: { wind: 9 } };

test.each([
  ["Str is read", first({ rules: { do: "if d20 <= str then gain = 1 yd" } }), {}],
  ["Str is only changed", first({ rules: { do: "str -= 1d2" } }), {}],
  ["wind is read", hex({ rules: { do: "gain = wind * 1 yd" } }), { sea: { wind: 2 } }],
  ["depth is read", first({ rules: { do: "if depth = shallow then gain = 1 yd" } }), { sea: { depth: "shallow" } }],
  [
    "the pace is set",
    first({ set: { "paces.sprint.period": "2 min" }, rules: { do: "if d2 = 1 then pace = sprint" } }),
    {},
  ],
  ["a burst is asked for", first({ rules: { do: "pace = if d2 = 1 then burst else steady" } }), {}],
  [
    "a penalty begins late",
    hex({
      tracks: { n: 0 },
      set: { roundsPerPass: 1, failuresAllowed: 2, penaltyPerCheck: "if n > 5 then 1 else 0" },
      rules: { do: "n += 1" },
    }),
    STORM,
  ],
  [
    "a sea's checks vary",
    first({ set: { "seas.storm.checkEvery": "con * 35 s", conLostOnFailure: 3, treadAfterFailure: 0 } }),
    STORM,
  ],
  [
    "they surface into a wind",
    hex({ rules: { while: "sunk", every: "1d3 rounds", do: "if d2 = 1 then metalArmour = no, surface" } }),
    { swimmer: { metalArmour: true }, sea: { wind: 5 } },
  ],
  [
    "they may panic, and surface",
    first({ tracks: { tries: 3 }, rules: { while: "sunk and tries > 0", do: "tries -= 1, surface" } }),
    { swimmer: { trained: false }, sea: { depth: "shallow", wind: 6 } },
  ],
  [
    "they sink late, with gills",
    hex({
      tracks: { tries: 2 },
      set: { roundsPerPass: 2 },
      rules: { do: "if sunk and tries > 0 then tries -= 1, gain = str * 1 yd, surface" },
    }),
    { swimmer: { gills: true }, ...STORM },
  ],
  [
    "a counter falls too",
    { tracks: { n: 0 }, rules: { do: "n += 1, if d4 = 1 then n -= 3 else if n = 2 then gain = 1 yd" } },
    {},
  ],
  ["an unread track divides", { tracks: { n: 1 }, rules: { do: "n = 2 / n, gain = 1 yd" } }, {}],
  [
    "rolls are named",
    {
      tracks: { hp: { start: 4, min: 0 } },
      rules: {
        do: [
          "let a = 2d4 - 5",
          "let b = a + hp",
          "let c = d3",
          "if a < 0 or d2 = c then hp -= abs(a)",
          "if b = c then drown cold else gain = max(a, c) * 1 ft",
        ],
      },
    },
    {},
  ],
])("hints, and dice that fall in few ways, change nothing where %s", async (_, rule, more) => {
  const plain = await outcomesOf(rule, more, { told: true });
  const quick = await outcomesOf(rule, more, { hinted: true });
  expect([...quick.figures.keys()].sort()).toEqual([...plain.figures.keys()].sort());
  for (const [name, figure] of plain.figures) expect(quick.figures.get(name), name).toBeCloseTo(figure, 10);
});

test("a counter stops past the highest number that it is compared with, and one that nothing reads is dropped", async () => {
  const rule = {
    tracks: { n: 0, unread: 0 },
    rules: { do: ["unread += d2, if d2 = 1 then n += 1", "if n = 2 then gain = 1 yd"] },
  };
  const [plain, quick] = [await outcomesOf(rule, {}, {}), await outcomesOf(rule, {}, { hinted: true })];
  expect(quick.states).toBeLessThanOrEqual(4 * ROUNDS);
  for (const [name, figure] of plain.figures) expect(quick.figures.get(name), name).toBeCloseTo(figure, 10);
});
