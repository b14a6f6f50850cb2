import { playFor } from "../../src/engine/play/case.js";
import { Branches } from "../../src/rulesets/branches.js";
import { BUILT_IN } from "../../src/rulesets/index.js";
import { Body } from "../../src/rulesets/play.js";
import { swimCases } from "../helpers.js";

/** A scenario of one house rule, which is from scratch with a round of a minute unless it says otherwise. */
export const scenarioOf = (rule, { swimmer, ...rest } = {}) => ({
  rulesets: [{ name: "test", ...(rule.extends ? {} : { round: "1 min" }), ...rule }],
  swimmers: { one: { str: 10, con: 12, wis: 10, ...swimmer } },
  ...rest,
});

const firstOf = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([name, { values }]) => [name, values[0]]));

/** A swimmer in the water, to be played a round at a time. Each roll takes the next total, and none may be missing. */
export async function swimming(rule, more = {}, totals = []) {
  const [swimCase] = await swimCases(scenarioOf(rule, more));
  const play = playFor(swimCase, BUILT_IN);
  const [body, sea] = [new Body(play), firstOf(swimCase.seas[0].fields)];
  const roll = (label) => {
    if (totals.length === 0) throw new Error(`no total is left for ${label}`);
    return totals.shift();
  };
  const dice = {
    roll,
    atMost: (label, _, target) => roll(label) <= target,
    atLeast: (label, _, target) => roll(label) >= target,
    draw: ({ values }) => values[0],
    note() {},
    ruleRan() {},
  };
  const entered = play.enter(body, firstOf(swimCase.swimmer), sea, dice);
  const round = (pace = "steady") => play.round(body, pace, sea, dice);
  return {
    play,
    body,
    sea,
    entered,
    round,
    rounds: (count) => Array.from({ length: count }, () => round()),
    rest: (seconds) => play.rest(body, seconds, sea, dice),
    restDay: () => play.restDay(body, sea, dice),
    track: (name) => body.tracks[play.tracks.indexOf(name)],
  };
}

/** Every way that the first round can go, as [yards or ending, chance]. */
export async function waysOf(rule, more) {
  const { play, body, sea } = await swimming(rule, more);
  const [branches, start, ways] = [new Branches(), [...body.tracks], []];
  do {
    body.tracks.set(start);
    ways.push([play.round(body, "steady", sea, branches), branches.chance]);
  } while (branches.next());
  return ways;
}
