import { borrow, giveBack } from "../buffers.js";
import { NEGLIGIBLE } from "../graph/flow.js";
import { Edge } from "../graph/graph.js";
import { addInto, EMPTY, type Histogram, Term } from "../histogram.js";
import { Link, type Visits } from "./visits.js";

/** For one ending: the distribution of the range from each visit, kept until all that lead to the visit have read it. */
export class Ranges {
  /** Numbers written so far, and the room for numbers that is in use. */
  work = 0;
  held = 0;
  private readonly buffers: Float64Array[];
  private readonly lengths: Int32Array;
  private readonly reads: Int32Array;
  private readonly sum = new Term(EMPTY);
  private readonly added = new Term(EMPTY);

  constructor(private readonly visits: Visits) {
    this.buffers = new Array<Float64Array>(visits.size).fill(EMPTY);
    this.lengths = new Int32Array(visits.size);
    this.reads = new Int32Array(visits.size);
  }

  of(visit: number): Histogram {
    return this.buffers[visit]!.subarray(0, this.lengths[visit]);
  }

  endAt(visit: number): void {
    const buffer = borrow(2);
    buffer[0] = 0;
    buffer[1] = 1;
    this.keep(visit, buffer, 2);
  }

  /** Those of the visits that it leads to must be known. */
  workOut(visit: number, edges: Float64Array): void {
    const { sum, added, buffers, lengths } = this;
    const { links, onward, chances } = this.visits;
    const from = links[Link.Size * visit + Link.From]!;
    const to = links[Link.Size * visit + Link.To]!;
    sum.set(EMPTY, 0, 1, 0, 0);
    for (let at = from; at < to; at++) {
      const next = onward[at]!;
      const edge = links[Link.Size * visit + Link.Heading]! + Edge.Size * (at - from + 1);
      // The first two are added in one pass.
      const waits = at === from && at + 1 < to;
      const term = waits ? sum : added;
      term.set(
        buffers[next]!,
        lengths[next]!,
        edges[edge + Edge.Chance]!,
        edges[edge + Edge.Move]!,
        edges[edge + Edge.Rise]!,
      );
      if (waits || sum.length + added.length === 0) continue;
      const buffer = borrow(sum.length + added.length);
      const length = addInto(buffer, sum, added, NEGLIGIBLE / chances[visit]!);
      this.keep(visit, buffer, length);
      sum.set(buffer, length, 1, 0, 0);
      this.work += length;
    }
    for (let at = from; at < to; at++) this.markRead(onward[at]!);
  }

  markRead(visit: number): void {
    if (++this.reads[visit]! === this.visits.links[Link.Size * visit + Link.Readers]) this.keep(visit, EMPTY, 0);
  }

  private keep(visit: number, buffer: Float64Array, length: number): void {
    const old = this.buffers[visit]!;
    if (old !== EMPTY) giveBack(old);
    this.held += buffer.length - old.length;
    this.buffers[visit] = buffer;
    this.lengths[visit] = length;
  }
}
