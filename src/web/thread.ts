import type { Reply, Runner, Task } from "../engine/tasks.js";

const MOST_REMEMBERED = 64;

/** Exact tallies by case. A change to one ruleset then costs nothing under the others, or for the ghost. */
const solved = new Map<string, unknown>();

/** A Web Worker that does one task at a time, and can be taken off work that no longer matters. */
export class Thread {
  private worker: Worker;
  private busy: Promise<unknown> = Promise.resolve();
  private abandon: (() => void) | undefined;

  /** `patience` is how long an outdated task may go on. A new worker starts cold, so it pays to wait a little. */
  constructor(
    private readonly url: string,
    private readonly patience: number,
  ) {
    this.worker = new Worker(url);
  }

  runnerUntil(signal: AbortSignal): Runner {
    return {
      threads: 1,
      send: async (task) => {
        const key = task[0] === "tally" && "budget" in task[1].how ? JSON.stringify(task[1].swimCase) : "";
        const result = solved.get(key) ?? (await this.perform(task, signal));
        if (key && "result" in (result as Reply)) solved.set(key, result);
        if (solved.size > MOST_REMEMBERED) solved.delete(solved.keys().next().value!);
        return result as never;
      },
    };
  }

  private perform(work: Task, signal: AbortSignal): Promise<unknown> {
    const task = this.busy.then(() => {
      signal.throwIfAborted();
      return this.send(work, signal);
    });
    this.busy = task.catch(() => {});
    return task;
  }

  private send(work: Task, signal: AbortSignal): Promise<unknown> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const loseInterest = (): void => {
      timer = setTimeout(() => this.abandon?.(), this.patience);
    };
    signal.addEventListener("abort", loseInterest);
    return new Promise((resolve, reject) => {
      this.abandon = () => {
        this.worker.terminate();
        this.worker = new Worker(this.url);
        reject(signal.reason);
      };
      this.worker.onmessage = ({ data }) =>
        "error" in data ? reject(new Error(data.error)) : resolve(data.result);
      this.worker.onerror = ({ message }) => reject(new Error(message));
      this.worker.postMessage(work);
    }).finally(() => {
      clearTimeout(timer);
      signal.removeEventListener("abort", loseInterest);
    });
  }
}
