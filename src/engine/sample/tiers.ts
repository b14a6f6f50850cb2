import FlatQueue from "flatqueue";
import { power } from "../../values/powers.js";
import type { Graph } from "../graph/graph.js";
import { Shores } from "../graph/shores.js";
import { MOVE, NODE, OUTCOME, RISE, Row, TIME } from "./row.js";

/** A longer row is built once one is used, or has room, so many times more than it was built for. */
const GROWTH = 8;
const FEWEST_SWIMS_FOR_A_ROW = 32;
/** Wider rows mean fewer steps, but fall out of the processor's cache. */
const WIDEST = 6000;
const MOST_OUTCOMES = 1_500_000;
const OUTCOMES_OF_OVERHEAD = 16;
const EVERY_RANGE = new Shores({ distances: [] });

/** So many swims at one node, the foremost of them at this position. */
interface Crowd {
  readonly clock: number;
  position: number;
  swims: number;
}

interface Tier {
  readonly row: Row;
  /** What the row was built for. */
  readonly swims: number;
  readonly timeLeft: number;
  uses: number;
  shorter: Tier | undefined;
}

/** The rows of the nodes that many swims come to. A row serves at any time and place that leaves room for it. */
export class Tiers {
  /** The share of the swims that have been drawn, from which the uses still to come are guessed. */
  done = 1;
  private readonly longest: (Tier | undefined)[] = [];
  private readonly visits: number[] = [];
  private outcomes = 0;

  constructor(
    private readonly graph: Graph,
    private readonly goesOn: (node: number, furthest: number) => boolean,
  ) {}

  /** Between families, most of whose rows no later swim will come to. */
  makeRoom(): void {
    if (this.outcomes < MOST_OUTCOMES / 8) return;
    this.longest.fill(undefined);
    this.visits.fill(0);
    this.outcomes = 0;
  }

  /** Builds the rows that a crowd will need after this one, each once all that lead to it are known. */
  planAfter(first: Row, start: Crowd): void {
    const crowds = new Map<number, Crowd>();
    const byClock = new FlatQueue<number>();
    const follow = ({ outcomes, chances }: Row, { clock, position, swims }: Crowd): void => {
      chances.forEach((chance, outcome) => {
        const at = OUTCOME * outcome;
        const node = outcomes[at + NODE]!;
        if (this.longest[node] || !this.goesOn(node, position + outcomes[at + RISE]!)) return;
        let crowd = crowds.get(node);
        if (!crowd) {
          crowd = { clock: clock + outcomes[at + TIME]!, position: Number.NEGATIVE_INFINITY, swims: 0 };
          crowds.set(node, crowd);
          byClock.push(node, crowd.clock);
        }
        crowd.position = Math.max(crowd.position, position + outcomes[at + MOVE]!);
        crowd.swims += swims * chance;
      });
    };
    follow(first, start);
    for (let node = byClock.pop(); node !== undefined; node = byClock.pop()) {
      const crowd = crowds.get(node)!;
      const row = this.addTier(node, crowd);
      if (row) follow(row, crowd);
    }
  }

  /**
   * The longest row that fits, if there is one. It builds what no plan foresaw: rows past a change of sea, and longer ones
   * where swims go round and round. A swim that is only `passing` would not be here if there were rows, and is not counted.
   */
  rowFor(node: number, clock: number, position: number, passing: boolean): Row | undefined {
    const { graph, longest, visits } = this;
    this.know(node);
    const timeLeft = graph.nextTime(node) - clock;
    const room = graph.nextMark(node) - position;
    let longer: Tier | undefined;
    let tier = longest[node];
    for (; tier && (tier.row.time >= timeLeft || tier.row.rise >= room); tier = tier.shorter) longer = tier;
    if (passing) return tier?.row;

    const uses = tier ? ++tier.uses : ++visits[node]!;
    if (uses < GROWTH || (uses & (uses - 1)) !== 0) return tier?.row;
    const crowd = { clock, position, swims: uses / this.done };
    const outgrown = !tier || crowd.swims >= GROWTH * tier.swims || timeLeft >= GROWTH * tier.timeLeft;
    const row = outgrown ? this.addTier(node, crowd, longer) : undefined;
    if (row) this.planAfter(row, crowd);
    return row ?? tier?.row;
  }

  /** Only along edges that nothing cuts short, and halfway to whatever would, so that other swims have room too. */
  private addTier(node: number, { clock, position, swims }: Crowd, below?: Tier): Row | undefined {
    if (swims < FEWEST_SWIMS_FOR_A_ROW || this.outcomes > MOST_OUTCOMES) return undefined;
    const { graph, longest } = this;
    const [timeLeft, mark] = [graph.nextTime(node) - clock, graph.nextMark(node)];
    const allows = (next: number, time: number, foremost: number): boolean =>
      time < clock + timeLeft / 2 &&
      foremost < (position + mark) / 2 &&
      graph.nextMark(next) === mark &&
      graph.isFree(next, graph.edgesFrom(next, time, foremost));
    if (!allows(node, clock, position)) return undefined;

    // Rows narrow as memory fills, so that it is slow to run out.
    const widest = WIDEST * power(1 - this.outcomes / MOST_OUTCOMES, 4);
    const row = new Row(graph, EVERY_RANGE, [[node, 1]], { clock, position, swims, widest, allows });
    this.outcomes += row.width + OUTCOMES_OF_OVERHEAD;
    this.know(node);
    const tier = { row, swims, timeLeft, uses: 0, shorter: below ? below.shorter : longest[node] };
    if (below) below.shorter = tier;
    else longest[node] = tier;
    return row;
  }

  private know(node: number): void {
    while (this.longest.length <= node) {
      this.longest.push(undefined);
      this.visits.push(0);
    }
  }
}
