import { REACHED } from "../rulesets/play.js";
import { Bins } from "./bins.js";
import type { Nodes } from "./graph/nodes.js";
import { Shores } from "./graph/shores.js";
import type { Case } from "./play/case.js";
import { addSamples, addTallies, type Tally } from "./tally.js";

/** Takes note of how swims end, by their last node. Weights are chances, or numbers of swims. */
export interface Counter<Total> {
  /** The memory taken, in values. */
  readonly size: number;
  addRange(node: number, range: number, weight: number): void;
  addTime(node: number, clock: number, weight: number): void;
  total(): Total;
}

/** What a task wants to know of the swims, and how parts of it add up. */
export interface Totalling<Total> {
  counter(nodes: Nodes): Counter<Total>;
  add(totals: readonly Total[]): Total;
}

class TallyCounter implements Counter<Tally> {
  private readonly ranges = new Map<string, Bins>();
  private readonly times = new Bins();
  private readonly shores: Shores;
  /** Most swims end as the one before did. */
  private latestEnding = "";
  private latest = this.times;

  constructor(private readonly nodes: Nodes) {
    this.shores = new Shores(nodes.course.swimCase);
  }

  get size(): number {
    return [...this.ranges.values()].reduce((values, { size }) => values + size, this.times.size);
  }

  addRange(node: number, range: number, weight: number): void {
    const { ranges, shores } = this;
    const ending = range >= shores.last ? REACHED : this.nodes.ending(node);
    if (ending !== this.latestEnding) {
      this.latestEnding = ending;
      this.latest = ranges.get(ending) ?? ranges.set(ending, new Bins()).get(ending)!;
    }
    this.latest.add(shores.floor(range), weight);
  }

  addTime(_: number, clock: number, weight: number): void {
    if (!this.nodes.course.swimCase.toShore) this.times.add(clock, weight);
  }

  total(): Tally {
    const ranges = new Map([...this.ranges].map(([ending, bins]) => [ending, bins.histogram()]));
    return { ranges, times: this.times.histogram(), rounded: false };
  }
}

export function tallying({ distances }: Case, how?: object): Totalling<Tally> {
  return {
    counter: (nodes) => new TallyCounter(nodes),
    add: (tallies) => (how && "budget" in how ? addTallies(tallies) : addSamples(tallies, distances)),
  };
}
