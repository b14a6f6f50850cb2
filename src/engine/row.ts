import { Frontier } from "./frontier.js";
import { EDGE, type Graph } from "./graph.js";

/**
 * Ways to come to one node, `PATH` numbers each and sorted: ticks moved, how far the furthest point on the way lies
 * beyond that, and chance.
 */
export type Paths = number[];
export const PATH = 3;

/** A row this wide still sits in the processor's cache. */
const WIDE = 512;
/** The effort worth spending on a row for each swim that will use it, in paths merged. */
const EFFORT_PER_SWIM = 0.25;
const EFFORT_PER_EDGE = 12;

/**
 * Joins the edges that follow a node, so that a swim crosses many rolls with one random number. The more swims will
 * use the row, the further it reaches. `edgesFor` gives null for a node that is not worth exploring for so many swims.
 */
export function buildRow(
  graph: Graph,
  from: number,
  swims: number,
  edgesFor: (node: number, swims: number) => number[] | null,
): [node: number, paths: Paths][] {
  const outcomes: [number, Paths][] = [];
  const frontier = new Frontier<Paths>(graph);
  frontier.set(from, [0, 0, 1]);
  let width = 1;
  let effort = 0;
  let horizon = graph.clock(from);

  while (frontier.nextClock < Number.POSITIVE_INFINITY) {
    const fullness = effort === 0 ? 0 : Math.max(width / WIDE, effort / (swims * EFFORT_PER_SWIM));
    const atHorizon = frontier.nextClock >= horizon;
    if (fullness >= (atHorizon ? 1 : 8)) break;
    if (atHorizon) horizon = nextHorizon(graph.clock(from), frontier.nextClock, graph.course.roundLength);

    const [node, paths] = frontier.take();
    const edges = edgesFor(node, swims * chanceOf(paths));
    if (!edges) {
      outcomes.push([node, paths]);
      continue;
    }
    width -= paths.length / PATH;
    for (let at = 0; at < edges.length; at += EDGE) {
      const next = edges[at + 1]!;
      const known = frontier.loadOf(next) ?? [];
      const merged = mergeAlong(known, paths, edges[at]!, edges[at + 2]!, edges[at + 3]!);
      frontier.set(next, merged);
      width += (merged.length - known.length) / PATH;
      effort += merged.length / PATH + EFFORT_PER_EDGE;
    }
  }
  while (!frontier.isEmpty) outcomes.push(frontier.take());
  return outcomes;
}

/** Rows stop at round-numbered times, so that different rows lead to the same few nodes and only those need rows. */
function nextHorizon(start: number, now: number, roundLength: number): number {
  const stride = roundLength * 2 ** (31 - Math.clz32(Math.max(1, (now - start) / roundLength / 2)));
  return (Math.floor(now / stride) + 1) * stride;
}

export function chanceOf(paths: Paths): number {
  let chance = 0;
  for (let at = 0; at < paths.length; at += PATH) chance += paths[at + 2]!;
  return chance;
}

/** Carries `paths` along an edge, which keeps them in order, and merges them with those `known`. */
function mergeAlong(known: Paths, paths: Paths, chance: number, dx: number, rise: number): Paths {
  const merged: Paths = [];
  let from = 0;
  for (let at = 0; at < paths.length; at += PATH) {
    const moved = paths[at]! + dx;
    const lead = Math.max(paths[at + 1]!, rise) - dx;
    while (from < known.length && (known[from]! < moved || (known[from] === moved && known[from + 1]! <= lead))) {
      merged.push(known[from++]!, known[from++]!, known[from++]!);
    }
    const last = merged.length - PATH;
    if (last >= 0 && merged[last] === moved && merged[last + 1] === lead)
      merged[last + 2]! += paths[at + 2]! * chance;
    else merged.push(moved, lead, paths[at + 2]! * chance);
  }
  while (from < known.length) merged.push(known[from++]!);
  return merged;
}
