import { type Histogram, histogramOf } from "../histogram.js";
import { addTallies, bounded, NO_SWIMS, type Tally } from "../tally.js";

const MOST_ENTRIES = 1 << 17;
/** Range, ending, count. */
const ENTRY = 3;

/** Counts sampled swims by their exact range and time. */
export class Counter {
  private tally = NO_SWIMS;
  private readonly endings: string[] = [];
  private readonly times = new Map<number, number>();
  // A Map would box every range that it is asked for; this is an open-addressed table of plain numbers.
  private table = new Float64Array(ENTRY << 8);
  private bits = 8;
  private entries = 0;

  constructor(private readonly distances: readonly number[]) {}

  endingId(ending: string): number {
    const known = this.endings.indexOf(ending);
    return known >= 0 ? known : this.endings.push(ending) - 1;
  }

  countTime(clock: number, swims: number): void {
    this.times.set(clock, (this.times.get(clock) ?? 0) + swims);
  }

  countRange(range: number, ending: number, swims: number): void {
    const { table, bits } = this;
    let slot = Math.imul((range | 0) + ending, 0x9e3779b1) >>> (32 - bits);
    for (; table[ENTRY * slot + 2] !== 0; slot = (slot + 1) & ((1 << bits) - 1)) {
      if (table[ENTRY * slot] === range && table[ENTRY * slot + 1] === ending) {
        table[ENTRY * slot + 2]! += swims;
        return;
      }
    }
    this.insert(ENTRY * slot, range, ending, swims);
  }

  /** Everything counted so far. */
  total(): Tally {
    const byEnding = this.endings.map(() => new Map<number, number>());
    forEachEntry(this.table, (range, ending, swims) => byEnding[ending]!.set(range, swims));
    const ranges = new Map<string, Histogram>(
      this.endings.map((ending, id) => [ending, histogramOf(byEnding[id]!)]),
    );
    const counted = { ranges, times: histogramOf(this.times), rounded: false };
    this.tally = bounded(addTallies(this.tally, counted), this.distances);
    this.table.fill(0);
    this.entries = 0;
    this.times.clear();
    return this.tally;
  }

  private insert(at: number, range: number, ending: number, swims: number): void {
    const { table } = this;
    table[at] = range;
    table[at + 1] = ending;
    table[at + 2] = swims;
    if (++this.entries >= MOST_ENTRIES) {
      this.total();
    } else if (this.entries * 8 > 1 << this.bits) {
      this.table = new Float64Array(ENTRY << ++this.bits);
      this.entries = 0;
      forEachEntry(table, (...entry) => this.countRange(...entry));
    }
  }
}

function forEachEntry(table: Float64Array, visit: (range: number, ending: number, swims: number) => void): void {
  for (let at = 0; at < table.length; at += ENTRY)
    if (table[at + 2] !== 0) visit(table[at]!, table[at + 1]!, table[at + 2]!);
}
