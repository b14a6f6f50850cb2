import { withRoom } from "../buffers.js";
import { Edge, type Graph, UNKNOWN } from "../graph/graph.js";
import { fillColumns } from "./alias.js";
import { Outcome, Outcomes, type Table } from "./outcomes.js";

/** What is kept by row. */
export enum Span {
  /** Its first outcome, and how many it has. */
  First,
  Width,
  /** The next in its node's list. */
  Shorter,
  /** How often it has been used, since so many swims had begun. */
  Uses,
  Since,
  /** How many joins have gone into it. */
  Level,
  Size,
}

/** Every swim fits it, so it ends each node's list. */
export const NO_ROW = 0;
const NOWHERE = Number.NEGATIVE_INFINITY;

/**
 * A row is a table of what can follow a node, from which one random number picks. The shortest holds the node's edges, and
 * longer ones cross many rolls. A row serves any swim whose clock and position are below its limits.
 */
export class Rows {
  outcomes = new Float64Array(0);
  chances = new Float64Array(0);
  columns = new Int32Array(0);
  spans = new Int32Array(Span.Size);
  limits = Float64Array.of(Infinity, Infinity);
  /** By node. */
  longest = new Int32Array(0);
  outcomesHeld = 0;
  /** The `Since` of new rows. */
  now = 0;
  private count = 1;
  /** For edges that are cut short, by their heading. They hold at one time or place, and so are in no node's list. */
  private readonly pinned = new Map<number, number>();
  private readonly found = new Outcomes();

  constructor(readonly graph: Graph) {}

  /** The longest row that such a swim can take; `NO_ROW` if it has ended, or the graph has no edges for it. */
  rowFor(node: number, clock: number, position: number): number {
    if (node < 0) return -node;
    const { limits, longest } = this;
    let row = node < longest.length ? longest[node]! : NO_ROW;
    while (clock >= limits[2 * row]! || position >= limits[2 * row + 1]!) row = this.span(row, Span.Shorter);
    return row !== NO_ROW || this.graph.hasEnded(node) ? row : this.rowOfEdges(node, clock, position);
  }

  hasEnded(node: number): boolean {
    return node >= 0 && this.graph.hasEnded(node);
  }

  /** Whether it holds only for swims that something has just led to it. */
  isPinned(row: number): boolean {
    return this.limits[2 * row] === NOWHERE;
  }

  span(row: number, part: Span): number {
    return this.spans[Span.Size * row + part]!;
  }

  /** This row, or the first below it in its list that is of no higher level. */
  upToLevel(longest: number, level: number): number {
    let row = longest;
    while (this.span(row, Span.Level) > level) row = this.span(row, Span.Shorter);
    return row;
  }

  tableOf(row: number): Table {
    const { outcomes, chances } = this;
    return { values: outcomes, chances, first: this.span(row, Span.First), size: this.span(row, Span.Width) };
  }

  /** Adds a longer row to a node's list, where it takes over the uses of the shorter. */
  addAbove(shorter: number, node: number, found: Outcomes, clockLimit: number, positionLimit: number): void {
    const row = this.add(found, clockLimit, positionLimit);
    const { spans } = this;
    spans[Span.Size * row + Span.Level] = this.span(shorter, Span.Level) + 1;
    spans[Span.Size * row + Span.Since] = this.span(shorter, Span.Since);
    spans[Span.Size * row + Span.Uses] = this.span(shorter, Span.Uses);
    spans[Span.Size * shorter + Span.Uses] = 0;
    spans[Span.Size * row + Span.Shorter] = shorter;

    let above = this.longest[node]!;
    if (above === shorter) this.longest[node] = row;
    else {
      while (this.span(above, Span.Shorter) !== shorter) above = this.span(above, Span.Shorter);
      spans[Span.Size * above + Span.Shorter] = row;
    }
  }

  /** Lays out some of a row's outcomes apart. Gives what stands for a node in the one outcome that leads to them. */
  addAside(found: Outcomes): number {
    return -this.add(found, NOWHERE, NOWHERE);
  }

  private add(found: Outcomes, clockLimit: number, positionLimit: number): number {
    const row = this.count++;
    const first = this.outcomesHeld;
    const width = found.size;
    this.outcomesHeld += width;
    this.outcomes = withRoom(this.outcomes, Outcome.Size * this.outcomesHeld);
    this.chances = withRoom(this.chances, this.outcomesHeld);
    this.columns = withRoom(this.columns, 2 * this.outcomesHeld);
    this.spans = withRoom(this.spans, Span.Size * this.count);
    this.limits = withRoom(this.limits, 2 * this.count);
    const { outcomes, chances, spans, limits } = this;
    for (let at = 0; at < Outcome.Size * width; at++) outcomes[Outcome.Size * first + at] = found.values[at]!;
    for (let at = 0; at < width; at++) chances[first + at] = found.chances[at]!;
    fillColumns(this.columns, chances, first, width);
    spans[Span.Size * row + Span.First] = first;
    spans[Span.Size * row + Span.Width] = width;
    spans[Span.Size * row + Span.Since] = this.now;
    limits[2 * row] = clockLimit;
    limits[2 * row + 1] = positionLimit;
    return row;
  }

  private rowOfEdges(node: number, clock: number, position: number): number {
    const { graph, found } = this;
    const heading = graph.edgesFrom(node, clock, position);
    if (heading === UNKNOWN) return NO_ROW;
    const isFree = graph.isFree(node, heading);
    const known = isFree ? undefined : this.pinned.get(heading);
    if (known !== undefined) return known;

    const { edges } = graph;
    found.clear();
    for (let at = heading + Edge.Size; at < edges[heading + Edge.End]!; at += Edge.Size)
      found.add(
        edges[at + Edge.Next]!,
        edges[at + Edge.Time]!,
        edges[at + Edge.Move]!,
        edges[at + Edge.Rise]!,
        edges[at + Edge.Chance]!,
      );
    const clockLimit = isFree ? graph.nextTime(node) - edges[heading + Edge.Time]! : NOWHERE;
    const row = this.add(found, clockLimit, graph.nextMark(node) - edges[heading + Edge.Rise]!);
    this.longest = withRoom(this.longest, node + 1);
    if (isFree) this.longest[node] = row;
    else this.pinned.set(heading, row);
    return row;
  }
}
