import { withRoom } from "../buffers.js";
import type { Counter } from "../counter.js";
import { Tuples } from "../graph/tuples.js";

/** An outcome is so many numbers in a row. Its time and distances count from where its row begins. */
export enum Outcome {
  Node,
  Time,
  Move,
  Rise,
  Size,
}

/** So many outcomes, from the `first` in the arrays. */
export interface Table {
  readonly values: Float64Array;
  readonly chances: Float64Array;
  readonly first: number;
  readonly size: number;
}

/** Counts so many swims that ended with the outcome at this place. */
export function countIn(counter: Counter<unknown>, outcomes: Float64Array, at: number, swims: number): void {
  counter.addRange(outcomes[at + Outcome.Node]! | 0, outcomes[at + Outcome.Rise]!, swims);
  counter.addTime(outcomes[at + Outcome.Node]! | 0, outcomes[at + Outcome.Time]!, swims);
}

/** A row in the making, in which outcomes that are alike merge. */
export class Outcomes implements Table {
  private readonly tuples = new Tuples(Outcome.Size);
  values = this.tuples.values;
  chances = new Float64Array(64);
  readonly first = 0;
  size = 0;

  clear(): void {
    this.tuples.clear();
    this.size = 0;
  }

  add(node: number, time: number, move: number, rise: number, chance: number): void {
    const { tuples } = this;
    const { key } = tuples;
    key[Outcome.Node] = node;
    key[Outcome.Time] = time;
    key[Outcome.Move] = move + 0;
    key[Outcome.Rise] = rise + 0;
    const id = tuples.idOfKey();
    if (id < this.size) {
      this.chances[id]! += chance;
      return;
    }
    this.values = tuples.values;
    this.chances = withRoom(this.chances, ++this.size);
    this.chances[id] = chance;
  }
}
