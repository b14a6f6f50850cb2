import type { Condition, Sinking } from "../rulesets/contract.js";
import type { Sea } from "../rulesets/world.js";

export const RESCUED = "rescued";
export const STRANDED = "stranded";

export const isDrowning = (ending: string): boolean => ending !== RESCUED && ending !== STRANDED;

/** A swim in progress. Times are in milliseconds and positions in ticks. */
export class Swim {
  clock = 0;
  position = 0;
  furthest = 0;
  /** Ticks a millisecond in the last step, the current included. */
  velocity = 0;
  leg = 0;
  legEnds = Number.POSITIVE_INFINITY;
  rescueAt = Number.POSITIVE_INFINITY;
  /** How many of the case's seas have taken hold. */
  seasMet = 0;
  sea: Sea = { wind: 0, current: 0, depth: "deep" };
  /** `rescued`, `stranded` or a cause of drowning; empty while the swim lasts. */
  ending = "";

  constructor(
    public condition: Condition,
    public sinking: Sinking | undefined,
  ) {}

  /** Takes on all but the other swim's condition. */
  copy(from: Swim): void {
    this.clock = from.clock;
    this.position = from.position;
    this.furthest = from.furthest;
    this.leg = from.leg;
    this.legEnds = from.legEnds;
    this.rescueAt = from.rescueAt;
    this.seasMet = from.seasMet;
    this.sea = from.sea;
    this.ending = from.ending;

    this.sinking = from.sinking;
  }
}
