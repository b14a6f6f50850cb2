import type { Sinking } from "../rulesets/contract.js";
import { Conditions } from "./conditions.js";
import type { Course } from "./course.js";
import { Swim } from "./swim.js";
import { Tuples } from "./tuples.js";

const CLOCK = 0;
const ENDING = 1;
const POSITION = 2;
const LEG = 3;
const LEG_ENDS = 4;
const SEAS_MET = 5;
const WIND = 6;
const CURRENT = 7;
const SHALLOW = 8;
const SINKING = 9;
const CONDITION = 10;
const RESCUE_AT = 11;
const WIDTH = 12;

/**
 * Numbers swims by all that decides the rest of them, so that swims which must go on alike are one node. That leaves out
 * the furthest point, the position once no `to` lies ahead, and whatever the ruleset forgets.
 */
export class Nodes {
  /** Every node is loaded into this one swim. */
  readonly swim = new Swim({}, undefined);
  private readonly mark = new Swim({}, undefined);
  private readonly tuples = new Tuples(WIDTH);
  private conditions: Conditions | undefined;
  private readonly endings = [""];
  private readonly sinkings: Sinking[] = [];
  private readonly sinkingIds = new Map<string, number>();

  constructor(readonly course: Course) {}

  get size(): number {
    return this.tuples.size;
  }

  clock(node: number): number {
    return this.tuples.values[node * WIDTH + CLOCK]!;
  }

  /** Empty unless the swim has ended. */
  ending(node: number): string {
    return this.endings[this.tuples.values[node * WIDTH + ENDING]!]!;
  }

  /** Makes the swim forget. */
  idOf(swim: Swim): number {
    const { key } = this.tuples;
    key[CLOCK] = swim.clock;
    if (swim.ending) {
      if (!this.endings.includes(swim.ending)) this.endings.push(swim.ending);
      key.fill(0, ENDING)[ENDING] = this.endings.indexOf(swim.ending);
      return this.tuples.idOfKey();
    }
    const { forget, positionMatters } = this.course.stages[swim.leg]!;
    const { sinking, condition } = swim;
    let { sea } = swim;
    if (!sinking) {
      forget?.(condition);
      sea = this.course.rules.simplify?.(sea, condition) ?? sea;
      this.conditions ??= new Conditions(condition);
      this.conditions.hold(condition);
    }
    key[ENDING] = 0;
    key[POSITION] = positionMatters ? swim.position + 0 : 0;
    key[LEG] = swim.leg;
    key[LEG_ENDS] = swim.legEnds;
    key[RESCUE_AT] = swim.rescueAt;
    key[SEAS_MET] = swim.seasMet;
    key[WIND] = sea.wind;
    key[CURRENT] = swim.sea.current;
    key[SHALLOW] = sea.depth === "shallow" ? 1 : 0;
    key[SINKING] = sinking ? this.sinkingId(sinking) : -1;
    key[CONDITION] = sinking ? -1 : this.conditions!.idOfHeld();
    return this.tuples.idOfKey();
  }

  load(node: number): Swim {
    const { swim } = this;
    const { values } = this.tuples;
    const at = node * WIDTH;
    swim.clock = values[at + CLOCK]!;
    swim.ending = this.ending(node);
    swim.position = swim.furthest = values[at + POSITION]!;
    swim.leg = values[at + LEG]! | 0;
    swim.legEnds = values[at + LEG_ENDS]!;
    swim.rescueAt = values[at + RESCUE_AT]!;
    swim.seasMet = values[at + SEAS_MET]! | 0;
    swim.sea = {
      wind: values[at + WIND]! | 0,
      current: values[at + CURRENT]!,
      depth: values[at + SHALLOW] ? "shallow" : "deep",
    };
    swim.sinking = values[at + SINKING]! < 0 ? undefined : this.sinkings[values[at + SINKING]!];
    if (!swim.sinking && !swim.ending) swim.condition = this.conditions!.load(values[at + CONDITION]! | 0);
    return swim;
  }

  /** Notes how the loaded swim stands, for `rewind`. */
  setMark(): void {
    this.mark.copy(this.swim);
    this.conditions!.hold(this.swim.condition);
  }

  rewind(): void {
    this.swim.copy(this.mark);
    this.conditions!.loadHeld();
  }

  private sinkingId(sinking: Sinking): number {
    const name = `${sinking.sinksFrom} ${sinking.breath} ${sinking.walks}`;
    if (!this.sinkingIds.has(name)) this.sinkingIds.set(name, this.sinkings.push(sinking) - 1);
    return this.sinkingIds.get(name)!;
  }
}
