import { Flow } from "../graph/frontier.js";
import { EDGE, Graph } from "../graph/graph.js";
import { Starts } from "../graph/starts.js";
import { EMPTY, type Histogram, HistogramSum, histogramOf } from "../histogram.js";
import type { Course } from "../play/course.js";
import { addTallies, NO_SWIMS, type Tally } from "../tally.js";

/** Less likely than this counts as impossible. Within the budget, all that is dropped adds up to under 1e-9. */
const NEGLIGIBLE = 1e-19;

// Memory, at any one time.
const MOST_NODES = 300_000;
const MOST_NUMBERS_HELD = 8_000_000;

/** Effort is counted, never timed, so that a case is within the budget on every machine or on none. */
export const FULL_BUDGET = 2.4e9;
const EFFORT = { start: 1500, node: 1000, step: 15, number: 1 };

const PARTS = 8;
/** The most of the budget that one try may use. A case far over the budget is then refused after two tries. */
const ONE_TRY = 1 / 4;
const CERTAINLY_NOUGHT: Histogram = [0, 1];

/** The exact tally, or undefined if the case is over the budget. */
export function solve(course: Course, budget = FULL_BUDGET): Tally | undefined {
  const starts = Starts.of(course, (budget * ONE_TRY) / EFFORT.start);
  return starts && new Solver(course, starts, budget).solve(starts.chances.map((_, start) => start));
}

const effortOf = (graph: Graph): number => graph.size * EFFORT.node + graph.steps * EFFORT.step;

interface Visit {
  readonly node: number;
  readonly chance: number;
  readonly edges: readonly number[];
}

class Solver {
  private spent = 0;
  /** What `spent` may come to in the present try. */
  private limit = 0;

  constructor(
    private readonly course: Course,
    private readonly starts: Starts,
    private readonly budget: number,
  ) {}

  /** Starts that are too much for one try are solved in parts, as long as the parts so far promise to fit the budget. */
  solve(starts: number[], allowance = this.budget): Tally | undefined {
    const began = this.spent;
    this.limit = began + Math.min(allowance, this.budget * ONE_TRY);
    const whole = this.solveTogether(starts);
    if (whole || starts.length === 1) return whole;

    const partSize = Math.ceil(starts.length / PARTS);
    let tally = NO_SWIMS;
    for (let first = 0; first < starts.length; first += partSize) {
      const left = began + allowance - this.spent;
      // Parts differ in size, so each may take twice its share of what is left.
      const share = Math.min(1, (2 * partSize) / (starts.length - first));
      const part = left > 0 && this.solve(starts.slice(first, first + partSize), left * share);
      if (!part) return undefined;
      tally = addTallies(tally, part);
    }
    return tally;
  }

  private solveTogether(starts: number[]): Tally | undefined {
    const graph = new Graph(this.course, (this.limit - this.spent) / EFFORT.step);
    const entry = starts.flatMap((start) => [
      this.starts.chances[start]!,
      graph.idOf(this.starts.swim(start)),
      0,
      0,
    ]);
    const visits = this.pushForward(graph, entry);
    this.spent += effortOf(graph);
    if (!visits) return undefined;

    const times = new Map<number, number>();
    const ranges = new Map<string, Histogram>();
    for (const { node, chance } of visits) {
      const ending = graph.ending(node);
      if (!ending) continue;
      times.set(graph.clock(node), (times.get(graph.clock(node)) ?? 0) + chance);
      const range = ranges.get(ending) ?? this.rangeBackward(graph, entry, visits, ending);
      if (!range) return undefined;
      ranges.set(ending, range);
    }
    return { ranges, times: histogramOf(times), rounded: false };
  }

  /** The chance of coming to each node, in an order in which every edge points forward. */
  private pushForward(graph: Graph, entry: readonly number[]): Visit[] | undefined {
    const frontier = new Flow(graph);
    const spread = (edges: readonly number[], chance: number): void => {
      for (let at = 0; at < edges.length; at += EDGE) frontier.add(edges[at + 1]!, chance * edges[at]!);
    };
    const visits: Visit[] = [];
    let edgeNumbers = 0;
    spread(entry, 1);
    while (!frontier.isEmpty) {
      const node = frontier.next;
      const chance = frontier.take();
      if (chance < NEGLIGIBLE) continue;
      const edges = graph.ending(node) ? [] : graph.edgesFrom(node);
      if (!edges || graph.size > MOST_NODES || this.spent + effortOf(graph) > this.limit) return undefined;
      edgeNumbers += edges.length;
      if (edgeNumbers > MOST_NUMBERS_HELD / 2) return undefined;
      spread(edges, chance);
      visits.push({ node, chance, edges });
    }
    return visits;
  }

  /** range(node) = max(rise, dx + range(next)), for the swims with one ending. */
  private rangeBackward(graph: Graph, entry: number[], visits: Visit[], ending: string): Histogram | undefined {
    const ranges = new Array<Histogram>(graph.size).fill(EMPTY);
    const readersLeft = new Int32Array(graph.size);
    for (const { edges } of [{ edges: entry }, ...visits]) {
      for (let at = 0; at < edges.length; at += EDGE) readersLeft[edges[at + 1]!]!++;
    }

    const sum = new HistogramSum();
    let held = 0;
    const withinBudget = (): boolean =>
      held <= MOST_NUMBERS_HELD && this.spent + sum.work * EFFORT.number <= this.limit;
    const rangeAlong = (edges: readonly number[], chance: number): Histogram => {
      for (let at = 0; at < edges.length && withinBudget(); at += EDGE) {
        const next = edges[at + 1]!;
        sum.add(ranges[next]!, edges[at]!, edges[at + 2]!, edges[at + 3]!);
        if (--readersLeft[next]! > 0) continue;
        held -= ranges[next]!.length;
        ranges[next] = EMPTY;
      }
      const range = sum.take(NEGLIGIBLE / chance);
      held += range.length;
      return range;
    };

    for (const { node, chance, edges } of visits.toReversed()) {
      ranges[node] = graph.ending(node) === ending ? CERTAINLY_NOUGHT : rangeAlong(edges, chance);
      if (!withinBudget()) break;
    }
    const range = withinBudget() ? rangeAlong(entry, 1) : undefined;
    const complete = withinBudget();
    this.spent += sum.work * EFFORT.number;
    return complete ? range : undefined;
  }
}
