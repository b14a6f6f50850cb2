import type { Graph } from "../graph/graph.js";
import { Shores } from "../graph/shores.js";
import { Row } from "./row.js";

/** A tier is looked at again each time that its uses have grown so many times over. */
const GROWTH = 8;
const FEWEST_SWIMS_FOR_A_ROW = 48;
/** Wider rows mean fewer steps, but fall out of the processor's cache. */
const WIDEST = 6000;
const MOST_OUTCOMES = 1_500_000;
const OUTCOMES_OF_OVERHEAD = 16;

interface Tier {
  readonly row: Row;
  /** What the row was built for. */
  readonly swims: number;
  readonly timeLeft: number;
  uses: number;
  shorter: Tier | undefined;
}

/** The rows of the nodes that swims keep coming to. A row serves at any time and place that leaves room for it. */
export class Tiers {
  /** The share of the swims that have been drawn, from which the uses still to come are guessed. */
  done = 1;
  private readonly longest: (Tier | undefined)[] = [];
  private readonly visits: number[] = [];
  private readonly everyRange: Shores;
  private outcomes = 0;

  constructor(private readonly graph: Graph) {
    this.everyRange = new Shores({ distances: [] });
  }

  /** The longest row that fits, if there is one. */
  rowFor(node: number, clock: number, position: number): Row | undefined {
    const { graph, longest, visits } = this;
    while (longest.length <= node) {
      longest.push(undefined);
      visits.push(0);
    }
    const timeLeft = graph.nextTime(node) - clock;
    let longer: Tier | undefined;
    let tier = longest[node];
    for (
      ;
      tier && (tier.row.time >= timeLeft || position + tier.row.rise >= graph.nextMark(node));
      tier = tier.shorter
    )
      longer = tier;

    const uses = tier ? ++tier.uses : ++visits[node]!;
    if (uses < GROWTH || (uses & (uses - 1)) !== 0) return tier?.row;
    const swims = uses / this.done;
    const pays = tier
      ? swims >= GROWTH * tier.swims || timeLeft >= GROWTH * tier.timeLeft
      : swims >= FEWEST_SWIMS_FOR_A_ROW;
    const row = pays && this.outcomes < MOST_OUTCOMES ? this.build(node, clock, position, swims) : undefined;
    if (!row) return tier?.row;
    const built = { row, swims, timeLeft, uses: 0, shorter: tier };
    if (longer) longer.shorter = built;
    else longest[node] = built;
    return row;
  }

  /** Only along edges that nothing cuts short, and halfway to whatever would, so that other swims have room too. */
  private build(node: number, clock: number, position: number, swims: number): Row | undefined {
    const { graph } = this;
    const mark = graph.nextMark(node);
    const [lastTime, lastPosition] = [(clock + graph.nextTime(node)) / 2, (position + mark) / 2];
    const allows = (next: number, time: number, foremost: number): boolean =>
      time < lastTime &&
      foremost < lastPosition &&
      graph.nextMark(next) === mark &&
      graph.isFree(next, graph.edgesFrom(next, time, foremost));
    if (!allows(node, clock, position)) return undefined;
    // Rows narrow as memory fills, so that it is slow to run out.
    const widest = WIDEST * (1 - this.outcomes / MOST_OUTCOMES) ** 4;
    const row = new Row(graph, this.everyRange, [[node, 1]], { clock, position, swims, widest, allows });
    this.outcomes += row.width + OUTCOMES_OF_OVERHEAD;
    return row;
  }
}
