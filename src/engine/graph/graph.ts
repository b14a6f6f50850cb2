import { Branches } from "../../rulesets/branches.js";
import { withRoom } from "../buffers.js";
import type { Course } from "../play/course.js";
import { Nodes } from "./nodes.js";
import { Tuples } from "./tuples.js";

// An edge is so many numbers in a row. A node's edges follow a heading of the same size.
export const EDGE = 5;
export const CHANCE = 0;
export const NEXT = 1;
/** In a heading, these two are the most of any edge. */
export const TIME = 2;
export const RISE = 3;
export const MOVE = 4;
/** In a heading: where the edges stop. */
export const END = 0;

/** The edge that goes nowhere, and in place of a heading, "too many to find". */
export const STAY = 0;
export const UNKNOWN = -1;

// What is kept by node: its edges where nothing cuts them short, the time and position at which something would, and
// whether it has ended. Side by side, a swim's step finds all four in one trip to memory.
const NODE = 4;
const FREE = 0;
const NEXT_TIME = 1;
const NEXT_MARK = 2;
const ENDED = 3;

/** A clock and a position from which no swim meets a change of sea, a rescue or a `to`. */
const FAR_BACK = -(2 ** 52);
/** An endless quiet swim is cut into edges, which soon come round to a node that is known. */
const LONGEST_EDGE = 256;
const STEPS_BETWEEN_NOTES = 12;
/** Where dice fall more ways than this, many are alike, and they merge before their quiet rounds are played. */
const FEW_WAYS = 4;
const MOST_WAYS = 50_000;
const MOST_NUMBERS_HELD = 20_000_000;
const STEPS_AN_EDGE = 20;

/**
 * What can follow each node, found as it is asked for, and remembered. An edge is one round's dice and the quiet rounds
 * after it: the time taken, the ticks moved, and the furthest ahead on the way.
 */
export class Graph {
  readonly nodes: Nodes;
  edges = Float64Array.of(1, 0, 0, 0, 0);
  /** In steps played, with some for each edge. */
  effort = 0;
  /** No edges are found once the effort, or the fullness, is past these. */
  allowance = Number.POSITIVE_INFINITY;
  room = 1;
  private used = EDGE;
  private byNode = new Float64Array(0);
  /** Edges that are cut short, by node, clock and position. */
  private pins = new Tuples(3);
  private pinned: number[] = [];
  private readonly edgeTo: number[] = [];
  private readonly branches = new Branches();
  private readonly probe = new Branches();

  constructor(readonly course: Course) {
    this.nodes = new Nodes(course);
  }

  get fullness(): number {
    return (this.used + this.nodes.held + this.pins.held) / MOST_NUMBERS_HELD;
  }

  /** Call this after changing the course's weather or shore. */
  unpin(): void {
    this.pins = new Tuples(3);
    this.pinned = [];
  }

  /** The node of a swim, which may be another graph's. */
  add(swim: Nodes["swim"]): number {
    const known = this.nodes.size;
    const node = this.nodes.idOf(swim);
    if (node === known) {
      this.byNode = withRoom(this.byNode, NODE * (node + 1));
      this.byNode[NODE * node + NEXT_TIME] = this.course.nextTime(swim);
      this.byNode[NODE * node + NEXT_MARK] = this.course.legEndsFrom(swim);
      this.byNode[NODE * node + ENDED] = swim.ending ? 1 : 0;
    }
    return node;
  }

  hasEnded(node: number): boolean {
    return this.byNode[NODE * node + ENDED] === 1;
  }

  nextTime(node: number): number {
    return this.byNode[NODE * node + NEXT_TIME]!;
  }

  nextMark(node: number): number {
    return Math.min(this.byNode[NODE * node + NEXT_MARK]!, this.course.shoreFrom);
  }

  /** The heading of the edges that a swim at this node, time and place may take; or `UNKNOWN`. */
  edgesFrom(node: number, clock: number, position: number): number {
    const timeLeft = this.nextTime(node) - clock;
    if (timeLeft <= 0) return this.pinnedEdges(node, clock, FAR_BACK);
    const free = this.byNode[NODE * node + FREE]! | 0 || this.freeEdges(node);
    if (free === UNKNOWN) return UNKNOWN;
    const inTime = this.edges[free + TIME]! < timeLeft;
    const inRoom = position + this.edges[free + RISE]! < this.nextMark(node);
    return inTime && inRoom
      ? free
      : this.pinnedEdges(node, inTime ? FAR_BACK : clock, inRoom ? FAR_BACK : position);
  }

