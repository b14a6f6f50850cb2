import type { Joiner, Place } from "./joiner.js";
import { type Rows, Span } from "./rows.js";

const FEWEST_USES = 4;

/** Watches which rows the swims use, and has the busy ones lengthened. */
export class Demand {
  /** Swims so far, and in all by the end of this family. */
  begun = 0;
  private expected = 0;
  /** Rows whose uses have doubled, each with the place of a swim that used it. */
  private readonly busy: (Place & { row: number })[] = [];

  constructor(
    private readonly rows: Rows,
    private readonly joiner: Joiner,
  ) {}

  expect(swims: number): void {
    this.rows.now = this.begun;
    this.expected += swims;
  }

  use(row: number, node: number, clock: number, position: number): void {
    const uses = ++this.rows.spans[Span.Size * row + Span.Uses]!;
    if ((uses & (uses - 1)) === 0 && uses >= FEWEST_USES) this.busy.push({ row, node, clock, position });
  }

  meet(): void {
    const { rows, begun, expected } = this;
    for (const one of this.busy.splice(0)) {
      const uses = rows.span(one.row, Span.Uses);
      if (uses < FEWEST_USES || rows.isPinned(one.row)) continue;
      // The rest of this family will use it at the same rate, and later ones about as much as all before them.
      const toCome = (uses * (expected - begun)) / (begun - rows.span(one.row, Span.Since)) + uses;
      this.joiner.lengthen(one.row, one, toCome);
    }
  }
}
