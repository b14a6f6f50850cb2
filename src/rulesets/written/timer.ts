import type { Formulas } from "./formulas.js";
import type { Machine } from "./machine.js";
import type { Formula, Rule } from "./program.js";
import { surveyOf } from "./survey.js";

export interface Timer {
  /** The body's tracks that it keeps. */
  readonly slots: readonly number[];
  /** Takes a turn at which `while` holds. Returns whether the rule runs. */
  isDue(): boolean;
  /** Takes a turn at which `while` does not hold. */
  lapse(): void;
}

/**
 * The count is of rounds gone by. Once a duration has been rolled, it is -1 less the rounds still to go, so that
 * a short roll and a long one that is nearly over are the same state.
 */
export function timerOf({ name, after, every }: Rule, machine: Machine, formulas: Formulas): Timer | undefined {
  if (!after && !every) return undefined;
  const count = machine.newSlot(`the timer of ${name}`);

  function counter(duration: Formula): () => boolean {
    const rounds = formulas.of(duration);
    const { rolls } = surveyOf(duration);
    if (duration.op === "constant" && duration.value === Infinity) return () => false;
    return () => {
      const { tracks } = machine.body;
      if (rolls && tracks[count]! >= 0) tracks[count] = Math.min(0, tracks[count]! - rounds()) - 1;
      const isDue = rolls ? tracks[count] === -1 : tracks[count]! >= rounds();
      tracks[count] = isDue ? 1 : tracks[count]! + 1;
      return isDue;
    };
  }

  if (!after) return { slots: [count], isDue: counter(every!), lapse() {} };
  const hasRun = machine.newSlot(`the timer of ${name}`);
  const [first, later] = [counter(after), every && counter(every)];
  return {
    slots: [count, hasRun],
    isDue() {
      const { tracks } = machine.body;
      if (tracks[hasRun] === 1) return later ? later() : false;
      if (!first()) return false;
      tracks[hasRun] = 1;
      if (!later) tracks[count] = 0;
      return true;
    },
    lapse() {
      machine.body.tracks[count] = machine.body.tracks[hasRun] = 0;
    },
  };
}
