import { Flow, PATH } from "../graph/flow.js";
import type { Graph } from "../graph/graph.js";
import type { Shores } from "../graph/shores.js";
import type { Sources } from "../graph/starts.js";
import { Weights } from "../graph/weights.js";
import { columnsFor } from "./alias.js";

/** An outcome is so many numbers in a row. Its time and distances count from where the row begins. */
export const OUTCOME = 4;
export const NODE = 0;
export const TIME = 1;
export const MOVE = 2;
export const RISE = 3;

/** A path less likely than this is dropped. The 32 random bits of a draw could not pick it out. */
const NEGLIGIBLE = 1e-13;
/** A node that fewer swims than this come to is cheaper to play than to follow. */
const RARE = 2;
/** The effort worth spending on a row for each swim that will use it, in paths merged. */
const EFFORT_A_SWIM = 6;
/** An outcome costs more to lay out than to find, and more again when it pushes others out of the cache. */
const EFFORT_AN_OUTCOME = 12;
/** How far past full a row may go on its way to a horizon. */
const OVERSHOOT = 3;

export interface Reach {
  readonly clock: number;
  readonly position: number;
  /** How many swims are expected to use the row. */
  readonly swims: number;
  readonly widest: number;
  /** Whether the row may go on from this node, whose foremost path is at `position`. */
  allows?(node: number, clock: number, position: number): boolean;
}

/** Many edges joined into one table, so that a swim crosses many rolls with one random number. */
export class Row {
  readonly outcomes: Float64Array;
  readonly chances: Float64Array;
  readonly columns: Int32Array;
  readonly width: number;
  /** The most that any outcome takes. */
  readonly time: number = 0;
  readonly rise: number = 0;

  /** The more swims will use it, the further it follows the sources. */
  constructor(graph: Graph, shores: Shores, sources: Sources, reach: Reach) {
    const found = new Weights(OUTCOME);
    const add = (node: number, clock: number, position: number, furthest: number, chance: number): void => {
      found.key[NODE] = node;
      found.key[TIME] = clock - reach.clock;
      found.key[MOVE] = position - reach.position + 0;
      found.key[RISE] = furthest - reach.position + 0;
      found.addToKey(chance);
    };
    const flow = new Flow(graph, shores);
    for (const [node, chance] of sources) flow.start(node, reach.clock, reach.position, chance);
    let [horizon, isFull] = [reach.clock, false];
    flow.run({
      negligible: NEGLIGIBLE,
      follows(node, clock, paths, chance) {
        const width = found.size + flow.held;
        const fullness = Math.max(
          width / reach.widest,
          (flow.effort + width * EFFORT_AN_OUTCOME) / (reach.swims * EFFORT_A_SWIM),
        );
        isFull ||= clock > reach.clock && fullness >= (clock >= horizon ? 1 : OVERSHOOT);
        if (clock >= horizon) horizon = nextHorizon(reach.clock, clock, graph.course.roundLength);
        return (
          !isFull &&
          chance * reach.swims >= RARE &&
          (reach.allows?.(node, clock, paths[paths.length - PATH]!) ?? true)
        );
      },
      leave(node, clock, paths) {
        for (let at = 0; at < paths.length; at += PATH)
          add(node, clock, paths[at]!, paths[at + 1]!, paths[at + 2]!);
      },
      end: (node, clock, range, chance) => add(node, clock, reach.position, range, chance),
    });

    this.width = found.size;
    this.outcomes = found.values.slice(0, OUTCOME * found.size);
    this.chances = found.weights.slice(0, found.size);
    this.columns = columnsFor(found.weights.subarray(0, found.size));
    for (let at = 0; at < this.outcomes.length; at += OUTCOME) {
      this.time = Math.max(this.time, this.outcomes[at + TIME]!);
      this.rise = Math.max(this.rise, this.outcomes[at + RISE]!);
    }
  }
}

/** Rows stop at round-numbered times, so that different rows lead to the same few nodes and only those need rows. */
function nextHorizon(start: number, now: number, roundLength: number): number {
  const stride = roundLength * 2 ** (31 - Math.clz32(Math.max(1, (now - start) / roundLength / 2)));
  return (Math.floor(now / stride) + 1) * stride;
}
