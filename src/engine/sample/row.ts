import type { Frontier } from "../graph/frontier.js";
import { EDGE, type Graph } from "../graph/graph.js";

/**
 * Ways to come to one node, `PATH` numbers each and sorted: ticks moved, how far the furthest point on the way lies
 * beyond that, and chance.
 */
export type Paths = number[];
export const PATH = 3;

/** A path less likely than this is dropped. The 32 random bits of a draw could not pick it out. */
const NEGLIGIBLE = 1e-13;
/** The effort worth spending on a row for each swim that will use it, in paths merged. */
const EFFORT_PER_SWIM = 1;
const EFFORT_PER_EDGE = 12;
/** How far past full a row may go on its way to a horizon. */
const OVERSHOOT = 3;

/** Gives null for a node that is not worth exploring for so many swims. */
export type EdgesFor = (node: number, swims: number) => number[] | null;

/** Nodes at one time, with chances that add up to 1. */
export type Sources = readonly (readonly [node: number, chance: number])[];

export const NO_PATHS: Paths = [];

/**
 * Joins the edges that follow a node, so that a swim crosses many rolls with one random number. The more swims will use
 * the row, the further it reaches, until it is about `wide` outcomes. `frontier` is only room to work in; `outcome` is told of each node that the row leads to.
 */
export function buildRow(
  graph: Graph,
  frontier: Frontier<Paths>,
  from: Sources,
  swims: number,
  wide: number,
  edgesFor: EdgesFor,
  outcome: (node: number, paths: Paths) => void,
): void {
  for (const [node, chance] of from) frontier.set(node, [0, 0, chance]);
  const start = frontier.nextClock;
  let width = from.length;
  let effort = 0;
  let horizon = start;

  while (frontier.nextClock < Number.POSITIVE_INFINITY) {
    const fullness = effort === 0 ? 0 : Math.max(width / wide, effort / (swims * EFFORT_PER_SWIM));
    const atHorizon = frontier.nextClock >= horizon;
    if (fullness >= (atHorizon ? 1 : OVERSHOOT)) break;
    if (atHorizon) horizon = nextHorizon(start, frontier.nextClock, graph.course.roundLength);

    const node = frontier.next;
    const paths = frontier.take();
    const edges = edgesFor(node, swims * chanceOf(paths));
    if (!edges) {
      outcome(node, paths);
      continue;
    }
    width -= paths.length / PATH;
    for (let at = 0; at < edges.length; at += EDGE) {
      const next = edges[at + 1]! | 0;
      const known = frontier.loadOf(next);
      const merged = mergeAlong(known, paths, edges[at]!, edges[at + 2]!, edges[at + 3]!);
      if (merged.length > 0) frontier.set(next, merged);
      width += (merged.length - known.length) / PATH;
      effort += merged.length / PATH + EFFORT_PER_EDGE;
    }
  }
  while (!frontier.isEmpty) outcome(frontier.next, frontier.take());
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

const merged: Paths = [];

/** Carries `paths` along an edge, which keeps them in order, and merges them with those `known`. */
function mergeAlong(known: Paths, paths: Paths, chance: number, dx: number, rise: number): Paths {
  let from = 0;
  let to = 0;
  for (let at = 0; at < paths.length; at += PATH) {
    const likelihood = paths[at + 2]! * chance;
    if (likelihood < NEGLIGIBLE) continue;
    const moved = paths[at]! + dx;
    const lead = Math.max(paths[at + 1]!, rise) - dx;
    while (from < known.length && (known[from]! < moved || (known[from] === moved && known[from + 1]! <= lead))) {
      for (let part = 0; part < PATH; part++) merged[to++] = known[from++]!;
    }
    if (to > 0 && merged[to - PATH] === moved && merged[to - PATH + 1] === lead) {
      merged[to - 1]! += likelihood;
    } else {
      merged[to++] = moved;
      merged[to++] = lead;
      merged[to++] = likelihood;
    }
  }
  while (from < known.length) merged[to++] = known[from++]!;
  return merged.slice(0, to);
}
