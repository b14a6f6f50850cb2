import type { Totalling } from "../counter.js";
import type { Graph } from "../graph/graph.js";
import type { Starts } from "../graph/starts.js";
import { solveBackward } from "./backward.js";
import { Forward } from "./forward.js";
import { type Account, Spending } from "./spending.js";

/** The exact total. Throws `OverBudget`. */
export function solve<Total>(
  graphWithRoom: () => Graph,
  starts: Starts,
  totalling: Totalling<Total>,
  budget: number,
  report: (done: number) => void,
): Total {
  const groups = starts.apart();
  const account: Account = { budget, groups: groups.length, report, closed: 0, spent: 0, held: 0 };
  const totals = groups.map((group) => {
    const graph = graphWithRoom();
    const sources = starts.into(graph, group);
    const spending = new Spending(graph, sources, account);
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
