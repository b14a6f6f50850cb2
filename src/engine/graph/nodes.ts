import type { Ahead } from "../../rulesets/contract.js";
import { Body, REACHED } from "../../rulesets/play.js";
import type { Sea } from "../../rulesets/world.js";
import type { Course } from "../play/course.js";
import { Swim } from "../play/swim.js";
import { Conditions } from "./conditions.js";
import { Tuples } from "./tuples.js";

const ENDING = 0;
const LEG = 1;
const LEG_LEFT = 2;
const SEAS_MET = 3;
const SEA = 4;
const RESCUE_AT = 5;
const SUNK_FROM = 6;
const CONDITION = 7;
const TRACKS = 8;

/**
 * Numbers swims by all that the rules can tell of them, so that swims which must go on alike are one node. That leaves out
 * the clock, the position, and whatever the ruleset forgets.
 */
export class Nodes {
  /** Every node is loaded into this one swim. */
  readonly swim: Swim;
  private readonly noted: Swim;
  private readonly tuples: Tuples;
  /** On the surface, and under water. */
  private readonly conditions: Conditions[] = [];
  private readonly words = [""];
  private readonly seas: Sea[] = [];
  private readonly seaIds = new Map<Sea | string, number>();
  private readonly forgets: (((body: Body) => void) | undefined)[];

  constructor(readonly course: Course) {
    const { play, swimCase } = course;
    this.swim = new Swim(new Body(play));
    this.noted = new Swim(new Body(play));
    this.tuples = new Tuples(TRACKS + play.tracks.length);
    this.forgets = swimCase.plan.map((_, leg) => play.forget?.(aheadOf(course, leg)));
  }

  get size(): number {
    return this.tuples.size;
  }

  /** The memory taken, in numbers. */
  get held(): number {
    return this.conditions.reduce((numbers, { held }) => numbers + held, this.tuples.held);
  }

  ending(node: number): string {
    return this.words[this.part(node, ENDING)]!;
  }

  /** Alike for nodes in one sea that wait for one rescue. */
  weatherOf(node: number): string {
    return `${this.part(node, SEA)} ${this.part(node, RESCUE_AT)}`;
  }

  legOf(node: number): number {
    return this.part(node, LEG) | 0;
  }

  trackOf(node: number, track: number): number {
    return this.part(node, TRACKS + track);
  }

  /** Makes the swim forget. Of one that has ended, only an arrival's body is kept. */
  idOf(swim: Swim): number {
    const { key } = this.tuples;
    const { body, ending } = swim;
    if (ending) {
      key.fill(0)[ENDING] = this.wordId(ending);
      if (ending !== REACHED) return this.tuples.idOfKey();
    } else {
      key[ENDING] = 0;
      key[LEG] = swim.leg;
      key[LEG_LEFT] = swim.legLeft;
      key[SEAS_MET] = swim.seasMet;
      key[SEA] = this.seaIds.get(swim.sea) ?? this.seaId(swim);
      key[RESCUE_AT] = swim.rescueAt;
    }
    this.forgets[swim.leg]?.(body);
    key[SUNK_FROM] = body.sunkFrom ? this.wordId(body.sunkFrom) : 0;
    key[CONDITION] = this.hold(body)?.idOfHeld() ?? -1;
    for (let track = 0; track < body.tracks.length; track++) key[TRACKS + track] = body.tracks[track]!;
    return this.tuples.idOfKey();
  }

  load(node: number, clock = 0, position = 0): Swim {
    const { swim } = this;
    const { body } = swim;
    swim.clock = clock;
    swim.position = swim.furthest = position;
    swim.ending = this.ending(node);
    if (swim.ending && swim.ending !== REACHED) return swim;
    swim.leg = this.legOf(node);
    swim.legLeft = this.part(node, LEG_LEFT);
    swim.seasMet = this.part(node, SEAS_MET) | 0;
    swim.sea = this.seas[this.part(node, SEA)] ?? swim.sea;
    swim.rescueAt = this.part(node, RESCUE_AT);
    body.sunkFrom = this.words[this.part(node, SUNK_FROM)]!;
    body.condition = this.conditions[body.sunkFrom ? 1 : 0]?.load(this.part(node, CONDITION) | 0);
    for (let track = 0; track < body.tracks.length; track++) body.tracks[track] = this.trackOf(node, track);
    return swim;
  }

  /** Notes how the loaded swim stands, for `rewind`. */
  note(): void {
    this.noted.copy(this.swim);
    this.hold(this.swim.body);
  }

  rewind(): void {
    const { swim } = this;
    swim.copy(this.noted);
    swim.body.condition = this.conditions[swim.body.sunkFrom ? 1 : 0]?.loadHeld();
  }

  private part(node: number, part: number): number {
    return this.tuples.values[node * this.tuples.width + part]!;
  }

  private hold({ sunkFrom, condition }: Body): Conditions | undefined {
    if (!condition) return undefined;
    const store = sunkFrom ? 1 : 0;
    this.conditions[store] ??= new Conditions(condition);
    this.conditions[store].hold(condition);
    return this.conditions[store];
  }

  private wordId(word: string): number {
    const known = this.words.indexOf(word);
    return known >= 0 ? known : this.words.push(word) - 1;
  }

  private seaId({ sea: real, seasMet, body }: Swim): number {
    const sea =
      seasMet > 0 ? { ...(this.course.play.simplify?.(real, body) ?? real), current: real.current } : real;
    let name = "";
    for (const field in sea) name += `${field} ${sea[field as keyof Sea]},`;
    if (!this.seaIds.has(name)) this.seaIds.set(name, this.seas.length).set(sea, this.seas.push(sea) - 1);
    return this.seaIds.get(name)!;
  }
}

function aheadOf({ swimCase, shore }: Course, leg: number): Ahead {
  const legs = swimCase.plan.slice(leg);
  return {
    paces: [...new Set(legs.flatMap((later) => ("pace" in later ? [later.pace] : [])))],
    longestRest: Math.max(0, ...legs.map((later) => ("rest" in later ? later.rest : 0))),
    arrival: Number.isFinite(shore),
  };
}
