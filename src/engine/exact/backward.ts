// Where swimmers lose ground, a path must carry both its position and its furthest point, and paths multiply. Going
// backward needs only one number: range(visit) = max(rise, move + range(next visit)).

import type { Counter } from "../counter.js";
import { NEGLIGIBLE } from "../graph/flow.js";
import type { Graph } from "../graph/graph.js";
import type { Sources } from "../graph/starts.js";
import { Ranges } from "./ranges.js";
import type { Spending } from "./spending.js";
import { Visits } from "./visits.js";

const EFFORT_A_VISIT = 60;
const EFFORT_A_NUMBER = 0.4;
// Memory, against the values of a tally.
const VALUES_A_VISIT = 2;
const NUMBERS_A_VALUE = 16;
/** A guess at the first pass's share of the work. */
const FORWARD_SHARE = 0.3;

export function solveBackward(graph: Graph, sources: Sources, counter: Counter<unknown>, spending: Spending): void {
  const visits = new Visits(graph, sources);
  unroll(visits, spending);
  const lasts = visits.lasts.filter((visit) => visits.chances[visit]! >= NEGLIGIBLE);
  for (const visit of lasts) counter.addTime(visits.nodeOf(visit), visits.clockOf(visit), visits.chances[visit]!);

  const endings = [...new Set(lasts.map((visit) => visits.nodeOf(visit)))];
  const order = visits.lastFirst();
  const forward = visits.size * EFFORT_A_VISIT;
  let work = 0;
  for (const [pass, ending] of endings.entries()) {
    const ranges = new Ranges(visits);
    for (let index = 0; index < order.length; index++) {
      const visit = order[index]!;
      if (visits.nodeOf(visit) === ending) ranges.endAt(visit);
      else ranges.workOut(visit, graph.edges);
      const backward = (work + ranges.work) * EFFORT_A_NUMBER;
      if (!spending.isDue(forward + backward)) continue;
      const done = (pass + (index + 1) / order.length) / endings.length;
      const held = VALUES_A_VISIT * visits.size + ranges.held / NUMBERS_A_VALUE;
      spending.review(held, (forward + backward) / (forward + backward / done));
    }
    work += ranges.work;
    for (const [index, visit] of visits.firsts.entries()) {
      countRanges(counter, ending, ranges.of(visit), sources[index]![1]);
      ranges.markRead(visit);
    }
  }
}

function unroll(visits: Visits, spending: Spending): void {
  spending.edgesTaken = spending.ended = 0;
  for (let visit = visits.next(); visit !== undefined; visit = visits.next()) {
    spending.ended += visits.follow(visit);
    spending.edgesTaken += visits.chances[visit]!;
    if (spending.isDue(visits.size * EFFORT_A_VISIT))
      spending.review(VALUES_A_VISIT * visits.size, FORWARD_SHARE * spending.doneBy(visits.clockOf(visit)));
  }
}

function countRanges(counter: Counter<unknown>, ending: number, ranges: Float64Array, chance: number): void {
  for (let at = 0; at < ranges.length; at += 2) counter.addRange(ending, ranges[at]!, ranges[at + 1]! * chance);
}
