import { chanceAtMost, type Die } from "../../values/dice/die.js";
import { DAY } from "../../values/kinds.js";
import { Problem, quote } from "../../values/problem.js";
import type { Ahead, Condition, Rules } from "../contract.js";
import { PACES, type Sea } from "../world.js";
import { alike, isPowerOfTwo } from "./memory.js";
import { CheckedDice } from "./tape.js";

const ALL_UP_TO = 16;
const MOST_SEAS = 8;
const MOST_SWIMS = 64;
const FEWEST_ROUNDS = 500;
const ANY_PLAN: Ahead = { paces: PACES, longestRest: 0 };

type Start = readonly [self: Condition, sea: Sea];

/** Tests what `forget` and `simplify` claim: swims go on from before and after, and must go alike. */
export class ShortcutAudit {
  private readonly erasures: { before: Condition; after: Condition; ahead: Ahead }[] = [];
  private readonly seas: Sea[] = [];
  private erased = 0;
  private simplified = 0;
  private trials = 0;

  constructor(
    private readonly twin: Rules,
    private readonly roundsInADay: number,
  ) {}

  /** `forget` is not told the sea, so what it erases must matter in none. */
  meet(sea: Sea): void {
    if (this.seas.length === MOST_SEAS || this.seas.some((met) => alike(met, sea))) return;
    this.seas.push(sea);
    for (const { before, after, ahead } of this.erasures) this.testErasure(before, after, ahead, sea);
  }

  forgot(before: Condition, self: Condition, ahead: Ahead): void {
    if (alike(before, self) || !isDue(++this.erased)) return;
    const after = { ...self };
    this.erasures.push({ before, after, ahead });
    for (const sea of this.seas) this.testErasure(before, after, ahead, sea);
  }

  merged(self: Condition, sea: Sea, simpler: Sea): void {
    if (alike(sea, simpler)) return;
    if (
      sea.current !== simpler.current ||
      (isDue(++this.simplified) && this.part([self, sea], [self, simpler], ANY_PLAN))
    )
      throw new Problem(
        `\`simplify\` changes the sea's ${changed(sea, simpler)}, which matters; leave that as it is`,
      );
  }

  private testErasure(before: Condition, after: Condition, ahead: Ahead, sea: Sea): void {
    if (this.part([before, sea], [after, sea], ahead))
      throw new Problem(
        `\`forget\` erases ${changed(before, after)}, and the swim then goes differently; erase less`,
      );
  }

  /** Whether swims from two starts ever differ. Each trial is shorter than the last, so that their cost stays small. */
  private part([first, firstSea]: Start, [second, secondSea]: Start, { paces, longestRest }: Ahead): boolean {
    const rounds = Math.max(FEWEST_ROUNDS, (2 * this.roundsInADay) / ++this.trials);
    let left = paces.length > 0 ? rounds : 0;
    for (let swim = 0; swim < MOST_SWIMS && left > 0; swim++) {
      const seed = this.trials * MOST_SWIMS + swim;
      const rest = seed % 2 === this.trials % 2 ? 0 : longestRest;
      const [one, other] = [this.swimmer(first, firstSea, seed, rest), this.swimmer(second, secondSea, seed, rest)];
      const pace = paces[(this.trials + swim) % paces.length]!;
      let result: unknown = 0;
      for (; typeof result === "number" && left > 0; left--) {
        result = one(pace);
        if (!alike(result, other(pace))) return true;
      }
    }
    return false;
  }

  /** Gives a function that plays the next round, after a rest of so many seconds. */
  private swimmer(start: Condition, sea: Sea, seed: number, rest: number) {
    const { twin } = this;
    const self = { ...start };
    const dice = new MatchedDice(seed);
    if (rest > 0) twin.rest?.(self, rest, sea, dice);
    for (let day = DAY; day <= rest; day += DAY) twin.restDay?.(self, dice.next());
    return (pace: Ahead["paces"][number]): unknown => {
      try {
        return twin.round(self, pace, sea, dice.next());
      } catch {
        // The scenario may never ask for this round. If it does, the fault is reported then.
        return undefined;
      }
    };
  }
}

const isDue = (count: number): boolean => count <= ALL_UP_TO || isPowerOfTwo(count);

const changed = (before: object, after: object): string =>
  Object.keys(before)
    .filter((name) => before[name as never] !== after[name as never])
    .map(quote)
    .join(", ");

/** Dice that fall by round and label, so that two swims stay in step even if one skips a roll that no longer matters. */
class MatchedDice extends CheckedDice {
  private round = 0;
  private rolled: string[] = [];

  constructor(private readonly seed: number) {
    super();
  }

  next(): this {
    this.round++;
    if (this.rolled.length > 0) this.rolled = [];
    return this;
  }

  protected answer(what: string, label: string, die: Die, target = 0): unknown {
    // A label may quote a number that has been erased.
    const name = String(label).replace(/[^\p{L}]/gu, "");
    let bits = mix(mix(this.seed, this.round), this.rolled.filter((earlier) => earlier === name).length);
    this.rolled.push(name);
    for (const letter of name) bits = mix(bits, letter.charCodeAt(0));
    const share = (bits >>> 0) / 2 ** 32;
    const total = die.values.find((value) => share < chanceAtMost(die, value))!;
    return what === "roll" ? total : what === "atMost" ? total <= target : total >= target;
  }
}

function mix(bits: number, more: number): number {
  const stirred = Math.imul(Math.imul(bits, 31) + more + 1, 0x9e3779b1);
  return Math.imul(stirred ^ (stirred >>> 15), 0x85ebca6b);
}
