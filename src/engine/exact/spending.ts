import { LONGEST_SWIM } from "../../values/kinds.js";
import { NEGLIGIBLE } from "../graph/flow.js";
import type { Graph } from "../graph/graph.js";
import type { Sources } from "../graph/starts.js";
import { toMilliseconds } from "../play/units.js";
import { EFFORT, outgrown } from "./budget.js";
import { type Trial, trialOf } from "./trial.js";

const MOST_VALUES_HELD = 3_000_000;
const LOOKS = 100;
/** Once this share of the effort, or of the graph's room, has gone, a case is given up if it promises to need too much. */
const PATIENCE = { effort: 1 / 14, room: 1 / 4 };
const HOPELESS = 1.5;

/** One case's budget, and what has gone on the groups of its starts that are done with. */
export interface Account {
  readonly budget: number;
  readonly groups: number;
  readonly report: (done: number) => void;
  closed: number;
  spent: number;
  held: number;
}

/** Holds the work on one group of starts against the case's budget. */
export class Spending {
  /** What a pass has come to: the edges taken, weighted by their chance, and the chance that has ended. */
  edgesTaken = 0;
  ended = 0;
  private effort = 0;
  private nextLook: number;
  private readonly before: { steps: number; fullness: number };
  private trial: Trial | undefined;

  constructor(
    private readonly graph: Graph,
    private readonly sources: Sources,
    private readonly account: Account,
  ) {
    const look = account.budget / LOOKS;
    this.nextLook = look - (account.spent % look);
    this.before = { steps: graph.effort, fullness: graph.fullness };
  }

  /** Notes the work so far, and says whether it is time for a `review`. */
  isDue(work: number): boolean {
    this.effort = work + (this.graph.effort - this.before.steps) * EFFORT.step;
    return this.effort >= this.nextLook;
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

  /** `done` is a guess at the share of this group that is behind us. */
  review(held: number, done: number): void {
    const { graph, account, effort } = this;
    const { budget, spent } = account;
    const overall = (account.closed + done) / account.groups;
    // Written rules take longer to play the more they remember, which the effort does not count.
    const slowness = Math.max(1, graph.course.play.tracks.length / 3);
    const isHopeless = (used: number, patience: number, share: number): boolean =>
      used * slowness > patience && used > HOPELESS * share;
    if (
      spent + effort > budget ||
      account.held + held > MOST_VALUES_HELD ||
      isHopeless((spent + effort) / budget, PATIENCE.effort, overall) ||
      // One group may well be most of the work.
      isHopeless(effort / budget, PATIENCE.effort, done) ||
      // Swims that go round in circles soon stop adding to the graph.
      (!this.trial?.hasLongTail && isHopeless(graph.fullness - this.before.fullness, PATIENCE.room, done))
    )
      throw outgrown(graph);
    this.nextLook = effort + budget / LOOKS;
    account.report(overall);
  }

  close(held: number): void {
    this.account.closed++;
    this.account.spent += this.effort;
    this.account.held += held;
  }
}
