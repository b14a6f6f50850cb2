import { withRoom } from "../buffers.js";
import type { Counter } from "../counter.js";
import { OverBudget } from "../exact/budget.js";
import { Forward } from "../exact/forward.js";
import { accountOf, Spending } from "../exact/spending.js";
import type { Sources } from "../graph/starts.js";
import type { Stream } from "../play/chance.js";
import { fillColumns, pick } from "./alias.js";
import { NEGLIGIBLE, Outcome, Outcomes } from "./outcomes.js";
import { BLOCK, type Walker } from "./walker.js";

const WIDEST = 250_000;
/** What may be spent on the row at one time, in outcomes laid out for each swim to come. */
const EFFORT_A_SWIM = 1;
const SOLVER_EFFORT_A_SWIM = 60;
/** A step is worth more here, as it may spare a swim its walk altogether. */
const WORTH = 3;

/** Every swim's first step, from the starts to as far as pays. In a long run, most swims end within it. */
export class FirstRow {
  private row = new Outcomes();
  private spare = new Outcomes();
  private columns = new Int32Array(0);
  /** By outcome. */
  private counts = new Float64Array(0);
  private goesOn = new Int32Array(0);
  private readonly walking = new Int32Array(BLOCK);

  constructor(readonly walker: Walker) {}

  begin(sources: Sources): void {
    this.row.clear();
    for (const [node, chance] of sources) this.row.add(node, 0, 0, 0, chance);
  }

  /** Has the exact solver carry the row to every swim's end, if it can for less than so many swims would cost. Says if it did. */
  complete(sources: Sources, swims: number): boolean {
    const { graph } = this.walker;
    const whole = this.spare;
    whole.clear();
    const counter: Counter<void> = {
      size: 0,
      addRange(node, range, chance, clock = 0) {
        if (chance >= NEGLIGIBLE) whole.add(node, clock, 0, range, chance);
        if (whole.size > WIDEST) throw new OverBudget();
      },
      addTime() {},
      total() {},
    };
    const spending = new Spending(graph, sources, accountOf(SOLVER_EFFORT_A_SWIM * swims));
    try {
      if (!new Forward(graph, counter, spending).solve(sources)) return false;
    } catch (error) {
      if (error instanceof OverBudget) return false;
      throw error;
    }
    [this.row, this.spare] = [whole, this.row];
    return true;
  }

  /** Gets ready for so many swims. Those dealt so far must have been counted. */
  lengthen(swims: number): void {
    const { walker } = this;
    const { joiner } = walker;
    const mostEffort = joiner.effort + EFFORT_A_SWIM * swims;
    while (
      joiner.effort < mostEffort &&
      this.row.size < WIDEST &&
      joiner.lengthenFirst(this.row, this.spare, WORTH * swims)
    )
      [this.row, this.spare] = [this.spare, this.row];

    const { values, chances, size } = this.row;
    this.columns = withRoom(this.columns, 2 * size);
    this.counts = withRoom(this.counts, size);
    this.goesOn = withRoom(this.goesOn, size);
    fillColumns(this.columns, chances, 0, size);
    for (let outcome = 0; outcome < size; outcome++)
      this.goesOn[outcome] = walker.goesOn(
        values[Outcome.Size * outcome + Outcome.Node]! | 0,
        values[Outcome.Size * outcome + Outcome.Rise]!,
      )
        ? 1
        : 0;
  }

  /** Draws each swim's outcome, with no branch that depends on the dice. Hands those that go on to the walker, and says how many. */
  deal(swims: number, bits: Stream): number {
    const { counts, goesOn, walking, columns } = this;
    const { values, size } = this.row;
    let listed = 0;
    for (let swim = 0; swim < swims; swim++) {
      const outcome = pick(columns, 0, size, bits());
      counts[outcome]!++;
      walking[listed] = outcome;
      listed += goesOn[outcome]!;
    }
    const standing = this.walker.swims;
    for (let swim = 0; swim < listed; swim++)
      for (let part = 0; part < Outcome.Size; part++)
        standing[Outcome.Size * swim + part] = values[Outcome.Size * walking[swim]! + part]!;
    return listed;
  }

  /** Counts the swims that have ended within the row. */
  countIn(counter: Counter<unknown>): void {
    const { counts, goesOn } = this;
    const { values, size } = this.row;
    for (let outcome = 0; outcome < size; outcome++) {
      const at = Outcome.Size * outcome;
      if (counts[outcome]! > 0 && goesOn[outcome] === 0) {
        counter.addRange(values[at + Outcome.Node]! | 0, values[at + Outcome.Rise]!, counts[outcome]!);
        counter.addTime(values[at + Outcome.Node]! | 0, values[at + Outcome.Time]!, counts[outcome]!);
      }
      counts[outcome] = 0;
    }
  }
}
