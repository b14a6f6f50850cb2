import { LONGEST_SWIM } from "../../values/kinds.js";
import type { Graph } from "../graph/graph.js";
import type { Sources } from "../graph/starts.js";
import { toMilliseconds } from "../play/units.js";
import { type Budget, EFFORT, NEGLIGIBLE, outgrown } from "./budget.js";
import { type Trial, trialOf } from "./trial.js";

const MOST_VALUES_HELD = 3_000_000;

/** Holds the work on one group of starts against the case's budget. */
export class Spending {
  /** What a pass has come to: the edges taken, weighted by their chance, and the chance that has ended. */
  edgesTaken = 0;
  ended = 0;
  private effort = 0;
  private readonly stepsBefore: number;
  private trial: Trial | undefined;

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

  /** A guess at the share of a pass that is done, by this time. */
  doneBy(clock: number): number {
    this.trial ??= trialOf(this.graph, this.sources);
    const weight = this.sources.reduce((sum, [, share]) => sum + share, 0);
    if (!this.trial.hasLongTail) return Math.min(1, this.edgesTaken / weight / this.trial.edges);
    const left = Math.max(NEGLIGIBLE, 1 - this.ended / weight);
    const deadline = toMilliseconds(Math.min(LONGEST_SWIM, this.graph.course.weather.rescueAfter.values.at(-1)!));
    return Math.max(Math.log(left) / Math.log(NEGLIGIBLE), clock / deadline);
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
