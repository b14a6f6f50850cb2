// Where swimmers lose ground, a path must carry both its position and its furthest point, and paths multiply. Going
// backward needs only one number: range(visit) = max(rise, move + range(next visit)).
import FlatQueue from "flatqueue";
import type { Counter } from "../counter.js";
import { Edge, type Graph, UNKNOWN } from "../graph/graph.js";
import type { Sources } from "../graph/starts.js";
import { Tuples } from "../graph/tuples.js";
import { addInto, EMPTY, Term } from "../histogram.js";
import { NEGLIGIBLE, outgrown } from "./budget.js";
import type { Spending } from "./spending.js";

const EFFORT_A_VISIT = 60;
const EFFORT_A_NUMBER = 0.4;
// Memory, against the values of a tally.
const VALUES_A_VISIT = 4;
const NUMBERS_A_VALUE = 8;
/** A guess at the first pass's share of the work. */
const FORWARD_SHARE = 0.3;

type Range = Pick<Term, "numbers" | "length">;
const NOTHING: Range = { numbers: EMPTY, length: 0 };

/** A node at one time, and while a `to` lies ahead, at one position. */
interface Visit {
  readonly node: number;
  readonly clock: number;
  readonly position: number;
  chance: number;
  heading: number;
  /** One for each edge. */
  readonly onward: Visit[];
  /** How many of those `lastFirst` has been down. */
  followed: number;
  readers: number;
  readersLeft: number;
  /** The distribution of the range from here. */
  range: Range;
}

export function solveBackward(graph: Graph, sources: Sources, counter: Counter<unknown>, spending: Spending): void {
  const { firsts, visits } = unroll(graph, sources, spending);
  const ends = visits.filter(({ node }) => graph.hasEnded(node));
  for (const { node, clock, chance } of ends) counter.addTime(node, clock, chance);

  const endings = [...new Set(ends.map(({ node }) => node))];
  const order = lastFirst(firsts);
  const sums = new Sums();
  let done = 0;
  for (const ending of endings) {
    for (const visit of order) {
      visit.range = visit.node === ending ? sums.nought() : sums.rangeFrom(visit, graph.edges);
      visit.readersLeft = visit.readers;
      done += 1 / (endings.length * order.length);
      const forward = visits.length * EFFORT_A_VISIT;
      const backward = sums.work * EFFORT_A_NUMBER;
      if (spending.isDue(forward + backward))
        spending.review(
          VALUES_A_VISIT * visits.length + sums.held / NUMBERS_A_VALUE,
          (forward + backward) / (forward + backward / done),
        );
    }
    for (const [index, { range }] of firsts.entries()) {
      for (let at = 0; at < range.length; at += 2)
        counter.addRange(ending, range.numbers[at]!, range.numbers[at + 1]! * sources[index]![1]);
    }
  }
}

/** Adds up ranges in buffers that it uses again, since making one takes longer than filling it. */
class Sums {
  /** Numbers written so far, and room for numbers in use. */
  work = 0;
  held = 0;
  /** By the power of two that they have room for. */
  private readonly spare = Array.from({ length: 32 }, (): Float64Array[] => []);
  private readonly sum = new Term(EMPTY);
  private readonly added = new Term(EMPTY);

  nought(): Range {
    const numbers = this.take(2);
    numbers.set([0, 1]);
    return { numbers, length: 2 };
  }

  rangeFrom({ onward, heading, chance }: Visit, edges: Float64Array): Range {
    const { sum, added } = this;
    let own = NOTHING;
    sum.length = 0;
    for (let index = 0; index < onward.length; index++) {
      const { range } = onward[index]!;
      const edge = heading + Edge.Size * (index + 1);
      // The first two are added in one pass.
      const isFirst = index === 0 && onward.length > 1;
      (isFirst ? sum : added).set(
        range,
        edges[edge + Edge.Chance]!,
        edges[edge + Edge.Move]!,
        edges[edge + Edge.Rise]!,
      );
      if (isFirst) continue;
      const numbers = this.take(sum.length + added.length);
      const length = addInto(numbers, sum, added, NEGLIGIBLE / chance);
      this.give(own);
      own = { numbers, length };
      sum.set(own, 1, 0, 0);
      this.work += length;
    }
    for (const next of onward) {
      if (--next.readersLeft > 0) continue;
      this.give(next.range);
      next.range = NOTHING;
    }
    return own;
  }

  private take(length: number): Float64Array {
    const power = 32 - Math.clz32(length);
    this.held += 1 << power;
    return this.spare[power]!.pop() ?? new Float64Array(1 << power);
  }

  private give({ numbers }: Range): void {
    if (numbers.length === 0) return;
    this.held -= numbers.length;
    this.spare[31 - Math.clz32(numbers.length)]!.push(numbers);
  }
}

/** Each visit after all that it leads to. Depth first, so that few ranges are held at once, and they stay in the cache. */
function lastFirst(firsts: readonly Visit[]): Visit[] {
  const order: Visit[] = [];
  const trail = [...firsts];
  for (let visit = trail.at(-1); visit; visit = trail.at(-1)) {
    if (visit.followed < visit.onward.length) trail.push(visit.onward[visit.followed++]!);
    else if (trail.pop()!.followed++ === visit.onward.length) order.push(visit);
  }
  return order;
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
    keys.key[0] = node;
    keys.key[1] = clock;
    keys.key[2] = position;
    const id = keys.idOfKey();
    if (id === all.length) {
      all.push({
        node,
        clock,
        position,
        chance: 0,
        heading: UNKNOWN,
        onward: [],
        followed: 0,
        readers: 0,
        readersLeft: 0,
        range: NOTHING,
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
    for (let edge = heading + Edge.Size; edge < edges[heading + Edge.End]!; edge += Edge.Size) {
      const time = edges[edge + Edge.Time]!;
      const move = edges[edge + Edge.Move]!;
      onward.push(
        arrive(edges[edge + Edge.Next]! | 0, clock + time, position + move, chance * edges[edge + Edge.Chance]!),
      );
    }
    spending.edgesTaken += chance;
    if (spending.isDue(all.length * EFFORT_A_VISIT))
      spending.review(VALUES_A_VISIT * all.length, FORWARD_SHARE * spending.doneBy(clock));
  }
  return { firsts, visits };
}
