import type { Ahead, Clock } from "../../rulesets/contract.js";
import { Body, REACHED } from "../../rulesets/play.js";
import type { Sea } from "../../rulesets/world.js";
import type { Course } from "../play/course.js";
import { Swim } from "../play/swim.js";
import { Conditions } from "./conditions.js";
import { Tuples } from "./tuples.js";

enum Part {
  Ending,
  Leg,
  LegLeft,
  SeasMet,
  Sea,
  RescueAt,
  SunkFrom,
  Condition,
  Tracks,
}

/**
 * Numbers swims by all that the rules can tell of them, so that swims which must go on alike are one node. That leaves out
 * the clock, the position, and whatever the ruleset forgets.
 */
export class Nodes {
  /** Every node is loaded into this one swim. */
  readonly swim: Swim;
  /** All but the body of the swim that was last noted. */
  readonly noted: Swim;
  /** The time up to which that swim's own clock is stopped. */
  stoppedUntil = Number.POSITIVE_INFINITY;
  private notedIn: Conditions | undefined = undefined;
  private readonly tuples: Tuples;
  /** On the surface, and under water. */
  private readonly conditions: Conditions[] = [];
  private readonly words = [""];
  private readonly seas: Sea[] = [];
  private readonly seaIds = new Map<Sea | string, number>();
  private readonly forgets: (((body: Body) => void) | undefined)[];
  private readonly clocks: (Clock<Body> | undefined)[];

  constructor(readonly course: Course) {
    const { play, swimCase } = course;
    this.swim = new Swim(new Body(play));
    this.noted = new Swim(new Body(play));
    this.tuples = new Tuples(Part.Tracks + play.tracks.length);
    this.forgets = swimCase.plan.map((_, leg) => play.forget?.(aheadOf(course, leg)));
    const { longestRest, arrival } = aheadOf(course, 0);
    this.clocks = swimCase.plan.map((_, leg) =>
      longestRest > 0 || arrival ? undefined : play.stoppedClock?.(aheadOf(course, leg)),
    );
  }

  get size(): number {
    return this.tuples.size;
  }

  /** The memory taken, in numbers. */
  get held(): number {
    return this.conditions.reduce((numbers, { held }) => numbers + held, this.tuples.held);
  }

  ending(node: number): string {
    return this.words[this.part(node, Part.Ending)]!;
  }

  /** Alike for nodes in one sea that wait for one rescue. */
  weatherOf(node: number): string {
    return `${this.part(node, Part.Sea)} ${this.part(node, Part.RescueAt)}`;
  }

  legOf(node: number): number {
    return this.part(node, Part.Leg) | 0;
  }

  trackOf(node: number, track: number): number {
    return this.part(node, Part.Tracks + track);
  }

  /** Makes the swim forget. */
  idOf(swim: Swim): number {
    this.note(swim);
    return this.idOfNoted();
  }

  /** Makes the swim forget, and notes how it stands. Of one that has ended, only an arrival's body is kept. */
  note(swim: Swim): void {
    const { key } = this.tuples;
    const { body, ending } = swim;
    this.noted.copy(swim);
    this.notedIn = undefined;
    this.stoppedUntil = Infinity;
    if (ending) {
      for (let part = 0; part < key.length; part++) key[part] = 0;
      key[Part.Ending] = this.wordId(ending);
      if (ending !== REACHED) return;
    } else {
      key[Part.Ending] = 0;
      key[Part.Leg] = swim.leg;
      key[Part.LegLeft] = swim.legLeft;
      key[Part.SeasMet] = swim.seasMet;
      key[Part.Sea] =
        swim.sea === this.seas[key[Part.Sea]!] ? key[Part.Sea]! : (this.seaIds.get(swim.sea) ?? this.seaId(swim));
      key[Part.RescueAt] = swim.rescueAt;
    }
    const clock = this.clocks[swim.leg];
    clock?.stop(body, swim.sea);
    this.forgets[swim.leg]?.(body);
    if (clock) this.stoppedUntil = clock.until(body) * this.course.roundLength;
    key[Part.SunkFrom] = body.sunkFrom ? this.wordId(body.sunkFrom) : 0;
    this.notedIn = this.hold(body);
    for (let track = 0; track < body.tracks.length; track++) key[Part.Tracks + track] = body.tracks[track]!;
    this.setClock(swim);
  }

  idOfNoted(): number {
    this.tuples.key[Part.Condition] = this.notedIn?.idOfHeld() ?? -1;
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
    swim.legLeft = this.part(node, Part.LegLeft);
    swim.seasMet = this.part(node, Part.SeasMet) | 0;
    swim.sea = this.seas[this.part(node, Part.Sea)] ?? swim.sea;
    swim.rescueAt = this.part(node, Part.RescueAt);
    body.sunkFrom = this.words[this.part(node, Part.SunkFrom)]!;
    body.condition = this.conditions[body.sunkFrom ? 1 : 0]?.load(this.part(node, Part.Condition) | 0);
    for (let track = 0; track < body.tracks.length; track++) body.tracks[track] = this.trackOf(node, track);
    this.setClock(swim);
    return swim;
  }

  /** Takes the loaded swim back to how it was noted. */
  rewind(): void {
    const { swim } = this;
    const { body } = swim;
    const { key } = this.tuples;
    swim.copy(this.noted);
    body.sunkFrom = this.words[key[Part.SunkFrom]!]!;
    body.condition = this.notedIn?.loadHeld();
    for (let track = 0; track < body.tracks.length; track++) body.tracks[track] = key[Part.Tracks + track]!;
    this.setClock(swim);
  }

  /** Where the time is known, the rules are played by it. */
  private setClock({ clock, leg, body }: Swim): void {
    if (clock > 0) this.clocks[leg]?.set(body, (clock / this.course.roundLength) | 0);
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
