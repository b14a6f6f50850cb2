import type { Ahead } from "../../rulesets/contract.js";
import { Body } from "../../rulesets/play.js";
import type { Sea } from "../../rulesets/world.js";
import type { Leg } from "../play/case.js";
import type { Course } from "../play/course.js";
import { Swim } from "../play/swim.js";
import { Conditions } from "./conditions.js";
import { Tuples } from "./tuples.js";

const CLOCK = 0;
const ENDING = 1;
const POSITION = 2;
const LEG = 3;
const LEG_LEFT = 4;
const SEAS_MET = 5;
const SEA = 6;
const RESCUE_AT = 7;
const SUNK_FROM = 8;
const CONDITION = 9;
const TRACKS = 10;

/**
 * Numbers swims by all that decides the rest of them, so that swims which must go on alike are one node. That leaves out
 * the furthest point, the position once no `to` lies ahead, and whatever the ruleset forgets.
 */
export class Nodes {
  /** Every node is loaded into this one swim. */
  readonly swim: Swim;
  private readonly mark: Swim;
  private readonly tuples: Tuples;
  /** On the surface, and under water. */
  private readonly conditions: Conditions[] = [];
  private readonly words = [""];
  private readonly seas: Sea[] = [];
  private readonly seaIds = new Map<Sea | string, number>();
  private readonly legs: { forget: ((body: Body) => void) | undefined; positionMatters: boolean }[];

  constructor(readonly course: Course) {
    const { play, swimCase } = course;
    this.swim = new Swim(new Body(play));
    this.mark = new Swim(new Body(play));
    this.tuples = new Tuples(TRACKS + play.tracks.length);
    this.legs = swimCase.plan.map((_, leg) => ({
      forget: play.forget?.(aheadIn(swimCase.plan.slice(leg))),
      positionMatters: swimCase.plan.slice(leg).some((later) => "to" in later && later.to !== undefined),
    }));
  }

  get size(): number {
    return this.tuples.size;
  }

  clock(node: number): number {
    return this.tuples.values[node * this.tuples.width + CLOCK]!;
  }

  /** Empty unless the swim has ended. */
  ending(node: number): string {
    return this.words[this.tuples.values[node * this.tuples.width + ENDING]!]!;
  }

  /** Makes the swim forget. */
  idOf(swim: Swim): number {
    const key = this.tuples.key.fill(0);
    key[CLOCK] = swim.clock;
    key[ENDING] = this.wordId(swim.ending);
    if (swim.ending) return this.tuples.idOfKey();
    const { forget, positionMatters } = this.legs[swim.leg]!;
    const { body } = swim;
    forget?.(body);
    key[POSITION] = positionMatters ? swim.position + 0 : 0;
    key[LEG] = swim.leg;
    key[LEG_LEFT] = swim.legLeft;
    key[SEAS_MET] = swim.seasMet;
    key[SEA] = this.seaIds.get(swim.sea) ?? this.seaId(swim);
    key[RESCUE_AT] = swim.rescueAt;
    key[SUNK_FROM] = this.wordId(body.sunkFrom);
    key[CONDITION] = this.hold(body)?.idOfHeld() ?? -1;
    key.set(body.tracks, TRACKS);
    return this.tuples.idOfKey();
  }

  load(node: number): Swim {
    const { swim } = this;
    const { body } = swim;
    const { values, width } = this.tuples;
    const at = node * width;
    swim.clock = values[at + CLOCK]!;
    swim.ending = this.ending(node);
    swim.position = swim.furthest = values[at + POSITION]!;
    if (swim.ending) return swim;
    swim.leg = values[at + LEG]! | 0;
    swim.legLeft = values[at + LEG_LEFT]!;
    swim.seasMet = values[at + SEAS_MET]! | 0;
    swim.sea = this.seas[values[at + SEA]!]!;
    swim.rescueAt = values[at + RESCUE_AT]!;
    body.sunkFrom = this.words[values[at + SUNK_FROM]!]!;
    body.condition = this.conditions[body.sunkFrom ? 1 : 0]?.load(values[at + CONDITION]! | 0);
    body.tracks.set(values.subarray(at + TRACKS, at + width));
    return swim;
  }

  /** Notes how the loaded swim stands, for `rewind`. */
  setMark(): void {
    const { mark, swim } = this;
    mark.copy(swim);
    mark.body.sunkFrom = swim.body.sunkFrom;
    mark.body.tracks.set(swim.body.tracks);
    this.hold(swim.body);
  }

  rewind(): void {
    const { mark, swim } = this;
    swim.copy(mark);
    swim.body.sunkFrom = mark.body.sunkFrom;
    swim.body.tracks.set(mark.body.tracks);
    swim.body.condition = this.conditions[mark.body.sunkFrom ? 1 : 0]?.loadHeld();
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
    const name = JSON.stringify(sea);
    if (!this.seaIds.has(name)) this.seaIds.set(name, this.seas.length).set(sea, this.seas.push(sea) - 1);
    return this.seaIds.get(name)!;
  }
}

const aheadIn = (legs: readonly Leg[]): Ahead => ({
  paces: [...new Set(legs.flatMap((leg) => ("pace" in leg ? [leg.pace] : [])))],
  longestRest: Math.max(0, ...legs.map((leg) => ("rest" in leg ? leg.rest : 0))),
});
