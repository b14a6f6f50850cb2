import { Branches } from "./branches.js";
import type { Course } from "./course.js";
import { Graph } from "./graph.js";
import { Swim } from "./swim.js";

const MOST_STARTS = 100_000;

/** The different ways that a swim can stand at time 0, once the swimmer is in and the sea is drawn. */
export class Starts {
  private constructor(
    private readonly graph: Graph,
    private readonly nodes: readonly number[],
    readonly chances: readonly number[],
  ) {}

  /** Undefined if finding them takes more than so many tries. */
  static of(course: Course, mostTries: number): Starts | undefined {
    const graph = new Graph(course);
    const branches = new Branches();
    let tries = 0;

    // Swimmers that the rules cannot tell apart merge before they are multiplied by the seas.
    const entered = new Map<number, number>();
    const started = new Map<number, number>();
    const add = (chances: Map<number, number>, swim: Swim, earlierChance: number): boolean => {
      const node = graph.nodeOf(swim);
      chances.set(node, (chances.get(node) ?? 0) + earlierChance * branches.chance);
      return ++tries <= mostTries && chances.size <= MOST_STARTS;
    };

    do {
      if (!add(entered, course.enter(branches), 1)) return undefined;
    } while (branches.next());

    const swim = Swim.blank();
    for (const [node, chance] of entered) {
      do {
        course.changeSea(graph.restore(node, swim), branches);
        if (!add(started, swim, chance)) return undefined;
      } while (branches.next());
    }
    return new Starts(graph, [...started.keys()], [...started.values()]);
  }

  swim(start: number): Swim {
    return this.graph.restore(this.nodes[start]!, Swim.blank());
  }
}
