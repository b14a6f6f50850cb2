import { withRoom } from "../buffers.js";
import { Flow, Frontier } from "../graph/frontier.js";
import { EDGE, type Graph } from "../graph/graph.js";
import { fillColumns } from "./alias.js";
import { buildRow, chanceOf, type EdgesFor, NO_PATHS, PATH, type Paths, type Sources } from "./row.js";

/** A node that fewer swims than this are expected to visit is cheaper to play than to explore. */
const RARE = 0.25;
/** An edge costs about as much to find as this many rounds do to play. Exploring stops once playing would be cheaper. */
const ROUNDS_AN_EDGE = 100;
/** Wider rows mean fewer steps, but fall out of the processor's cache. */
const WIDEST = 6000;

// Memory, for one family of starts. Swims that get further than these allow are played round by round.
const MOST_EDGES = 600_000;
const MOST_OUTCOMES = 2_000_000;

/** All the rows that swims from one family of starts will use, laid out for the sampler's inner loop. */
export interface Rows {
  /** Alias columns for every outcome of every row. */
  readonly columns: Int32Array;
  /** For each outcome: ticks moved, and the furthest ticks ahead on the way. */
  readonly moves: Float64Array;
  /** For each outcome: the next row's first outcome and its width; or, with a width of 0, an index into `exits`. */
  readonly links: Int32Array;
  /** The width of the row that every swim begins with, which comes first. */
  readonly firstWidth: number;
  /** Nodes without a row: ended swims, and places too rare to be worth one. */
  readonly exits: readonly number[];
}

/** Builds the rows for one family after another, in buffers that each build takes over from the last. */
export class RowBuilder {
  private columns = new Int32Array(0);
  private moves = new Float64Array(0);
  private links = new Int32Array(0);
  private chances = new Float64Array(0);
  /** By node: the link to it, and the last build that explored it. */
  private linkTo = new Int32Array(0);
  private exploredIn = new Int32Array(0);
  private builds = 0;
  private outcomes = 0;
  private readonly expected: Flow;
  private readonly workspace: Frontier<Paths>;

  constructor(readonly graph: Graph) {
    this.expected = new Flow(graph);
    this.workspace = new Frontier(graph, NO_PATHS);
  }

  /** The rows depend on the starts and their number of swims alone, never on what the graph already holds. */
  build(starts: Sources, swims: number): Rows {
    const { graph, expected } = this;
    const edgesFor = this.withinBudget(++this.builds, swims);
    const exits: number[] = [];
    this.outcomes = 0;
    this.addRow(starts, swims, edgesFor);
    const firstWidth = this.outcomes;
    while (!expected.isEmpty) {
      const node = expected.next;
      const visitors = expected.take();
      const first = this.outcomes;
      const hasRow = !graph.ending(node) && first <= MOST_OUTCOMES && edgesFor(node, visitors);
      if (hasRow) this.addRow([[node, 1]], visitors, edgesFor);
      this.linkTo = withRoom(this.linkTo, 2 * graph.size);
      this.linkTo[2 * node] = hasRow ? first : exits.push(node) - 1;
      this.linkTo[2 * node + 1] = this.outcomes - first;
    }

    // Until now, a link has held the node that it leads to.
    const { columns, moves, links, linkTo } = this;
    for (let at = 0; at < 2 * this.outcomes; at += 2) {
      links[at + 1] = linkTo[2 * links[at]! + 1]!;
      links[at] = linkTo[2 * links[at]!]!;
    }
    return { columns, moves, links, firstWidth, exits };
  }

  private withinBudget(build: number, swims: number): EdgesFor {
    let explored = 0;
    return (node, visitors) => {
      if (visitors < RARE) return null;
      this.exploredIn = withRoom(this.exploredIn, node + 1);
      if (this.exploredIn[node] === build) return this.graph.edgesFrom(node);
      const roundsSaved = (swims * this.graph.clock(node)) / this.graph.course.roundLength;
      if (explored > Math.min(MOST_EDGES, 2 * swims + roundsSaved / ROUNDS_AN_EDGE)) return null;
      const edges = this.graph.edgesFrom(node);
      this.exploredIn[node] = build;
      explored += (edges?.length ?? 0) / EDGE;
      return edges;
    };
  }

  private addRow(from: Sources, visitors: number, edgesFor: EdgesFor): void {
    const first = this.outcomes;
    // Rows narrow as memory fills, so that it is slow to run out.
    const wide = WIDEST * (1 - first / MOST_OUTCOMES) ** 4;
    buildRow(this.graph, this.workspace, from, visitors, wide, edgesFor, (node, paths) => {
      this.expected.add(node, visitors * chanceOf(paths));
      const end = this.outcomes + paths.length / PATH;
      this.moves = withRoom(this.moves, 2 * end);
      this.links = withRoom(this.links, 2 * end);
      this.chances = withRoom(this.chances, end - first);
      for (let at = 0; at < paths.length; at += PATH, this.outcomes++) {
        this.moves[2 * this.outcomes] = paths[at]!;
        this.moves[2 * this.outcomes + 1] = paths[at]! + paths[at + 1]!;
        this.links[2 * this.outcomes] = node;
        this.chances[this.outcomes - first] = paths[at + 2]!;
      }
    });
    this.columns = withRoom(this.columns, 2 * this.outcomes);
    fillColumns(this.columns, first, this.outcomes - first, this.chances);
  }
}
