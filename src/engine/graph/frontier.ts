import FlatQueue from "flatqueue";
import type { Nodes } from "./nodes.js";

/**
 * Nodes waiting their turn, each with what has flowed into it. Every edge moves the clock on or ends the swim,
 * so taking them by the clock, ended ones last, takes each node once and after all that leads to it.
 */
export class Frontier<Load> {
  private readonly loads: Load[] = [];
  private readonly queue = new FlatQueue<number>();

  /** `nothing` is the load of a node that is not waiting. */
  constructor(
    private readonly nodes: Nodes,
    private readonly nothing: Load,
  ) {}

  get isEmpty(): boolean {
    return this.queue.length === 0;
  }

  get next(): number {
    return this.queue.peek()!;
  }

  /** Infinity when only ended swims are left. */
  get nextClock(): number {
    return this.queue.peekValue() ?? Number.POSITIVE_INFINITY;
  }

  loadOf(node: number): Load {
    while (this.loads.length <= node) this.loads.push(this.nothing);
    return this.loads[node]!;
  }

  set(node: number, load: Load): void {
    if (this.loadOf(node) === this.nothing)
      this.queue.push(node, this.nodes.ending(node) ? Number.POSITIVE_INFINITY : this.nodes.clock(node));
    this.loads[node] = load;
  }

  /** Takes the `next` node off, and returns its load. */
  take(): Load {
    const node = this.queue.pop()!;
    const load = this.loads[node]!;
    this.loads[node] = this.nothing;
    return load;
  }
}

/** A frontier of chances, or of expected numbers of swims. */
export class Flow extends Frontier<number> {
  constructor(nodes: Nodes) {
    super(nodes, -1);
  }

  add(node: number, weight: number): void {
    this.set(node, Math.max(0, this.loadOf(node)) + weight);
  }
}
