import { withRoom } from "../buffers.js";
import type { Counter } from "../counter.js";
import type { Sources } from "../graph/starts.js";
import type { Stream } from "../play/chance.js";
import { fillColumns, pick } from "./alias.js";
import { Opening } from "./opening.js";
import { Outcome, Outcomes } from "./outcomes.js";
import { BLOCK, type Walker } from "./walker.js";

/** Every swim's first step, from the starts to as far as pays. In a long run, most swims end within it. */
export class FirstRow {
  private readonly row = new Outcomes();
  private columns = new Int32Array(0);
  /** By outcome. */
  private counts = new Float64Array(0);
  private goesOn = new Int32Array(0);
  private readonly walking = new Int32Array(BLOCK);

  constructor(readonly walker: Walker) {}

  /** Gets ready for so many swims. Those dealt so far must have been counted. */
  begin(sources: Sources, swims: number): void {
    const { walker } = this;
    new Opening(walker.graph, swims, this.row).list(sources);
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
