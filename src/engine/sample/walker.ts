import type { Counter } from "../counter.js";
import * as edge from "../graph/graph.js";
import { Shores } from "../graph/shores.js";
import { SeededChance, type Stream } from "../play/chance.js";
import type { Swim } from "../play/swim.js";
import { pick } from "./alias.js";
import { MOVE, NODE, OUTCOME, RISE, TIME } from "./row.js";
import { Tiers } from "./tiers.js";

/** Even a swim that meets no row asks for one now and then, for those whose starts are all rare. */
const EDGES_BETWEEN_COUNTS = 256;
/** What exploring the graph may cost before any swim has shown the need, in steps. */
const ALLOWANCE = { always: 20_000, aSwim: 200 };

/** A swim that lasts so long may well be endless, and so is worth the room that the graph keeps back. */
const LONG_SWIM = 4096;
const USUAL_ROOM = 0.5;

/** Plays single swims at one look-up a roll, and at one for many rolls where swims keep coming back to a node. */
export class Walker {
  /** Where the last swim ended. */
  node = 0;
  clock = 0;
  furthest = 0;
  private readonly chance: SeededChance;
  readonly shores: Shores;
  readonly tiers: Tiers;

  constructor(
    readonly graph: edge.Graph,
    private readonly bits: Stream,
  ) {
    const { swimCase } = graph.course;
    graph.room = USUAL_ROOM;
    this.chance = new SeededChance(bits);
    this.shores = new Shores(swimCase);
    this.tiers = new Tiers(graph, (node, furthest) => this.goesOn(node, furthest));
  }

  /** Gets ready for so many more swims. */
  expect(swims: number): void {
    this.graph.allowance = this.graph.effort + ALLOWANCE.always + ALLOWANCE.aSwim * swims;
    this.tiers.makeRoom();
  }

  /** Takes a swim to its end. Its first rolls are the `shared` ones, which another ruleset's swim also gets. */
  walk(node: number, clock: number, position: number, furthest: number, shared?: () => number | undefined): this {
    const { graph, tiers } = this;
    let sinceRow = 0;
    while (this.goesOn(node, furthest)) {
      const row = shared ? undefined : tiers.rowFor(node, clock, position, sinceRow++ % EDGES_BETWEEN_COUNTS !== 0);
      if (row) {
        sinceRow = 0;
        const { outcomes, columns, width } = row;
        const at = OUTCOME * pick(columns, width, this.bits());
        furthest = Math.max(furthest, position + outcomes[at + RISE]!);
        position += outcomes[at + MOVE]!;
        clock += outcomes[at + TIME]!;
        node = outcomes[at + NODE]! | 0;
        continue;
      }
      const heading = graph.edgesFrom(node, clock, position);
      if (heading === edge.UNKNOWN) return this.playOn(graph.nodes.load(node, clock, position), furthest);
      if (!graph.isFree(node, heading)) sinceRow = 0;
      const { edges } = graph;
      let draw: number | undefined;
      if (shared && edges[heading + edge.END]! > heading + 2 * edge.EDGE) {
        draw = shared();
        if (draw === undefined) shared = undefined;
      }
      const at = graph.pick(heading, draw ?? this.chance.uniform());
      furthest = Math.max(furthest, position + edges[at + edge.RISE]!);
      position += edges[at + edge.MOVE]!;
      clock += edges[at + edge.TIME]!;
      node = edges[at + edge.NEXT]! | 0;
    }
    this.node = node;
    this.clock = clock;
    this.furthest = furthest;
    return this;
  }

  goesOn(node: number, furthest: number): boolean {
    return furthest < this.shores.last && !this.graph.hasEnded(node);
  }

  /** Counts the last swim. */
  countIn(counter: Counter<unknown>): void {
    counter.addRange(this.node, this.furthest, 1);
    counter.addTime(this.node, this.clock, 1);
  }

  /** Plays a swim from the very beginning, where there are too many starts to list. */
  enter(shared?: () => number | undefined): this {
    const { graph, chance } = this;
    const swim = graph.course.enter(chance);
    if (!swim.ending) graph.course.changeSea(swim, chance);
    return graph.canExplore() ? this.walk(graph.add(swim), 0, 0, 0, shared) : this.playOn(swim, 0);
  }

  /** The plain player, for a swim that the graph has no edges for. What it costs may be spent again on exploring. */
  private playOn(swim: Swim, furthest: number): this {
    const { graph, chance } = this;
    const goesOn = (): boolean => !swim.ending && swim.furthest < this.shores.last;
    const mostSteps = graph.room === USUAL_ROOM ? LONG_SWIM : Number.POSITIVE_INFINITY;
    let steps = 0;
    for (; steps < mostSteps && goesOn(); steps++) graph.course.step(swim, chance);
    graph.allowance += steps;
    if (goesOn()) {
      graph.room = 1;
      if (graph.canExplore())
        this.walk(graph.add(swim), swim.clock, swim.position, Math.max(furthest, swim.furthest));
      else this.playOn(swim, furthest);
      graph.room = USUAL_ROOM;
      return this;
    }
    // How a swim would end beyond the last shore is never asked, and its node would only take up room.
    this.node = swim.ending ? graph.add(swim) : 0;
    this.clock = swim.clock;
    this.furthest = Math.max(furthest, swim.furthest);
    return this;
  }
}
