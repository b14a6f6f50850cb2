import { withRoom } from "../buffers.js";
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

/** A row in the making, in which outcomes that are alike merge. */
export class Outcomes extends Tuples {
  chances = new Float64Array(64);

  constructor() {
    super(Outcome.Size);
  }

  add(node: number, time: number, move: number, rise: number, chance: number): void {
    const { key, size } = this;
    key[Outcome.Node] = node;
    key[Outcome.Time] = time;
    key[Outcome.Move] = move + 0;
    key[Outcome.Rise] = rise + 0;
    const id = this.idOfKey();
    if (id < size) {
      this.chances[id]! += chance;
      return;
    }
    this.chances = withRoom(this.chances, id + 1);
    this.chances[id] = chance;
  }
}
