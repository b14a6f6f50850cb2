import type { Runner } from "../../engine/tasks.js";

// In milliseconds.
const LONG_JOB = 2000;
const LATEST = 500;

/**
 * Every thread compiles the engine afresh, which wants a second core and outweighs a short job. So half the threads wait
 * until the job shows itself to be long. `heed` must be told the share that is done.
 */
export function warmingUp({ threads, send }: Runner): Runner & { heed(done: number): void } {
  const began = performance.now();
  const waiting: (() => void)[] = [];
  let free = Math.ceil(threads / 2);
  const admit = (more: number): void => {
    for (free += more; free > 0 && waiting.length > 0; free--) waiting.shift()!();
  };
  const admitAll = (): void => admit(Number.POSITIVE_INFINITY);
  setTimeout(admitAll, LATEST).unref();
  return {
    threads,
    async send(task, report) {
      await new Promise<void>((resolve) => {
        waiting.push(resolve);
        admit(0);
      });
      return send(task, report).finally(() => admit(1));
    },
    heed(done) {
      if (performance.now() - began > done * LONG_JOB) admitAll();
    },
  };
}
