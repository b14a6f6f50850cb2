import type { Body } from "../../rulesets/play.js";
import type { Sea } from "../../rulesets/world.js";

const NEVER = Number.POSITIVE_INFINITY;

/** A swim in progress. Times are in milliseconds and positions in ticks. */
export class Swim {
  clock = 0;
  position = 0;
  furthest = 0;
  /** Ticks a millisecond in the last step, the current included. */
  velocity = 0;
  leg = 0;
  legLeft = NEVER;
  rescueAt = NEVER;
  /** How many of the case's seas have taken hold. */
  seasMet = 0;
  /** Before the first has, this holds only the fields that the rules have asked for. */
  sea = {} as Sea;
  /** `reached`, `rescued`, `stranded` or a cause of drowning; empty while the swim lasts. */
  ending = "";

  constructor(readonly body: Body) {}

  /** Takes on all but the other swim's body. */
  copy(from: Swim): void {
    this.clock = from.clock;
    this.position = from.position;
    this.furthest = from.furthest;
    this.leg = from.leg;
    this.legLeft = from.legLeft;
    this.rescueAt = from.rescueAt;
    this.seasMet = from.seasMet;
    this.sea = from.sea;
    this.ending = from.ending;
  }
}
