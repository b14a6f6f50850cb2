import FlatQueue from "flatqueue";
import { withRoom } from "../buffers.js";
import { NEGLIGIBLE } from "../graph/flow.js";
import { Edge, type Graph, UNKNOWN } from "../graph/graph.js";
import type { Sources } from "../graph/starts.js";
import { Tuples } from "../graph/tuples.js";
import { outgrown } from "./budget.js";

enum Key {
  Node,
  Clock,
  Position,
  Size,
}

/** What is kept by visit. */
export enum Link {
  Heading,
  /** Where in `onward` its list begins and stops. There is one for each edge, or none if it is negligible. */
  From,
  To,
  /** How many edges lead to it. */
  Readers,
  Size,
}

/** The graph unrolled. A visit is a node at one time, and while a `to` lies ahead, at one position. */
export class Visits {
  chances = new Float64Array(0);
  links = new Int32Array(0);
  onward = new Int32Array(0);
  /** One for each source. */
  readonly firsts: number[];
  /** Those at which swims end. */
  readonly lasts: number[] = [];
  private readonly keys = new Tuples(Key.Size);
  private readonly queue = new FlatQueue<number>();
  private edgesFollowed = 0;

  constructor(
    private readonly graph: Graph,
    sources: Sources,
  ) {
    this.firsts = sources.map(([node, chance]) => this.arrive(node, 0, 0, chance));
  }

  get size(): number {
    return this.keys.size;
  }

  nodeOf(visit: number): number {
    return this.keys.values[Key.Size * visit + Key.Node]! | 0;
  }

  clockOf(visit: number): number {
    return this.keys.values[Key.Size * visit + Key.Clock]!;
  }

  /** The earliest that has yet to be followed. All the ways to it are known. */
  next(): number | undefined {
    return this.queue.pop();
  }

  /** Returns the chance that swims end on its edges. */
  follow(visit: number): number {
    const { graph } = this;
    const chance = this.chances[visit]!;
    if (chance < NEGLIGIBLE) return 0;
    const clock = this.clockOf(visit);
    const position = this.keys.values[Key.Size * visit + Key.Position]!;
    const heading = graph.edgesFrom(this.nodeOf(visit), clock, position);
    if (heading === UNKNOWN) throw outgrown(graph);
    const { edges } = graph;
    const from = this.edgesFollowed;
    let ended = 0;
    for (let edge = heading + Edge.Size; edge < edges[heading + Edge.End]!; edge += Edge.Size) {
      const node = edges[edge + Edge.Next]! | 0;
      const both = chance * edges[edge + Edge.Chance]!;
      const next = this.arrive(node, clock + edges[edge + Edge.Time]!, position + edges[edge + Edge.Move]!, both);
      this.onward = withRoom(this.onward, this.edgesFollowed + 1);
      this.onward[this.edgesFollowed++] = next;
      if (graph.hasEnded(node)) ended += both;
    }
    this.links[Link.Size * visit + Link.Heading] = heading;
    this.links[Link.Size * visit + Link.From] = from;
    this.links[Link.Size * visit + Link.To] = this.edgesFollowed;
    return ended;
  }

  /** Each visit after all that it leads to. Depth first, so that few ranges are held at once, and they stay in the cache. */
  lastFirst(): Int32Array {
    const { links, onward } = this;
    const order = new Int32Array(this.size);
    const followed = new Int32Array(this.size);
    const trail = [...this.firsts];
    for (let listed = 0; trail.length > 0; ) {
      const visit = trail[trail.length - 1]!;
      const at = links[Link.Size * visit + Link.From]! + followed[visit]!++;
      const to = links[Link.Size * visit + Link.To]!;
      if (at < to) trail.push(onward[at]!);
      else trail.pop();
      if (at === to) order[listed++] = visit;
    }
    return order;
  }

  private arrive(node: number, clock: number, position: number, chance: number): number {
    const { graph, keys } = this;
    const hasEnded = graph.hasEnded(node);
    keys.key[Key.Node] = node;
    keys.key[Key.Clock] = clock;
    keys.key[Key.Position] = !hasEnded && graph.course.hasMarkAhead(graph.nodes.legOf(node)) ? position + 0 : 0;
    const known = keys.size;
    const visit = keys.idOfKey();
    if (visit === known) {
      this.chances = withRoom(this.chances, visit + 1);
      this.links = withRoom(this.links, Link.Size * (visit + 1));
      if (hasEnded) this.lasts.push(visit);
      // A change of sea takes no time, and must come before the visits that it leads to.
      else this.queue.push(visit, clock - (clock >= graph.nextTime(node) ? 0.5 : 0));
    }
    this.chances[visit]! += chance;
    this.links[Link.Size * visit + Link.Readers]!++;
    return visit;
  }
}
