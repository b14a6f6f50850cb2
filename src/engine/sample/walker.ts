import type { Counter } from "../counter.js";
import type { Graph } from "../graph/graph.js";
import { Shores } from "../graph/shores.js";
import type { SeededChance } from "../play/chance.js";
import type { Swim } from "../play/swim.js";
import { pick } from "./alias.js";
import { Demand } from "./demand.js";
import { Joiner } from "./joiner.js";
import { countIn, Outcome } from "./outcomes.js";
import { NO_ROW, Rows, Span } from "./rows.js";

export const BLOCK = 4096;
const FIRST_BLOCK = 32;
/** What exploring the graph may cost before any swim has shown the need, in steps. */
const ALLOWANCE = { always: 20_000, aSwim: 200 };
/** A swim that lasts so long may well be endless, and so is worth the room that the graph keeps back. */
const LONG_SWIM = 4096;
const USUAL_ROOM = 0.5;
const STEPS_BETWEEN_JOINS = 256;

/** The first blocks are small, since they show which rows are worth making. */
export const blockAfter = (drawn: number, swims: number): number =>
  Math.min(BLOCK, Math.max(FIRST_BLOCK, drawn), swims - drawn);

/** Plays a block of swims side by side, each with dice of its own, so that while one waits for memory the next goes ahead. */
export class Walker {
  /** Each swim is an outcome: where it stands, from the start. */
  readonly swims = new Float64Array(Outcome.Size * BLOCK);
  private readonly shores: Shores;
  readonly rows: Rows;
  readonly demand: Demand;
  private chance!: SeededChance;
  /** The swims that go on, and the row that each takes next. */
  private readonly going = new Int32Array(BLOCK);
  private readonly taking = new Int32Array(BLOCK);
  /** Those that the plain player gave up on. */
  private readonly long: number[] = [];

  constructor(readonly graph: Graph) {
    graph.room = USUAL_ROOM;
    this.shores = new Shores(graph.course.swimCase);
    this.rows = new Rows(graph);
    this.demand = new Demand(this.rows, new Joiner(this.rows, this.shores));
  }

  /** Gets ready for so many more swims, with these dice. */
  allowFor(swims: number, chance: SeededChance): void {
    this.chance = chance;
    this.graph.allowance = this.graph.effort + ALLOWANCE.always + ALLOWANCE.aSwim * swims;
  }

  /** Takes the first so many swims to their ends. */
  walk(count: number): void {
    const { going, long, graph } = this;
    this.demand.begun += count;
    for (let swim = 0; swim < count; swim++) going[swim] = Outcome.Size * swim;
    this.walkOn(count);
    graph.room = 1;
    going.set(long);
    this.walkOn(long.splice(0).length);
    graph.room = USUAL_ROOM;
  }

  goesOn(node: number, furthest: number): boolean {
    return furthest < this.shores.last && !this.rows.hasEnded(node);
  }

  countIn(counter: Counter<unknown>, count: number): void {
    for (let swim = 0; swim < count; swim++) countIn(counter, this.swims, Outcome.Size * swim, 1);
  }

  /** Starts a swim from the very beginning, where there are too many starts to list. */
  enter(index: number): void {
    const { graph, chance } = this;
    const swim = graph.course.enter(chance);
    if (!swim.ending) graph.course.changeSea(swim, chance);
    this.swims[Outcome.Size * index + Outcome.Rise] = 0;
    this.playOn(swim, Outcome.Size * index, graph.canExplore() ? 0 : LONG_SWIM);
  }

  private walkOn(count: number): void {
    for (let steps = 1; count > 0; steps++) {
      count = this.chooseRows(count);
      this.step(count);
      if (count === 0 || steps % STEPS_BETWEEN_JOINS === 0) this.demand.meet();
    }
  }

  /** Returns how many swims go on. */
  private chooseRows(count: number): number {
    const { swims, going, taking, rows, demand } = this;
    const { last } = this.shores;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const at = going[index]!;
      const node = swims[at + Outcome.Node]! | 0;
      if (swims[at + Outcome.Rise]! >= last) continue;
      const clock = swims[at + Outcome.Time]!;
      const position = swims[at + Outcome.Move]!;
      const row = rows.rowFor(node, clock, position);
      if (row === NO_ROW) {
        if (!this.graph.hasEnded(node)) this.leaveGraph(at);
        continue;
      }
      demand.use(row, node, clock, position);
      going[kept] = at;
      taking[kept++] = row;
    }
    return kept;
  }

  private step(count: number): void {
    const { swims, going, taking } = this;
    const { bits } = this.chance;
    const { spans, columns, outcomes } = this.rows;
    for (let index = 0; index < count; index++) {
      const span = Span.Size * taking[index]!;
      taking[index] = pick(columns, spans[span + Span.First]!, spans[span + Span.Width]!, bits());
    }
    for (let index = 0; index < count; index++) {
      const at = going[index]!;
      const outcome = Outcome.Size * taking[index]!;
      const position = swims[at + Outcome.Move]!;
      const furthest = swims[at + Outcome.Rise]!;
      // The larger of the two, with no branch to mispredict.
      const ahead = position + outcomes[outcome + Outcome.Rise]! - furthest;
      swims[at + Outcome.Rise] = furthest + (ahead + Math.abs(ahead)) / 2;
      swims[at + Outcome.Move] = position + outcomes[outcome + Outcome.Move]!;
      swims[at + Outcome.Time]! += outcomes[outcome + Outcome.Time]!;
      swims[at + Outcome.Node] = outcomes[outcome + Outcome.Node]!;
    }
  }

  private leaveGraph(at: number): void {
    const { swims, graph } = this;
    const swim = graph.nodes.load(
      swims[at + Outcome.Node]! | 0,
      swims[at + Outcome.Time]!,
      swims[at + Outcome.Move]!,
    );
    if (this.playOn(swim, at, graph.room === USUAL_ROOM ? LONG_SWIM : Infinity)) this.long.push(at);
  }

  /** The plain player, whose cost may be spent again on exploring. Returns whether the swim still goes on. */
  private playOn(swim: Swim, at: number, mostSteps: number): boolean {
    const { graph, chance, swims } = this;
    const { course } = graph;
    const { last } = this.shores;
    let steps = 0;
    for (; steps < mostSteps && !swim.ending && swim.furthest < last; steps++) course.step(swim, chance);
    graph.allowance += steps;
    // How a swim would end beyond the last shore is never asked, and its node would only take up room.
    swims[at + Outcome.Node] = swim.furthest < last ? graph.add(swim) : 0;
    swims[at + Outcome.Time] = swim.clock;
    swims[at + Outcome.Move] = swim.position;
    swims[at + Outcome.Rise] = Math.max(swims[at + Outcome.Rise]!, swim.furthest);
    return !swim.ending && swim.furthest < last;
  }
}
