import { aliasColumns, pick } from "./alias.js";
import { SeededChance, type Stream, stream } from "./chance.js";
import { Counter } from "./counter.js";
import type { Course } from "./course.js";
import { Graph } from "./graph.js";
import { buildRows, type Rows } from "./rows.js";
import { Starts } from "./starts.js";
import { Swim } from "./swim.js";
import type { Tally } from "./tally.js";

/** Swims that share a random stream. It is fixed, so that results never depend on how the work is shared out. */
const BATCH = 1 << 16;

/** The graph is only a cache: it is dropped between starts once it holds this many nodes. */
const MOST_NODES_KEPT = 150_000;
const MOST_START_TRIES = 2_000_000;

/** One of `of` equal shares of the work. */
export type Part = readonly [index: number, of: number];
export const WHOLE: Part = [0, 1];

/**
 * Samples a case in two passes, each of which draws every swim on its own: `deal` draws its swimmer and sea, and
 * `swim` its dice. Swims with the same start are then together, so their rows are built once and stay in the cache.
 */
export class Sampler {
  private readonly starts: Starts | undefined;
  private graph: Graph;
  private latest: { start: number; rows: Rows } | undefined;

  constructor(
    private readonly course: Course,
    private readonly swims: number,
    private readonly seed: string,
  ) {
    this.starts = Starts.of(course, Math.min(MOST_START_TRIES, 10 * swims));
    this.graph = new Graph(course);
  }

  /** How many of this part's swims have each start. Starts too many to list count as one, and are drawn in play. */
  deal(part: Part): Float64Array {
    const chances = this.starts?.chances ?? [1];
    const columns = aliasColumns(chances);
    const counts = new Float64Array(chances.length);
    for (const { batch, size } of batchesIn([this.swims], part)) {
      if (counts.length === 1) counts[0]! += size;
      else drawStarts(columns, counts, size, stream(this.seed, "starts", batch));
    }
    return counts;
  }

  /** Plays this part of the swims, given the sum of every part's `deal`. */
  swim(dealt: Float64Array, part: Part): Tally {
    const counter = new Counter(this.course.swimCase.distances);
    for (const { start, batch, size } of batchesIn(dealt, part)) {
      const bits = stream(this.seed, "dice", start, batch);
      if (this.starts) this.walk(this.rowsFrom(this.starts, start, dealt[start]!), size, bits, counter);
      else playPlainly(this.course, size, bits, counter);
    }
    return counter.total();
  }

  private rowsFrom(starts: Starts, start: number, swims: number): Rows {
    if (this.latest?.start !== start) {
      if (this.graph.size > MOST_NODES_KEPT) this.graph = new Graph(this.course);
      this.latest = { start, rows: buildRows(this.graph, this.graph.nodeOf(starts.swim(start)), swims) };
    }
    return this.latest.rows;
  }

  private walk(rows: Rows, swims: number, bits: Stream, counter: Counter): void {
    const { graph, course } = this;
    const chance = new SeededChance(bits);
    const swim = Swim.blank();
    const playOn = (exit: number, position: number, furthest: number): void => {
      const start = graph.restore(rows.exits[exit]!, swim).position;
      course.finish(swim, chance);
      count(counter, swim, Math.max(furthest, position + swim.furthest - start));
    };
    const endings = Int32Array.from(rows.exits, (node) =>
      graph.ending(node) ? counter.endingId(graph.ending(node)) : -1,
    );
    walkRows(rows, swims, bits, endings, counter, playOn).forEach((ended, exit) => {
      if (ended > 0) counter.countTime(graph.clock(rows.exits[exit]!), ended);
    });
  }
}

/** The plain player: every round of every swim, with no graph. The other two methods are tested against it. */
export function playPlainly(course: Course, swims: number, bits: Stream, counter: Counter): void {
  const chance = new SeededChance(bits);
  for (let played = 0; played < swims; played++) {
    const swim = course.finish(course.enter(chance), chance);
    count(counter, swim, swim.furthest);
  }
}

function count(counter: Counter, swim: Swim, range: number): void {
  counter.countRange(range, counter.endingId(swim.ending), 1);
  counter.countTime(swim.clock, 1);
}

/** Lines the swims up by start, and gives the batches that begin within the part. */
function* batchesIn(
  counts: ArrayLike<number>,
  [index, parts]: Part,
): Generator<{ start: number; batch: number; size: number }> {
  const total = Array.from(counts).reduce((sum, swims) => sum + swims, 0);
  const [from, to] = [Math.floor((total * index) / parts), Math.floor((total * (index + 1)) / parts)];
  for (let start = 0, before = 0; start < counts.length; before += counts[start++]!) {
    const end = Math.min(counts[start]!, to - before);
    for (let batch = Math.max(0, Math.ceil((from - before) / BATCH)); batch * BATCH < end; batch++) {
      yield { start, batch, size: Math.min(BATCH, counts[start]! - batch * BATCH) };
    }
  }
}

function drawStarts(columns: Int32Array, counts: Float64Array, swims: number, bits: Stream): void {
  for (let drawn = 0; drawn < swims; drawn++) counts[pick(columns, 0, counts.length, bits())]!++;
}

/** The inner loop. Returns how many swims ended at each exit; `playOn` takes over those that leave the rows alive. */
function walkRows(
  { columns, moves, links, entry }: Rows,
  swims: number,
  bits: Stream,
  endings: Int32Array,
  counter: Counter,
  playOn: (exit: number, position: number, furthest: number) => void,
): Int32Array {
  const ended = new Int32Array(endings.length);
  for (let walked = 0; walked < swims; walked++) {
    let link = entry[0];
    let width = entry[1];
    let position = 0;
    let furthest = 0;
    while (width > 0) {
      const at = 2 * pick(columns, link, width, bits());
      const peak = position + moves[at + 1]!;
      if (peak > furthest) furthest = peak;
      position += moves[at]!;
      link = links[at]!;
      width = links[at + 1]!;
    }
    if (endings[link]! < 0) {
      playOn(link, position, furthest);
    } else {
      ended[link]!++;
      counter.countRange(furthest, endings[link]!, 1);
    }
  }
  return ended;
}
