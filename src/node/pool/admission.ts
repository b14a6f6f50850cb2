// How many of the pool's threads may work at once.
import type { Report } from "../../engine/methods.js";
import type { Reply, Runner, Task } from "../../engine/tasks.js";
import { MEGABYTE } from "../../values/file-text.js";

// In milliseconds.
const LONG_JOB = 2000;
const LATEST = 500;
const LOOK_EVERY = 40;
const TIME_TO_STOP = 120;

/** The engine's own limits keep one task well within this. It leaves room for tasks to grow until they have stopped. */
const MOST_MEMORY = 750 * MEGABYTE;

export interface Pool {
  readonly threads: number;
  /** The signal stops the task's thread. */
  send(task: Task, report: Report, signal: AbortSignal): Promise<Reply>;
}

/**
 * Every thread compiles the engine afresh, which wants a second core and outweighs a short job. So half the threads wait
 * until the job shows itself to be long. If the memory then runs short, the newest tasks are stopped, and wait their turn.
 */
export class Admission implements Runner {
  readonly threads: number;
  private allowed: number;
  private hasWidened = false;
  private readonly running = new Set<AbortController>();
  private readonly waiting: (() => void)[] = [];
  private readonly began = performance.now();
  private readonly memoryBefore = process.memoryUsage.rss();
  private timer = setTimeout(() => this.look(), LOOK_EVERY).unref();

  constructor(private readonly pool: Pool) {
    this.threads = pool.threads;
    this.allowed = Math.ceil(pool.threads / 2);
  }

  async send(task: Task, report: Report): Promise<Reply> {
    const turn = new AbortController();
    await new Promise<void>((start) => {
      this.waiting.push(() => {
        this.running.add(turn);
        start();
      });
      this.admit();
    });
    try {
      return await this.pool.send(task, report, turn.signal);
    } catch (error) {
      if (turn.signal.aborted) return this.send(task, report);
      throw error;
    } finally {
      this.running.delete(turn);
      this.admit();
    }
  }

  /** Must be told the share of the job that is done. */
  heed(done: number): void {
    if (performance.now() - this.began > done * LONG_JOB) this.widen();
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private admit(): void {
    while (this.running.size < this.allowed && this.waiting.length > 0) this.waiting.shift()!();
  }

  private widen(): void {
    if (!this.hasWidened) this.allowed = this.threads;
    this.hasWidened = true;
    this.admit();
  }

  private look(): void {
    const { running } = this;
    if (performance.now() - this.began > LATEST) this.widen();
    const isShort = running.size > 1 && process.memoryUsage.rss() - this.memoryBefore > MOST_MEMORY;
    if (isShort) {
      this.hasWidened = true;
      this.allowed = running.size >> 1;
      for (const turn of [...running].slice(this.allowed)) turn.abort();
    }
    this.timer = setTimeout(() => this.look(), isShort ? TIME_TO_STOP : LOOK_EVERY).unref();
  }
}
