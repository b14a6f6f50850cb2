import { type Histogram, histogramOf } from "../histogram.js";
import { SeededChance, stream } from "./chance.js";
import { type Course, timeOfPassing } from "./course.js";
import { ticksToReach } from "./units.js";

export interface Arrivals {
  readonly arrived: number;
  /** In milliseconds. */
  readonly times: Histogram;
  /** What the ruleset reports on arrival, summed over those who arrived in a state to report. */
  readonly totals: Record<string, number>;
  readonly reported: number;
}

/** The graph forgets a swimmer's state, so this plays every round. One result for each of the case's distances. */
export function playArrivals(course: Course, swims: number, seed: string): Arrivals[] {
  const chance = new SeededChance(stream(seed, "arrival"));
  const shores = course.swimCase.distances.map((yards) => ({
    yards,
    reachedFrom: ticksToReach(yards),
    arrived: 0,
    reported: 0,
    times: new Map<number, number>(),
    totals: {} as Record<string, number>,
  }));
  const nearestFirst = shores.toSorted((a, b) => a.yards - b.yards);
  const before = { clock: 0, position: 0 };

  for (let played = 0; played < swims; played++) {
    const swim = course.enter(chance);
    before.clock = before.position = 0;
    for (const shore of nearestFirst) {
      while (swim.furthest < shore.reachedFrom && !swim.ending) {
        before.clock = swim.clock;
        before.position = swim.position;
        course.step(swim, chance);
      }
      if (swim.furthest < shore.reachedFrom) break;
      const time = timeOfPassing(shore.yards, swim, before.clock, before.position);
      shore.arrived++;
      shore.times.set(time, (shore.times.get(time) ?? 0) + 1);
      const body = { ...swim.body, condition: { ...swim.body.condition } };
      const state = course.play.onArrival(body, chance);
      if (state) shore.reported++;
      for (const name in state) shore.totals[name] = (shore.totals[name] ?? 0) + state[name]!;
    }
  }
  return shores.map(({ arrived, times, totals, reported }) => ({
    arrived,
    times: histogramOf(times),
    totals,
    reported,
  }));
}
