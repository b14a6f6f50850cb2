import { Graph } from "../graph/graph.js";
import { Starts } from "../graph/starts.js";
import { SeededChance, type Stream, stream } from "../play/chance.js";
import type { Course } from "../play/course.js";
import type { Swim } from "../play/swim.js";
import type { Tally } from "../tally.js";
import { fillColumns } from "./alias.js";
import { Counter } from "./counter.js";
import { RowBuilder, type Rows } from "./rows.js";
import { ALIVE, BLOCK, type PlayOn, walker } from "./walk.js";

/** Swims that share a random stream. It is fixed, so that results never depend on how the work is shared out. */
const BATCH = 1 << 16;

/** The graph is only a cache: it is dropped between families once it holds this many nodes. */
const MOST_NODES_KEPT = 30_000;
const MOST_START_TRIES = 2_000_000;

/** One of `of` equal shares of the work. */
export type Part = readonly [index: number, of: number];
export const WHOLE: Part = [0, 1];

/**
 * Samples a case in two passes, each of which draws every swim on its own: `deal` draws which family of starts it is in,
 * and `swim` all the rest. A family's swims are then together, so its rows are built once and stay in the cache.
 */
export class Sampler {
  private readonly starts: Starts | undefined;
  /** Starts too many to list count as one family, and are drawn in play. */
  private readonly families: { readonly members: number[]; readonly chance: number }[];
  private builder: RowBuilder;
  private latest: { family: number; rows: Rows } | undefined;

  constructor(
    private readonly course: Course,
    private readonly swims: number,
    private readonly seed: string,
  ) {
    // With about as many starts as swims, no row would be used twice.
    const starts = Starts.of(course, Math.min(MOST_START_TRIES, swims));
    this.starts = starts;
    this.families = starts
      ? starts
          .families()
          .map((members) => ({ members, chance: members.reduce((sum, start) => sum + starts.chances[start]!, 0) }))
      : [{ members: [], chance: 1 }];
    this.builder = new RowBuilder(new Graph(course));
  }

  /** How many of this part's swims are in each family. */
  deal(part: Part): Float64Array {
    const counts = new Float64Array(this.families.length);
    const columns = new Int32Array(2 * counts.length);
    fillColumns(
      columns,
      0,
      counts.length,
      Float64Array.from(this.families, ({ chance }) => chance),
    );
    for (const { batch, size } of batchesIn([this.swims], part)) {
      if (counts.length === 1) counts[0]! += size;
      else walker.deal(columns, counts, size, stream(this.seed, "starts", batch));
    }
    return counts;
  }

  /** Plays this part of the swims, given the sum of every part's `deal`. */
  swim(dealt: Float64Array, part: Part): Tally {
    const counter = new Counter(this.course.swimCase.distances);
    for (const { family, batch, size } of batchesIn(dealt, part)) {
      const bits = stream(this.seed, "dice", family, batch);
      if (this.starts) this.walk(this.rowsOf(this.starts, family, dealt[family]!), size, bits, counter);
      else playPlainly(this.course, size, bits, counter);
    }
    return counter.total();
  }

  private rowsOf(starts: Starts, family: number, swims: number): Rows {
    if (this.latest?.family !== family) {
      if (this.builder.graph.size > MOST_NODES_KEPT) this.builder = new RowBuilder(new Graph(this.course));
      const { members, chance } = this.families[family]!;
      const sources = members.map(
        (start) => [this.builder.graph.idOf(starts.swim(start)), starts.chances[start]! / chance] as const,
      );
      this.latest = { family, rows: this.builder.build(sources, swims) };
    }
    return this.latest.rows;
  }

  private walk(rows: Rows, swims: number, bits: Stream, counter: Counter): void {
    const { graph } = this.builder;
    const chance = new SeededChance(bits);
    const endings = Int32Array.from(rows.exits, (node) =>
      graph.ending(node) ? counter.endingId(graph.ending(node)) : ALIVE,
    );
    const left = new Int32Array(endings.length);
    const playOn: PlayOn = (exit, position, furthest) => {
      const start = graph.load(rows.exits[exit]!).position;
      const swim = this.course.finish(graph.swim, chance);
      count(counter, swim, Math.max(furthest, position + swim.furthest - start));
    };
    for (let walked = 0; walked < swims; walked += BLOCK) {
      const size = Math.min(BLOCK, swims - walked);
      walker.walk(rows, size, bits);
      walker.count(size, endings, left, counter, playOn);
    }
    left.forEach((total, exit) => {
      if (total > 0 && endings[exit] !== ALIVE) counter.countTime(graph.clock(rows.exits[exit]!), total);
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

/** Lines the swims up by family, and gives the batches that begin within the part. */
function* batchesIn(
  counts: ArrayLike<number>,
  [index, parts]: Part,
): Generator<{ family: number; batch: number; size: number }> {
  const total = Array.from(counts).reduce((sum, swims) => sum + swims, 0);
  const [from, to] = [Math.floor((total * index) / parts), Math.floor((total * (index + 1)) / parts)];
  for (let family = 0, before = 0; family < counts.length; before += counts[family++]!) {
    const end = Math.min(counts[family]!, to - before);
    for (let batch = Math.max(0, Math.ceil((from - before) / BATCH)); batch * BATCH < end; batch++) {
      yield { family, batch, size: Math.min(BATCH, counts[family]! - batch * BATCH) };
    }
  }
}
