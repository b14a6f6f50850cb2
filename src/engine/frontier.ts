import FlatQueue from "flatqueue";
import type { Graph } from "./graph.js";

/**
 * Nodes waiting their turn, each with what has flowed into it. Every edge moves the clock on or ends the swim,
 * so taking them by the clock, ended ones last, takes each node once and after all that leads to it.
 */
export class Frontier<Load> {
  private readonly loads = new Map<number, Load>();
  private readonly queue = new FlatQueue<number>();

  constructor(private readonly graph: Graph) {}

  get isEmpty(): boolean {
    return this.queue.length === 0;
  }

  /** Infinity when only ended swims are left. */
  get nextClock(): number {
    return this.queue.peekValue() ?? Number.POSITIVE_INFINITY;
  }

  loadOf(node: number): Load | undefined {
    return this.loads.get(node);
  }

  set(node: number, load: Load): void {
    const waiting = this.loads.size;
    if (this.loads.set(node, load).size === waiting) return;
    this.queue.push(node, this.graph.ending(node) ? Number.POSITIVE_INFINITY : this.graph.clock(node));
  }

  take(): [node: number, load: Load] {
    const node = this.queue.pop()!;
    const load = this.loads.get(node)!;
    this.loads.delete(node);
    return [node, load];
  }
}

export function addWeight(frontier: Frontier<number>, node: number, weight: number): void {
  frontier.set(node, (frontier.loadOf(node) ?? 0) + weight);
}
