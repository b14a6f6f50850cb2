// Where swimmers lose ground, a path must carry both its position and its furthest point, and paths multiply. Going
// backward needs only one number: range(visit) = max(rise, move + range(next visit)).
import FlatQueue from "flatqueue";
import type { Counter } from "../counter.js";
import { CHANCE, EDGE, END, type Graph, MOVE, NEXT, RISE, TIME, UNKNOWN } from "../graph/graph.js";
import type { Sources } from "../graph/starts.js";
import { Tuples } from "../graph/tuples.js";
import { EMPTY, type Histogram, HistogramSum } from "../histogram.js";
import { NEGLIGIBLE, outgrown } from "./budget.js";
import type { Spending } from "./spending.js";

const EFFORT_A_VISIT = 60;
const EFFORT_A_NUMBER = 0.4;
// Memory, against the values of a tally.
const VALUES_A_VISIT = 4;
const NUMBERS_A_VALUE = 8;
/** A guess at the first pass's share of the work. */
const FORWARD_SHARE = 0.3;
const CERTAINLY_NOUGHT: Histogram = Float64Array.of(0, 1);

/** A node at one time, and while a `to` lies ahead, at one position. */
interface Visit {
  readonly node: number;
  readonly clock: number;
  readonly position: number;
  chance: number;
  heading: number;
  /** One for each edge. */
  readonly onward: Visit[];
  readers: number;
  readersLeft: number;
  range: Histogram;
}

export function solveBackward(graph: Graph, sources: Sources, counter: Counter<unknown>, spending: Spending): void {
  const { firsts, visits } = unroll(graph, sources, spending);
  const ends = visits.filter(({ node }) => graph.hasEnded(node));
  for (const { node, clock, chance } of ends) counter.addTime(node, clock, chance);

  const endings = [...new Set(ends.map(({ node }) => node))];
  const sum = new HistogramSum();
  let held = 0;
  let done = 0;
  for (const ending of endings) {
    for (const visit of visits.toReversed()) {
      visit.onward.forEach((next, index) => {
        const edge = visit.heading + EDGE * (index + 1);
        const { edges } = graph;
        sum.add(next.range, edges[edge + CHANCE]!, edges[edge + MOVE]!, edges[edge + RISE]!);
        if (--next.readersLeft > 0) return;
        held -= next.range.length;
        next.range = EMPTY;
      });
      visit.range = visit.node === ending ? CERTAINLY_NOUGHT : sum.take(NEGLIGIBLE / visit.chance);
      visit.readersLeft = visit.readers;
      held += visit.range.length;
      done += 1 / (endings.length * visits.length);
      const [forward, backward] = [visits.length * EFFORT_A_VISIT, sum.work * EFFORT_A_NUMBER];
      if (spending.isDue(forward + backward))
        spending.review(
          VALUES_A_VISIT * visits.length + held / NUMBERS_A_VALUE,
          (forward + backward) / (forward + backward / done),
        );
    }
    for (const [index, { range }] of firsts.entries()) {
      for (let at = 0; at < range.length; at += 2)
        counter.addRange(ending, range[at]!, range[at + 1]! * sources[index]![1]);
    }
  }
}

/** The visits that are not negligible, in an order in which every edge points forward. */
function unroll(graph: Graph, sources: Sources, spending: Spending): { firsts: Visit[]; visits: Visit[] } {
  const { nodes, course } = graph;
  const keys = new Tuples(3);
  const all: Visit[] = [];
  const queue = new FlatQueue<Visit>();

  function arrive(node: number, clock: number, at: number, chance: number): Visit {
    const hasEnded = graph.hasEnded(node);
    const position = !hasEnded && course.hasMarkAhead(nodes.legOf(node)) ? at + 0 : 0;
    [keys.key[0], keys.key[1], keys.key[2]] = [node, clock, position];
    const id = keys.idOfKey();
    if (id === all.length) {
      all.push({
        node,
        clock,
        position,
        chance: 0,
        heading: UNKNOWN,
        onward: [],
        readers: 0,
        readersLeft: 0,
        range: EMPTY,
      });
      // A change of sea takes no time, and must come before the visits that it leads to.
      queue.push(all[id]!, hasEnded ? Number.POSITIVE_INFINITY : clock - (clock >= graph.nextTime(node) ? 0.5 : 0));
    }
    const visit = all[id]!;
    if (hasEnded) spending.ended += chance;
    visit.chance += chance;
    visit.readers++;
    return visit;
  }

  const firsts = sources.map(([node, chance]) => arrive(node, 0, 0, chance));
  const visits: Visit[] = [];
  spending.edgesTaken = spending.ended = 0;
  for (let visit = queue.pop(); visit; visit = queue.pop()) {
    const { node, clock, position, chance, onward } = visit;
    if (chance < NEGLIGIBLE) continue;
    visits.push(visit);
    if (graph.hasEnded(node)) continue;
    const heading = graph.edgesFrom(node, clock, position);
    visit.heading = heading;
    if (heading === UNKNOWN) throw outgrown(graph);
    const { edges } = graph;
    for (let edge = heading + EDGE; edge < edges[heading + END]!; edge += EDGE) {
      const [time, move] = [edges[edge + TIME]!, edges[edge + MOVE]!];
      onward.push(arrive(edges[edge + NEXT]! | 0, clock + time, position + move, chance * edges[edge + CHANCE]!));
    }
    spending.edgesTaken += chance;
    if (spending.isDue(all.length * EFFORT_A_VISIT))
      spending.review(VALUES_A_VISIT * all.length, FORWARD_SHARE * spending.doneBy(clock));
  }
  return { firsts, visits };
}
