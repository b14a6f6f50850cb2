import { Branches } from "../../rulesets/branches.js";
import type { Course } from "../play/course.js";
import { Nodes } from "./nodes.js";

/** More ways for one round's dice to fall than this are not tried one by one. */
const MOST_EDGES = 50_000;
const STEPS_BETWEEN_MARKS = 8;

/** Edges lie flat in an array, `EDGE` numbers each: chance, next node, ticks moved, furthest ticks ahead on the way. */
export const EDGE = 4;

/** The swim's graph, found as it is asked for. An edge leads to a swim just before a round that rolls, or to its end. */
export class Graph extends Nodes {
  /** Steps played so far. */
  steps = 0;
  private readonly edges: (number[] | null | undefined)[] = [];
  private readonly found: number[] = [];
  private readonly branches = new Branches();
  private readonly probe = new Branches();

  constructor(
    course: Course,
    private readonly mostSteps = Number.POSITIVE_INFINITY,
  ) {
    super(course);
  }

  /** Null where there are too many to find. */
  edgesFrom(node: number): number[] | null {
    while (this.edges.length <= node) this.edges.push(undefined);
    if (this.edges[node] === undefined) this.edges[node] = this.findEdges(node);
    return this.edges[node];
  }

  private findEdges(node: number): number[] | null {
    const { swim, branches, found } = this;
    let length = 0;
    branches.restart();
    do {
      if (length >= MOST_EDGES * EDGE || this.steps > this.mostSteps) return null;
      const start = this.load(node).position;
      this.course.step(swim, branches);
      this.playQuietSteps();
      found[length++] = branches.chance;
      found[length++] = this.idOf(swim);
      found[length++] = swim.position - start;
      found[length++] = swim.furthest - start;
    } while (branches.next());
    return found.slice(0, length);
  }

  /** Rules never skip, so this plays on until they touch the dice, then goes back to the step before. */
  private playQuietSteps(): void {
    const { course, swim, probe } = this;
    probe.restart();
    let played = 0;
    for (; !swim.ending && probe.rolls === 0; played++) {
      if (played % STEPS_BETWEEN_MARKS === 0) this.setMark();
      course.step(swim, probe);
    }
    this.steps += played;
    if (probe.rolls === 0) return;
    this.rewind();
    for (let again = (played - 1) % STEPS_BETWEEN_MARKS; again > 0; again--) course.step(swim, probe);
  }
}
