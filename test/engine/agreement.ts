// The three ways to play a case, and the tests that hold them against each other.
import { expect } from "vitest";
import { tallying } from "../../src/engine/counter.js";
import { FULL_BUDGET, OverBudget } from "../../src/engine/exact/budget.js";
import { Nodes } from "../../src/engine/graph/nodes.js";
import { EMPTY } from "../../src/engine/histogram.js";
import { Methods } from "../../src/engine/methods.js";
import { SeededChance, stream } from "../../src/engine/play/chance.js";
import { Course } from "../../src/engine/play/course.js";
import { partsOf } from "../../src/engine/sample/parts.js";
import { addTallies } from "../../src/engine/tally.js";
import { allRanges } from "../../src/results/figures.js";

const workOut = (swimCase, play, how) =>
  new Methods(new Course(swimCase, play)).workOut(tallying(swimCase, how), how, () => {});

/** Undefined over the budget. */
export function solved(swimCase, play, budget = FULL_BUDGET) {
  try {
    return workOut(swimCase, play, { budget });
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
  }
}

export const sampled = (swimCase, play, swims, seed = "agree") =>
  addTallies(partsOf(swims, seed).map((part) => workOut(swimCase, play, part)));

/** Every round of every swim, with no graph and no hint. */
export function playedPlainly(swimCase, play, swims) {
  const course = new Course(swimCase, play);
  const chance = new SeededChance(stream("plain"));
  const endings = new Nodes(course);
  const counter = tallying(swimCase).counter(endings);
  for (let played = 0; played < swims; played++) {
    const swim = course.enter(chance);
    while (!swim.ending) course.step(swim, chance);
    counter.addRange(endings.idOf(swim), swim.furthest, 1);
    counter.addTime(endings.idOf(swim), swim.clock, 1);
  }
  return counter.total();
}

/** The widest gap between two cumulative distributions, the first counted in `swims`. */
export function widestGap(counted, swims, exact) {
  const steps = new Map();
  for (const [histogram, scale] of [
    [counted, 1 / swims],
    [exact, -1],
  ]) {
    for (let at = 0; at < histogram.length; at += 2)
      steps.set(histogram[at], (steps.get(histogram[at]) ?? 0) + histogram[at + 1] * scale);
  }
  let [gap, widest] = [0, 0];
  for (const [, step] of [...steps].sort(([a], [b]) => a - b)) {
    gap += step;
    widest = Math.max(widest, Math.abs(gap));
  }
  return widest;
}

/** By the Dvoretzky-Kiefer-Wolfowitz bound, a fair sample passes all but once in a million. */
export function expectFairSample(method, tally, swims, exact) {
  const allowed = Math.sqrt(Math.log(2 / 1e-6) / (2 * swims));
  const pairs = [
    ["range", allRanges(tally), allRanges(exact)],
    ["time", tally.times, exact.times],
    ...[...tally.ranges.keys(), ...exact.ranges.keys()].map((ending) => [
      ending,
      tally.ranges.get(ending) ?? EMPTY,
      exact.ranges.get(ending) ?? EMPTY,
    ]),
  ];
  for (const [what, counted, chances] of pairs)
    expect(widestGap(counted, swims, chances), `${method} is biased in ${what}`).toBeLessThan(allowed);
}
