import { Problem } from "../../values/problem.js";
import type { Condition, Dice, Rules } from "../contract.js";
import { type Asking, Player } from "./tape.js";

export type Play<Result = unknown> = (rules: Rules, self: Condition, dice: Dice) => Result;

/** A call as it went, with all that is needed to make it again. */
interface Call {
  readonly play: Play;
  readonly before: Condition;
  readonly tape: readonly Asking[];
  readonly result: unknown;
  readonly after: Condition;
}

/** Of so many calls, all the first are taken, and then one in a prime number, which falls in step with no cycle. */
const ROUNDS_WATCHED = { first: 4096, thenOneIn: 251 };
const WATCHED_REPLAYED = { first: 64, thenOneIn: 61 };
/** The first call of a kind is repeated, to run up any counter: for a day's rounds at first, and later for fewer. */
const REPEATS = { kindsForADay: 4, later: 256, mostKinds: 200 };
const WAYS_DICE_FALL = 8;
const MOST_KEPT = 64;

const isTaken = (count: number, { first, thenOneIn }: typeof ROUNDS_WATCHED): boolean =>
  count <= first || count % thenOneIn === 0;

export const isPowerOfTwo = (count: number): boolean => Number.isInteger(Math.log2(count));

/**
 * Finds memory outside the condition, by making calls again on a second copy of the rules. The engine may play a
 * round only once for each condition, so a hidden counter has to be run up here. Which calls are made again depends
 * only on how many of their kind came before.
 */
export class MemoryAudit {
  private readonly counts = new Map<string, number>();
  private readonly kept = new Map<string, Call[]>();
  private rounds = 0;
  private kindsOfRound = 0;
  private turn = 0;

  constructor(
    private readonly twin: Rules,
    private readonly roundsInADay: number,
  ) {}

  /** Whether the next round should be recorded and examined. */
  watchesRound(): boolean {
    return isTaken(++this.rounds, ROUNDS_WATCHED);
  }

  examine(member: string, situation: string, made: Call): void {
    const kind = `${member} ${situation} ${patternOf(made)}`;
    const count = (this.counts.get(kind) ?? 0) + 1;
    this.counts.set(kind, count);
    if (!isTaken(count, WATCHED_REPLAYED)) return;

    const { result, after } = made;
    const call = { ...made, result: typeof result === "object" ? { ...result } : result, after: { ...after } };
    const isNew = count === 1 && this.counts.size <= REPEATS.mostKinds;
    const forADay = isNew && member === "round" && ++this.kindsOfRound <= REPEATS.kindsForADay;
    this.repeat(call, forADay ? this.roundsInADay : isNew ? REPEATS.later : 1);

    // An earlier call in between shows up what one call leaves behind for another.
    this.turn++;
    for (const calls of this.kept.values()) {
      for (const other of isNew ? calls : [calls[this.turn % calls.length]!]) {
        this.repeat(other, 1);
        this.repeat(call, 1);
      }
    }
    const kept = this.kept.get(member) ?? [];
    if (kept.length < MOST_KEPT && (isPowerOfTwo(count) || isPowerOfTwo(count / WATCHED_REPLAYED.thenOneIn)))
      this.kept.set(member, [...kept, call]);
  }

  private repeat({ play, before, tape, result, after }: Call, times: number): void {
    // One object throughout, to show up memory that is filed under it.
    const self = { ...before };
    const dice = new Player(tape);
    const changes = !alike(before, after);
    let same = true;
    try {
      for (let time = 0; same && time < times; time++) {
        if (changes) Object.assign(self, before);
        dice.played = 0;
        same = alike(play(this.twin, self, dice), result) && dice.played === tape.length && alike(self, after);
      }
    } catch {
      same = false;
    }
    if (!same)
      throw new Problem(
        "the same condition and dice gave two results; keep all memory in the condition, and take all chance from `dice`",
      );
  }
}

/** Calls are counted apart by their flags and by how their dice fell, so that a rare branch gets its share of replays. */
function patternOf({ before, tape }: Call): number {
  let [flags, rolls] = [0, 0];
  for (const name in before)
    if (typeof before[name] === "boolean") flags = (2 * flags + Number(before[name])) % 251;
  for (const { answer } of tape) rolls = (3 * rolls + Math.abs(Number(answer)) + 1) % WAYS_DICE_FALL;
  return flags * WAYS_DICE_FALL + rolls;
}

/** Whether two numbers, or two flat records, are equal. */
export function alike(first: unknown, second: unknown): boolean {
  if (typeof first !== "object" || typeof second !== "object" || !first || !second) return first === second;
  for (const name in first) if (first[name as never] !== second[name as never]) return false;
  return true;
}
