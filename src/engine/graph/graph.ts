import { Branches } from "../../rulesets/branches.js";
import { withRoom } from "../buffers.js";
import type { Course } from "../play/course.js";
import type { Swim } from "../play/swim.js";
import { Nodes } from "./nodes.js";
import { QuietRounds } from "./quiet.js";
import { Tuples } from "./tuples.js";

// Layouts are enums because the bundler writes their numbers in, which it does not do for constants.

/** An edge is so many numbers in a row. A node's edges follow a heading of the same size. */
export enum Edge {
  Chance,
  Next,
  /** In a heading, this and `Rise` are the most of any edge. */
  Time,
  Rise,
  Move,
  Size,
  /** In a heading: where the edges stop. */
  End = Chance,
}

/** What is kept by node, side by side so that one trip to memory finds it all. */
enum ByNode {
  /** Its edges where nothing cuts them short, and the time and position at which something would, or a stopped clock would tell. */
  Free,
  NextTime,
  NextMark,
  Ended,
  Size,
}

/** The edge that goes nowhere, and in place of a heading, "too many to find". */
export const STAY = 0;
export const UNKNOWN = -1;

/** A clock and a position from which no swim meets a change of sea, a rescue or a `to`. */
const FAR_BACK = -(2 ** 52);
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
  private used = Edge.Size;
  private byNode = new Float64Array(0);
  /** Edges that are cut short, by node, clock, position, and for a change of sea, which weather it is in. */
  private pins = new Tuples(4);
  private weathers = 1;
  private pinned: number[] = [];
  private readonly edgeTo: number[] = [];
  private readonly branches = new Branches();
  private readonly quietRounds: QuietRounds;

  constructor(readonly course: Course) {
    this.nodes = new Nodes(course);
    this.quietRounds = new QuietRounds(this.nodes);
  }

  get fullness(): number {
    return (this.used + this.nodes.held + this.pins.held) / MOST_NUMBERS_HELD;
  }

  /** Call this after changing the course's weather. */
  forgetChangesOfSea(): void {
    this.weathers++;
  }

  /** Call this after changing the course's shore. */
  unpin(): void {
    this.pins = new Tuples(4);
    this.pinned = [];
  }

  /** The node of a swim, which may be another graph's. */
  add(swim: Swim): number {
    this.nodes.note(swim);
    return this.addNoted();
  }

  hasEnded(node: number): boolean {
    return this.byNode[ByNode.Size * node + ByNode.Ended] === 1;
  }

  nextTime(node: number): number {
    return this.byNode[ByNode.Size * node + ByNode.NextTime]!;
  }

  nextMark(node: number): number {
    return Math.min(this.byNode[ByNode.Size * node + ByNode.NextMark]!, this.course.shoreFrom);
  }

  /** The heading of the edges that a swim at this node, time and place may take; or `UNKNOWN`. */
  edgesFrom(node: number, clock: number, position: number): number {
    const timeLeft = this.nextTime(node) - clock;
    if (timeLeft <= 0) return this.pinnedEdges(node, clock, FAR_BACK);
    const free = this.byNode[ByNode.Size * node + ByNode.Free]! | 0 || this.freeEdges(node);
    if (free === UNKNOWN) return UNKNOWN;
    const inTime = this.edges[free + Edge.Time]! < timeLeft;
    const inRoom = position + this.edges[free + Edge.Rise]! < this.nextMark(node);
    return inTime && inRoom
      ? free
      : this.pinnedEdges(node, inTime ? FAR_BACK : clock, inRoom ? FAR_BACK : position);
  }

  isFree(node: number, heading: number): boolean {
    return heading !== UNKNOWN && heading === this.byNode[ByNode.Size * node + ByNode.Free];
  }

  /** The edge that a draw from 0 to 1 falls on. Lower draws pass more checks. */
  pick(heading: number, draw: number): number {
    const { edges } = this;
    const last = edges[heading + Edge.End]! - Edge.Size;
    let edge = heading + Edge.Size;
    for (; edge < last && draw >= edges[edge + Edge.Chance]!; edge += Edge.Size) draw -= edges[edge + Edge.Chance]!;
    return edge;
  }

  private freeEdges(node: number): number {
    if (!this.canExplore()) return UNKNOWN;
    const heading = this.findEdges(node, FAR_BACK, FAR_BACK);
    this.byNode[ByNode.Size * node + ByNode.Free] = heading;
    return heading;
  }

  private pinnedEdges(node: number, clock: number, position: number): number {
    const { key } = this.pins;
    key[0] = node;
    key[1] = clock;
    key[2] = position + 0;
    key[3] = clock >= this.nextTime(node) ? this.weathers : 0;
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
    const { noted } = nodes;
    const heading = this.used;
    this.edges = withRoom(this.edges, heading + Edge.Size);
    this.edges[heading + Edge.Time] = this.edges[heading + Edge.Rise] = 0;
    this.used += Edge.Size;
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
        nodes.note(swim);
      } else {
        course.step(swim, branches);
        nodes.note(swim);
        if (branches.breadth <= FEW_WAYS) this.effort += this.quietRounds.play(leg);
      }
      this.addEdge(
        heading,
        this.addNoted(),
        noted.clock - clock,
        noted.furthest - position,
        noted.position - position,
      );
    } while (branches.next());
    this.edges[heading + Edge.End] = this.used;
    return heading;
  }

  private addNoted(): number {
    const { nodes, course } = this;
    const known = nodes.size;
    const node = nodes.idOfNoted();
    if (node === known) {
      this.byNode = withRoom(this.byNode, ByNode.Size * (node + 1));
      this.byNode[ByNode.Size * node + ByNode.NextTime] = Math.min(
        course.nextTime(nodes.noted),
        nodes.stoppedUntil,
      );
      this.byNode[ByNode.Size * node + ByNode.NextMark] = course.legEndsFrom(nodes.noted);
      this.byNode[ByNode.Size * node + ByNode.Ended] = nodes.noted.ending ? 1 : 0;
    }
    return node;
  }

  private addEdge(heading: number, next: number, time: number, rise: number, move: number): void {
    this.effort += STEPS_AN_EDGE;
    this.edges = withRoom(this.edges, this.used + Edge.Size);
    const { edges, edgeTo } = this;
    while (edgeTo.length <= next) edgeTo.push(STAY);
    let edge = edgeTo[next]!;
    const isNew = edge <= heading || edge >= this.used || edges[edge + Edge.Next] !== next;
    if (
      isNew ||
      edges[edge + Edge.Time] !== time ||
      edges[edge + Edge.Rise] !== rise ||
      edges[edge + Edge.Move] !== move
    ) {
      edge = edgeTo[next] = this.used;
      this.used += Edge.Size;
      edges[edge + Edge.Chance] = 0;
      edges[edge + Edge.Next] = next;
      edges[edge + Edge.Time] = time;
      edges[edge + Edge.Rise] = rise;
      edges[edge + Edge.Move] = move;
      edges[heading + Edge.Time] = Math.max(edges[heading + Edge.Time]!, time);
      edges[heading + Edge.Rise] = Math.max(edges[heading + Edge.Rise]!, rise);
    }
    edges[edge + Edge.Chance]! += this.branches.chance;
  }
}
