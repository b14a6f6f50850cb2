import { type Graph, MOVE, NEXT, RISE, TIME, UNKNOWN } from "../graph/graph.js";
import { Shores } from "../graph/shores.js";
import type { Sources } from "../graph/starts.js";
import { SeededChance, stream } from "../play/chance.js";
import { type Budget, EFFORT, outgrown } from "./budget.js";

const MOST_VALUES_HELD = 3_000_000;
const TRIAL = { swims: 24, mostEdges: 20_000 };

/** Holds the work on one group of starts against the case's budget. */
export class Spending {
  /** The edges that the solver has taken, weighted by their chance. Against those that a swim takes, it shows progress. */
  edgesTaken = 0;
  private effort = 0;
  private readonly stepsBefore: number;
  private edgesInAll: number | undefined;

  /** `overall` turns a share of this group's work into a share of the case's. */
  constructor(
    private readonly graph: Graph,
    private readonly sources: Sources,
    private readonly budget: Budget,
    private readonly overall: (done: number) => number,
  ) {
    this.stepsBefore = graph.effort;
  }

  /** Notes the work so far, and says whether it is time for a `review`. */
  isDue(work: number): boolean {
    this.effort = work + (this.graph.effort - this.stepsBefore) * EFFORT.step;
    return this.budget.isDue(this.effort);
  }

  get shareOfEdges(): number {
    this.edgesInAll ??= expectedEdges(this.graph, this.sources);
    return Math.min(1, this.edgesTaken / this.edgesInAll);
  }

  review(held: number, done: number): void {
    if (this.budget.held + held > MOST_VALUES_HELD) throw outgrown(this.graph);
    this.budget.review(this.graph, this.effort, this.overall(done));
  }

  close(held: number): void {
    this.budget.spent += this.effort;
    this.budget.held += held;
  }
}

/** As a few trial swims have it. */
function expectedEdges(graph: Graph, sources: Sources): number {
  const chance = new SeededChance(stream("trial"));
  const { last } = new Shores(graph.course.swimCase);
  const weight = sources.reduce((sum, [, share]) => sum + share, 0);
  const starts = { values: sources.map(([node]) => node), chances: sources.map(([, share]) => share / weight) };
  let taken = 0;
  for (let swim = 0; swim < TRIAL.swims; swim++) {
    let [node, clock, position] = [chance.draw(starts), 0, 0];
    for (let left = TRIAL.mostEdges; left > 0 && !graph.hasEnded(node); left--, taken++) {
      const heading = graph.edgesFrom(node, clock, position);
      if (heading === UNKNOWN) throw outgrown(graph);
      const edge = graph.pick(heading, chance.uniform());
      const { edges } = graph;
      if (position + edges[edge + RISE]! >= last) break;
      [node, clock, position] = [edges[edge + NEXT]!, clock + edges[edge + TIME]!, position + edges[edge + MOVE]!];
    }
  }
  return (weight * Math.max(1, taken)) / TRIAL.swims;
}
