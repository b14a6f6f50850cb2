import { aliasColumns } from "./alias.js";
import { addWeight, Frontier } from "./frontier.js";
import { EDGE, type Graph } from "./graph.js";
import { buildRow, chanceOf, PATH } from "./row.js";

/** A node that fewer swims than this are expected to visit is cheaper to play than to explore. */
const RARE = 0.25;

// Memory, for one start. Swims that get further than these allow are played round by round.
const MOST_EDGES = 600_000;
const MOST_OUTCOMES = 1_500_000;

/** All the rows that swims from one start will use, laid out for the sampler's inner loop. */
export interface Rows {
  /** Alias columns for every outcome of every row. */
  readonly columns: Int32Array;
  /** For each outcome: ticks moved, and the furthest ticks ahead on the way. */
  readonly moves: Float64Array;
  /** For each outcome: the next row's first outcome and its width; or, with a width of 0, an index into `exits`. */
  readonly links: Int32Array;
  /** The link that every swim begins with. */
  readonly entry: readonly [first: number, width: number];
  /** Nodes without a row: ended swims, and places too rare to be worth one. */
  readonly exits: readonly number[];
}

/** The rows depend on the start and its number of swims alone, never on what the graph already holds. */
export function buildRows(graph: Graph, start: number, swims: number): Rows {
  const explored = new Set<number>();
  let edgesExplored = 0;
  const edgesFor = (node: number, visitors: number): number[] | null => {
    if (visitors < RARE) return null;
    if (explored.has(node)) return graph.edgesFrom(node);
    if (edgesExplored > MOST_EDGES) return null;
    const edges = graph.edgesFrom(node);
    explored.add(node);
    edgesExplored += (edges?.length ?? 0) / EDGE;
    return edges;
  };

  const rowColumns: Int32Array[] = [];
  const moves: number[] = [];
  const nextNodes: number[] = [];
  const exits: number[] = [];
  const linkTo = new Map<number, [number, number]>();

  const expected = new Frontier<number>(graph);
  expected.set(start, swims);
  while (!expected.isEmpty) {
    const [node, visitors] = expected.take();
    if (graph.ending(node) || nextNodes.length > MOST_OUTCOMES || !edgesFor(node, visitors)) {
      linkTo.set(node, [exits.push(node) - 1, 0]);
      continue;
    }
    const first = nextNodes.length;
    const chances: number[] = [];
    for (const [next, paths] of buildRow(graph, node, visitors, edgesFor)) {
      addWeight(expected, next, visitors * chanceOf(paths));
      for (let at = 0; at < paths.length; at += PATH) {
        moves.push(paths[at]!, paths[at]! + paths[at + 1]!);
        chances.push(paths[at + 2]!);
        nextNodes.push(next);
      }
    }
    rowColumns.push(aliasColumns(chances));
    linkTo.set(node, [first, chances.length]);
  }

  const columns = new Int32Array(2 * nextNodes.length);
  let filled = 0;
  for (const row of rowColumns) {
    columns.set(row, filled);
    filled += row.length;
  }
  const links = new Int32Array(2 * nextNodes.length);
  nextNodes.forEach((node, outcome) => {
    const link = linkTo.get(node)!;
    links[2 * outcome] = link[0];
    links[2 * outcome + 1] = link[1];
  });
  return { columns, moves: new Float64Array(moves), links, entry: linkTo.get(start)!, exits };
}
