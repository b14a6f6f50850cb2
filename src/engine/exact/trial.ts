import { Edge, type Graph, UNKNOWN } from "../graph/graph.js";
import { Shores } from "../graph/shores.js";
import type { Sources } from "../graph/starts.js";
import { SeededChance, stream } from "../play/chance.js";
import { outgrown } from "./budget.js";

const SWIMS = 24;
const MOST_EDGES = 10_000;

/** What a few swims show of how long the solver must go on. */
export interface Trial {
  /** The mean of the edges that a swim takes. */
  readonly edges: number;
  /** Swims go round in circles until luck ends them, so that the unlikeliest last many times as long as most. */
  readonly hasLongTail: boolean;
}

export function trialOf(graph: Graph, sources: Sources): Trial {
  const chance = new SeededChance(stream("trial"));
  const { last } = new Shores(graph.course.swimCase);
  const weight = sources.reduce((sum, [, share]) => sum + share, 0);
  const starts = { values: sources.map(([node]) => node), chances: sources.map(([, share]) => share / weight) };
  let circles = false;

  const lengths = Array.from({ length: SWIMS }, () => {
    let [node, clock, position, taken] = [chance.draw(starts), 0, 0, 0];
    // A circle does not count once the clock has put an end to it.
    const met = new Set<number>();
    let cameRound = false;
    for (let limit = 0; taken < MOST_EDGES && !graph.hasEnded(node); taken++) {
      const heading = graph.edgesFrom(node, clock, position);
      if (heading === UNKNOWN) throw outgrown(graph);
      const edge = graph.pick(heading, chance.uniform());
      const { edges } = graph;
      if (position + edges[edge + Edge.Rise]! >= last) break;
      cameRound = met.has(node) || (cameRound && limit === graph.nextTime(node));
      limit = graph.nextTime(node);
      met.add(node);
      [node, clock, position] = [
        edges[edge + Edge.Next]!,
        clock + edges[edge + Edge.Time]!,
        position + edges[edge + Edge.Move]!,
      ];
    }
    circles ||= cameRound;
    return taken;
  });
  const edges = Math.max(1, lengths.reduce((sum, length) => sum + length) / SWIMS);
  const longest = Math.max(...lengths);
  return { edges, hasLongTail: circles && (longest > 2 * edges || longest === MOST_EDGES) };
}
