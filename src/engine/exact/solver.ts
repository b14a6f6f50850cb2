import type { Totalling } from "../counter.js";
import type { Graph } from "../graph/graph.js";
import type { Starts } from "../graph/starts.js";
import { solveBackward } from "./backward.js";
import type { Budget } from "./budget.js";
import { Forward } from "./forward.js";
import { Spending } from "./spending.js";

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
    if (!new Forward(graph, counter, spending).solve(sources)) {
      counter = totalling.counter(graph.nodes);
      solveBackward(graph, sources, counter, spending);
    }
    spending.close(counter.size);
    return counter.total();
  });
  return totalling.add(totals);
}
