import { Branches } from "../rulesets/branches.js";
import type { Chance } from "../rulesets/odds.js";
import { REACHED } from "../rulesets/play.js";
import { Bins } from "./bins.js";
import type { Counter, Totalling } from "./counter.js";
import { OverBudget } from "./exact/budget.js";
import type { Nodes } from "./graph/nodes.js";
import { addHistograms, type Histogram } from "./histogram.js";

/** Of those who get to one shore. Weights are counts of swims when sampled, and chances when exact. */
export interface Arrivals {
  /** In milliseconds. */
  readonly times: Histogram;
  /** The weight of those who do not get there. */
  readonly lost: number;
  /** What the ruleset reports on arrival, summed over the weight of those in a state to report. */
  readonly totals: Readonly<Record<string, number>>;
  readonly reported: number;
}

const MOST_WAYS = 100_000;

export function addArrivals(all: readonly Arrivals[]): Arrivals {
  const totals: Record<string, number> = {};
  for (const one of all) addInto(totals, one.totals, 1);
  const sumOf = (part: "lost" | "reported"): number => all.reduce((sum, one) => sum + one[part], 0);
  return {
    times: addHistograms(all.map(({ times }) => times)),
    lost: sumOf("lost"),
    totals,
    reported: sumOf("reported"),
  };
}

/** Without `chance`, any dice that a ruleset rolls on arrival fall every way. */
export const arriving = (chance?: Chance): Totalling<Arrivals> => ({
  counter: (nodes) => new ArrivalCounter(nodes, chance),
  add: addArrivals,
});

class ArrivalCounter implements Counter<Arrivals> {
  private readonly times = new Bins();
  private readonly byNode = new Map<number, number>();
  private lost = 0;

  constructor(
    private readonly nodes: Nodes,
    private readonly chance: Chance | undefined,
  ) {}

  get size(): number {
    return this.times.size + this.byNode.size;
  }

  addRange(): void {}

  addTime(node: number, clock: number, weight: number): void {
    if (this.nodes.ending(node) === REACHED) {
      this.times.add(clock, weight);
      this.byNode.set(node, (this.byNode.get(node) ?? 0) + weight);
    } else {
      this.lost += weight;
    }
  }

  total(): Arrivals {
    const { nodes, chance } = this;
    const totals: Record<string, number> = {};
    let reported = 0;
    const report = (node: number, dice: Chance, weight: () => number): void => {
      const state = nodes.course.play.onArrival(nodes.load(node).body, dice);
      if (!state) return;
      addInto(totals, state, weight());
      reported += weight();
    };
    const ways = new Branches();
    for (const [node, weight] of this.byNode) {
      ways.restart();
      if (chance) nodes.course.play.onArrival(nodes.load(node).body, ways);
      if (chance && ways.rolls > 0) {
        for (let swim = 0; swim < weight; swim++) report(node, chance, () => 1);
        continue;
      }
      let tried = 0;
      do {
        if (++tried > MOST_WAYS) throw new OverBudget();
        report(node, ways, () => weight * ways.chance);
      } while (ways.next());
    }
    return { times: this.times.histogram(), lost: this.lost, totals, reported };
  }
}

function addInto(totals: Record<string, number>, state: Readonly<Record<string, number>>, weight: number): void {
  for (const [name, value] of Object.entries(state)) totals[name] = (totals[name] ?? 0) + value * weight;
}
