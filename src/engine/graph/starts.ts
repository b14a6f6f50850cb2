import { Branches } from "../../rulesets/branches.js";
import type { Advance } from "../../values/progress.js";
import type { Course } from "../play/course.js";
import type { Swim } from "../play/swim.js";
import type { Graph } from "./graph.js";
import { Nodes } from "./nodes.js";

const MOST_STARTS = 250_000;
/** The ways that one swimmer could have been drawn are a rough count of all swimmers. */
const SURELY_TOO_MANY = 8;
const FEWEST_TRIES = 2000;
const MOST_TRIES = 1_000_000;
/** A guess, for when finding the starts takes long enough to be reported. */
const SHARE_OF_A_TASK = 0.2;

/** One of so many equally likely slices of the starts. */
interface Slice {
  readonly index: number;
  readonly of: number;
}

/** Nodes at time 0, each with its chance. */
export type Sources = readonly (readonly [node: number, chance: number])[];

/** The different ways that a swim can stand at time 0, once the swimmer is in and the weather is drawn. */
export class Starts {
  private numbered: { graph: Graph; nodes: Map<number, number> } | undefined;

  private constructor(
    private readonly nodes: Nodes,
    private readonly all: Sources,
  ) {}

  /** Undefined if finding them takes more than so many tries. */
  static of(course: Course, mostTries: number, report?: Advance): Starts | undefined {
    const nodes = new Nodes(course);
    const branches = new Branches();
    let tries = 0;

    // Swimmers that the rules cannot tell apart merge before they are multiplied by the seas.
    const entered = new Map<number, number>();
    const started = new Map<number, number>();
    const add = (chances: Map<number, number>, swim: Swim, earlierChance: number): boolean => {
      const node = nodes.idOf(swim);
      chances.set(node, (chances.get(node) ?? 0) + earlierChance * branches.chance);
      return ++tries <= mostTries && branches.breadth <= SURELY_TOO_MANY * mostTries && chances.size <= MOST_STARTS;
    };

    let covered = 0;
    do {
      if (!add(entered, course.enter(branches), 1)) return undefined;
      covered += branches.chance;
      report?.(SHARE_OF_A_TASK * covered);
    } while (branches.next());

    for (const [node, chance] of entered) {
      do {
        const swim = nodes.load(node);
        if (!swim.ending) course.changeSea(swim, branches);
        if (!add(started, swim, chance)) return undefined;
      } while (branches.next());
    }
    return new Starts(nodes, [...started]);
  }

  /** For a sample, where there may be too many for it to pay. Every part of one sample decides alike. */
  static worthListing(
    course: Course,
    { swimsInAll }: { swimsInAll: number },
    report?: Advance,
  ): Starts | undefined {
    return Starts.of(course, Math.min(MOST_TRIES, Math.max(FEWEST_TRIES, swimsInAll / 2)), report);
  }

  /** Groups whose swims never meet, and so can be worked out one after another. */
  apart(): Sources[] {
    if (this.nodes.course.swimCase.seas.length > 1) return [this.all];
    const groups = new Map<string, Sources[number][]>();
    for (const source of this.all) {
      const weather = this.nodes.weatherOf(source[0]);
      if (!groups.get(weather)?.push(source)) groups.set(weather, [source]);
    }
    return [...groups.values()];
  }

  /** Lines the starts up, and cuts a slice out. Its chances add up to 1. */
  slice({ index, of }: Slice): Sources {
    if (of === 1) return this.all;
    let before = 0;
    return this.all.flatMap(([node, chance]) => {
      const from = Math.max(before, index);
      before += chance * of;
      const share = Math.min(before, index + 1) - from;
      return share > 0 ? [[node, share] as const] : [];
    });
  }

  /** The same starts, as a graph numbers them. */
  into(graph: Graph, sources: Sources): Sources {
    if (this.numbered?.graph !== graph) this.numbered = { graph, nodes: new Map() };
    const { nodes } = this.numbered;
    return sources.map(([node, chance]) => {
      if (!nodes.has(node)) nodes.set(node, graph.add(this.nodes.load(node)));
      return [nodes.get(node)!, chance];
    });
  }
}
