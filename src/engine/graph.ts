import type { Condition, Sinking } from "../rulesets/contract.js";
import type { Sea } from "../rulesets/world.js";
import { Branches } from "./branches.js";
import { Catalogue } from "./catalogue.js";
import type { Course } from "./course.js";
import { Swim } from "./swim.js";

/** More ways for one round's dice to fall than this are not tried one by one. */
const MOST_EDGES = 50_000;

/** All that decides the rest of a swim. It leaves out the furthest point, and the position once no `to` lies ahead. */
interface Node {
  readonly clock: number;
  readonly ending: string;
  readonly position: number;
  readonly leg: number;
  readonly legEnds: number;
  readonly seasMet: number;
  readonly sea: number;
  readonly condition: number;
  readonly sinking: number;
}

/** Edges lie flat in an array, `EDGE` numbers each: chance, next node, ticks moved, furthest ticks ahead on the way. */
export const EDGE = 4;

/** The swim's graph, found as it is asked for. A node is a swim just before a round that rolls, or an ended one. */
export class Graph {
  /** Steps played so far. */
  steps = 0;
  private readonly nodes = new Catalogue<Node>();
  private readonly conditions = new Catalogue<Condition>();
  private readonly sinkings = new Catalogue<Sinking>();
  private readonly seas = new Catalogue<Sea>();
  private readonly edges: (number[] | null | undefined)[] = [];
  private readonly branches = new Branches();
  private readonly probe = new Branches();
  private readonly swim = Swim.blank();
  private readonly scout = Swim.blank();

  constructor(
    readonly course: Course,
    private readonly mostSteps = Number.POSITIVE_INFINITY,
  ) {}

  get size(): number {
    return this.edges.length;
  }

  clock(node: number): number {
    return this.nodes.items[node]!.clock;
  }

  ending(node: number): string {
    return this.nodes.items[node]!.ending;
  }

  /** Takes the swim's condition for its own: `restore` the swim before playing it again. */
  nodeOf(swim: Swim): number {
    const id = this.nodes.idOf(swim.ending ? ended(swim) : this.unfinished(swim));
    if (id === this.edges.length) this.edges.push(undefined);
    return id;
  }

  restore(id: number, swim: Swim): Swim {
    const node = this.nodes.items[id]!;
    swim.clock = node.clock;
    swim.ending = node.ending;
    swim.position = swim.furthest = node.position;
    swim.leg = node.leg;
    swim.legEnds = node.legEnds;
    swim.seasMet = node.seasMet;
    swim.sea = this.seas.items[node.sea]!;
    swim.condition = { ...this.conditions.items[node.condition] };
    swim.sinking = node.sinking < 0 ? undefined : this.sinkings.items[node.sinking];
    return swim;
  }

  /** Null where there are too many to find. */
  edgesFrom(node: number): number[] | null {
    const known = this.edges[node];
    if (known !== undefined) return known;
    const found = this.findEdges(node);
    this.edges[node] = found;
    return found;
  }

  private findEdges(node: number): number[] | null {
    const { swim, branches } = this;
    const edges: number[] = [];
    branches.restart();
    do {
      if (edges.length >= MOST_EDGES * EDGE || this.steps > this.mostSteps) return null;
      const start = this.restore(node, swim).position;
      this.course.step(swim, branches);
      this.playQuietSteps();
      edges.push(branches.chance, this.nodeOf(swim), swim.position - start, swim.furthest - start);
    } while (branches.next());
    // A copy has no spare capacity.
    return edges.slice();
  }

  /** Rules never skip, so a scout plays on until it touches the dice, and the swim follows to the step before. */
  private playQuietSteps(): void {
    const { course, swim, scout, probe } = this;
    scout.copy(swim);
    probe.restart();
    let quiet = 0;
    while (!scout.ending) {
      course.step(scout, probe);
      if (probe.rolls > 0) break;
      quiet++;
    }
    this.steps += quiet + 1;
    if (probe.rolls === 0) swim.copy(scout);
    else while (quiet-- > 0) course.step(swim, probe);
  }

  private unfinished(swim: Swim): Node {
    const { rules, stages } = this.course;
    const { ahead, positionMatters } = stages[swim.leg]!;
    if (!swim.sinking) rules.forget?.(swim.condition, ahead);
    const simplified = swim.sinking ? undefined : rules.simplify?.(swim.sea, swim.condition);
    return {
      clock: swim.clock,
      ending: "",
      position: positionMatters ? swim.position : 0,
      leg: swim.leg,
      legEnds: swim.legEnds,
      seasMet: swim.seasMet,
      sea: this.seas.idOf(simplified ?? swim.sea),
      condition: swim.sinking ? -1 : this.conditions.idOf(swim.condition),
      sinking: swim.sinking ? this.sinkings.idOf(swim.sinking) : -1,
    };
  }
}

function ended({ clock, ending }: Swim): Node {
  return { clock, ending, position: 0, leg: 0, legEnds: 0, seasMet: 0, sea: 0, condition: 0, sinking: -1 };
}
