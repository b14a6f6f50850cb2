import type { Distribution } from "../values/dice/distribution.js";
import { Odds } from "./odds.js";

/** Dice that fall every possible way in turn: play the same thing again after each `next()`. */
export class Branches extends Odds {
  /** The chance of the way that the dice have fallen in this play. */
  chance = 1;
  /** Uncertain rolls so far in this play. */
  rolls = 0;
  /** The ways that those rolls could have fallen, multiplied together. */
  breadth = 1;
  private readonly taken: number[] = [];
  private readonly ways: number[] = [];
  private decided = 0;

  restart(): void {
    this.chance = this.breadth = 1;
    this.rolls = this.decided = 0;
  }

  /** Moves on like an odometer. Returns false, and starts over, when every way has been tried. */
  next(): boolean {
    let last = this.rolls - 1;
    while (last >= 0 && this.taken[last] === this.ways[last]! - 1) last--;
    this.restart();
    if (last < 0) return false;
    this.taken[last]!++;
    this.decided = last + 1;
    return true;
  }

  draw<T>({ values, chances }: Distribution<T>): T {
    if (values.length === 1) return values[0]!;
    const way = this.choose(values.length);
    this.chance *= chances[way]!;
    return values[way]!;
  }

  protected happens(chance: number): boolean {
    if (chance <= 0 || chance >= 1) return chance > 0;
    const happens = this.choose(2) === 0;
    this.chance *= happens ? chance : 1 - chance;
    return happens;
  }

  private choose(ways: number): number {
    if (this.rolls >= this.decided) {
      this.taken[this.rolls] = 0;
      this.ways[this.rolls] = ways;
    }
    this.breadth *= ways;
    return this.taken[this.rolls++]!;
  }
}
