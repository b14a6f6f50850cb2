// The sampler's inner loops. Swims take their steps side by side, a block at a time. Each part of a step is a loop of
// its own, with no branch that depends on the dice, so that the processor can overlap many swims.

import type { Stream } from "../play/chance.js";
import { pick } from "./alias.js";
import type { Counter } from "./counter.js";
import type { Rows } from "./rows.js";

export const BLOCK = 1024;

/** The ending of an exit at which swims are still going. */
export const ALIVE = -1;

/** Takes over a swim that has left the rows alive. */
export type PlayOn = (exit: number, position: number, furthest: number) => void;

// A closure, made once: V8 then compiles these arrays in as constants, which a bundled module's variables are not.
export const walker = (() => {
  // By swim. A link is the first outcome of the swim's next row, or in the end an index into the exits.
  const links = new Int32Array(BLOCK);
  const positions = new Float64Array(BLOCK);
  const furthest = new Float64Array(BLOCK);
  // For the swims still walking.
  const walking = new Int32Array(BLOCK);
  const widths = new Int32Array(BLOCK);
  const draws = new Int32Array(BLOCK);
  const everySwim = walking.map((_, swim) => swim);

  function roll(count: number, bits: Stream): void {
    for (let at = 0; at < count; at++) draws[at] = bits();
  }

  function pickOutcomes(count: number, columns: Int32Array): void {
    for (let at = 0; at < count; at++) draws[at] = pick(columns, links[walking[at]!]!, widths[at]!, draws[at]!);
  }

  function advance(count: number, moves: Float64Array, onward: Int32Array): void {
    for (let at = 0; at < count; at++) {
      const swim = walking[at]!;
      const outcome = draws[at]! << 1;
      const gain = positions[swim]! + moves[outcome + 1]! - furthest[swim]!;
      // max(gain, 0), without a branch.
      furthest[swim]! += (gain + Math.abs(gain)) * 0.5;
      positions[swim]! += moves[outcome]!;
      links[swim] = onward[outcome]!;
      widths[at] = onward[outcome + 1]!;
    }
  }

  /** Drops the swims whose next row has no width, and returns how many are left. */
  function keepWalking(count: number): number {
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const width = widths[at]!;
      walking[kept] = walking[at]!;
      widths[kept] = width;
      kept = (kept + ((0 - width) >>> 31)) | 0;
    }
    return kept;
  }

  return {
    /** Draws one of the columns' outcomes for each of so many swims, and counts them. */
    deal(columns: Int32Array, counts: Float64Array, swims: number, bits: Stream): void {
      const outcomes = counts.length | 0;
      for (let swim = 0; swim < swims; swim++) counts[pick(columns, 0, outcomes, bits())]!++;
    },

    /** Walks up to a block of swims from the first row until all have left the rows. */
    walk(rows: Rows, swims: number, bits: Stream): void {
      walking.set(everySwim);
      widths.fill(rows.firstWidth, 0, swims);
      links.fill(0, 0, swims);
      positions.fill(0, 0, swims);
      furthest.fill(0, 0, swims);
      for (let count = swims; count > 0; count = keepWalking(count)) {
        roll(count, bits);
        pickOutcomes(count, rows.columns);
        advance(count, rows.moves, rows.links);
      }
    },

    /** Counts the swims just walked: their ranges, and how many left by each exit. */
    count(swims: number, endings: Int32Array, left: Int32Array, counter: Counter, playOn: PlayOn): void {
      for (let swim = 0; swim < swims; swim++) {
        const exit = links[swim]!;
        left[exit]!++;
        if (endings[exit] === ALIVE) playOn(exit, positions[swim]!, furthest[swim]!);
        else counter.countRange(furthest[swim]!, endings[exit]!, 1);
      }
    },
  };
})();