  isFree(node: number, heading: number): boolean {
    return heading !== UNKNOWN && heading === this.byNode[NODE * node + FREE];
  }

  /** The edge that a draw from 0 to 1 falls on. Lower draws pass more checks. */
  pick(heading: number, draw: number): number {
    const { edges } = this;
    const last = edges[heading + END]! - EDGE;
    let edge = heading + EDGE;
    for (; edge < last && draw >= edges[edge + CHANCE]!; edge += EDGE) draw -= edges[edge + CHANCE]!;
    return edge;
  }

  private freeEdges(node: number): number {
    if (!this.canExplore()) return UNKNOWN;
    const heading = this.findEdges(node, FAR_BACK, FAR_BACK);
    this.byNode[NODE * node + FREE] = heading;
    return heading;
  }

  private pinnedEdges(node: number, clock: number, position: number): number {
    const { key } = this.pins;
    [key[0], key[1], key[2]] = [node, clock, position + 0];
    const known = this.pins.find();
    if (known >= 0) return this.pinned[known]!;
    if (!this.canExplore()) return UNKNOWN;
    const pin = this.pins.idOfKey();
    this.pinned[pin] = this.findEdges(node, clock, position);
    return this.pinned[pin];
  }

  canExplore(): boolean {
    return this.effort <= this.allowance && this.fullness < this.room;
  }

  private findEdges(node: number, clock: number, position: number): number {
    const { course, nodes, branches } = this;
    const heading = this.used;
    this.edges = withRoom(this.edges, heading + EDGE);
    this.edges[heading + TIME] = this.edges[heading + RISE] = 0;
    this.used += EDGE;
    branches.restart();
    let ways = 0;
    do {
      if (++ways > MOST_WAYS) {
        this.used = heading;
        return UNKNOWN;
      }
      const swim = nodes.load(node, clock, position);
      const { leg } = swim;
      if (course.seaIsDue(swim)) {
        course.changeSea(swim, branches);
      } else {
        course.step(swim, branches);
        if (branches.breadth <= FEW_WAYS) this.playQuietSteps(leg);
      }
      this.addEdge(heading, this.add(swim), swim.clock - clock, swim.furthest - position, swim.position - position);
    } while (branches.next());
    this.edges[heading + END] = this.used;
    return heading;
  }

  private addEdge(heading: number, next: number, time: number, rise: number, move: number): void {
    this.effort += STEPS_AN_EDGE;
    this.edges = withRoom(this.edges, this.used + EDGE);
    const { edges, edgeTo } = this;
    while (edgeTo.length <= next) edgeTo.push(STAY);
    let edge = edgeTo[next]!;
    const isNew = edge <= heading || edge >= this.used || edges[edge + NEXT] !== next;
    if (isNew || edges[edge + TIME] !== time || edges[edge + RISE] !== rise || edges[edge + MOVE] !== move) {
      edge = edgeTo[next] = this.used;
      this.used += EDGE;
      edges[edge + CHANCE] = 0;
      edges[edge + NEXT] = next;
      edges[edge + TIME] = time;
      edges[edge + RISE] = rise;
      edges[edge + MOVE] = move;
      edges[heading + TIME] = Math.max(edges[heading + TIME]!, time);
      edges[heading + RISE] = Math.max(edges[heading + RISE]!, rise);
    }
    edges[edge + CHANCE]! += this.branches.chance;
  }

  /** Rules never skip, so this plays on until they touch the dice, then goes back to the step before. */
  private playQuietSteps(leg: number): void {
    const { course, nodes, probe } = this;
    const { swim } = nodes;
    probe.restart();
    let played = 0;
    let quiet = true;
    try {
      while (quiet && played < LONGEST_EDGE && !swim.ending && swim.leg === leg && !course.seaIsDue(swim)) {
        if (played++ % STEPS_BETWEEN_NOTES === 0) nodes.note();
        course.step(swim, probe);
        quiet = probe.rolls === 0;
      }
    } catch {
      // A rescue may come first. If a swim does get to this round, its fault is met again.
      quiet = false;
    }
    this.effort += played;
    if (quiet) return;
    nodes.rewind();
    for (let again = (played - 1) % STEPS_BETWEEN_NOTES; again > 0; again--) course.step(swim, probe);
  }
}
