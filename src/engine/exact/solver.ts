import type { Counter, Totalling } from "../counter.js";
import { Flow, PATH, type Paths } from "../graph/flow.js";
import type { Graph } from "../graph/graph.js";
import { Shores } from "../graph/shores.js";
import type { Sources, Starts } from "../graph/starts.js";
import { solveBackward } from "./backward.js";
import { type Budget, NEGLIGIBLE, outgrown } from "./budget.js";
import { Spending } from "./spending.js";

/** So many paths at one node that differ only in their furthest point show that going backward is cheaper. */
const MOST_LAGGING = 24;

class Lagging extends Error {}

/** The exact total. Throws `OverBudget`. */
export function solve<Total>(
  graphWithRoom: () => Graph,
  starts: Starts,
  totalling: Totalling<Total>,
  budget: Budget,
): Total {
  const totals = starts.apart().map((group, index, groups) => {
    const graph = graphWithRoom();
    const sources = starts.into(graph, group);
    const spending = new Spending(graph, sources, budget, (done) => (index + done) / groups.length);
    let counter = totalling.counter(graph.nodes);
    try {
      solveForward(graph, sources, counter, spending);
    } catch (error) {
      if (!(error instanceof Lagging)) throw error;
      counter = totalling.counter(graph.nodes);
      solveBackward(graph, sources, counter, spending);
    }
    spending.close(counter.size);
    return counter.total();
  });
  return totalling.add(totals);
}

function solveForward(graph: Graph, sources: Sources, counter: Counter<unknown>, spending: Spending): void {
  const { swimCase } = graph.course;
  const flow = new Flow(graph, new Shores(swimCase));
  for (const [node, chance] of sources) flow.start(node, 0, 0, chance);
  flow.run({
    negligible: NEGLIGIBLE,
    follows(_node, clock, paths, chance) {
      if (!swimCase.toShore && paths.length > PATH * MOST_LAGGING && lagging(paths) > MOST_LAGGING)
        throw new Lagging();
      spending.edgesTaken += chance;
      if (spending.isDue(flow.effort)) spending.review(flow.held + counter.size, spending.doneBy(clock));
      return true;
    },
    leave() {
      throw outgrown(graph);
    },
    end(node, clock, range, chance) {
      spending.ended += chance;
      counter.addRange(node, range, chance);
      counter.addTime(node, clock, chance);
    },
  });
}

function lagging(paths: Paths): number {
  let count = 0;
  for (let at = PATH; at < paths.length; at += PATH) if (paths[at] === paths[at - PATH]) count++;
  return count;
}
