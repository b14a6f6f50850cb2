import type { Report } from "../engine/methods.js";
import type { Runner } from "../engine/tasks.js";

export type Method = "exact" | "sampled" | "exact if affordable";

/** Where and how cases are worked out. */
export interface Lab {
  readonly runner: Runner;
  readonly method: Method;
  /** The effort that the exact solver may spend on one case. */
  readonly budget?: number;
  /** Called with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: Report;
}

/** For one of several passes, whose progress runs between two shares of the whole. */
export const phaseOf = (lab: Lab, from: number, to: number): Lab => ({
  ...lab,
  onProgress: (done) => lab.onProgress?.(Math.min(to, from + done * (to - from))),
});

/**
 * Maps the items with just enough under way to keep every thread busy, so that memory does not grow with their number.
 * Each is lent the lab, with a share of the progress that only moves forward.
 */
export async function inLanes<Item, Result>(
  items: readonly Item[],
  lab: Lab,
  work: (item: Item, lab: Lab) => Promise<Result>,
): Promise<Result[]> {
  const results = new Array<Result>(items.length);
  const waiting = items.entries();
  let total = 0;
  const lane = async (): Promise<void> => {
    for (const [index, item] of waiting) {
      let own = 0;
      const onProgress = (done: number): void => {
        if (done <= own) return;
        total += done - own;
        own = done;
        lab.onProgress?.(Math.min(1, total / items.length));
      };
      results[index] = await work(item, { ...lab, onProgress });
      onProgress(1);
    }
  };
  const { threads } = lab.runner;
  await Promise.all(Array.from({ length: threads === 1 ? 1 : 2 * threads }, lane));
  return results;
}
