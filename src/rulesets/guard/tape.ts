import type { Die } from "../../values/dice/die.js";
import type { Dice } from "../contract.js";
import { requireDie, requireTarget } from "./values.js";

/** One thing that a call asked of the dice or the swimmer, and the answer. */
export interface Asking {
  readonly what: string;
  readonly die?: string;
  readonly target?: number;
  readonly answer: unknown;
}

/** Checks each question, and leaves the answering to a subclass. */
export abstract class CheckedDice implements Dice {
  protected abstract answer(what: "atMost" | "atLeast" | "roll", label: string, die: Die, target?: number): unknown;

  atMost(label: string, die: Die, target: number): boolean {
    return this.check("atMost", label, die, target);
  }

  atLeast(label: string, die: Die, target: number): boolean {
    return this.check("atLeast", label, die, target);
  }

  roll(label: string, die: Die): number {
    requireDie(label, die);
    return this.answer("roll", label, die) as number;
  }

  note(_doing: string): void {}

  private check(what: "atMost" | "atLeast", label: string, die: Die, target: number): boolean {
    requireDie(label, die);
    requireTarget(label, target);
    return this.answer(what, label, die, target) as boolean;
  }
}

/** Passes questions on to the engine's dice, and keeps the answers if it is given a tape. */
export class Recorder extends CheckedDice {
  private dice!: Dice;
  private tape: Asking[] | undefined;
  /** An error thrown while this is set is the engine's, such as a scripted roll that the die cannot give. */
  waiting = false;

  over(dice: Dice, tape?: Asking[]): this {
    this.dice = dice;
    this.tape = tape;
    this.waiting = false;
    return this;
  }

  override note(doing: string): void {
    this.dice.note(doing);
  }

  protected answer(what: "atMost" | "atLeast" | "roll", label: string, die: Die, target?: number): unknown {
    this.waiting = true;
    const answer = this.dice[what](label, die, target!);
    this.waiting = false;
    this.tape?.push({ what, die: die.notation, target, answer });
    return answer;
  }
}

/** Gives a tape's answers again, and throws at a question that is not the next on it. */
export class Player extends CheckedDice {
  played = 0;

  constructor(private readonly tape: readonly Asking[]) {
    super();
  }

  protected answer(what: string, _label: string, die: Die, target?: number): unknown {
    const next = this.tape[this.played++];
    if (next?.what !== what || next.die !== die.notation || next.target !== target) throw new Error("off the tape");
    return next.answer;
  }
}
