// The page's threads: a desk, which reads the scenario and asks its questions, and a pool that does the desk's tasks.
import type { Reply, Task } from "../../engine/tasks.js";
import type { Catalogue, Inquiry, News } from "../messages.js";
import { Recent } from "./recent.js";
import { Thread } from "./thread.js";

const PATIENCE = { desk: 400, pool: 60 };
const MOST_THREADS = 4;
const MOST_REPLIES = 400;

export class Workshop {
  private readonly desk: Thread;
  private readonly threads = Math.min(MOST_THREADS, navigator.hardwareConcurrency);
  private readonly idle: Thread[];
  private readonly waiting: ((thread: Thread) => void)[] = [];
  /** With these, a change to one swimmer or ruleset costs nothing for the others. */
  private readonly replies = new Recent<Reply>(MOST_REPLIES);

  constructor(script: Blob) {
    const url = URL.createObjectURL(script);
    this.desk = new Thread(url, PATIENCE.desk);
    this.idle = Array.from({ length: this.threads }, () => new Thread(url, PATIENCE.pool));
  }

  catalogue(): Promise<Catalogue> {
    return this.desk.do("catalogue", null);
  }

  inquire(inquiry: Inquiry, outdated: AbortSignal, hear: (news: News) => void): Promise<void> {
    // A question that is refused leaves tasks behind it.
    const ended = new AbortController();
    const signal = AbortSignal.any([outdated, ended.signal]);
    const underWay = new Map<string, Promise<Reply>>();
    return new Promise<void>((resolve, reject) => {
      const done = this.desk.do("inquire", { ...inquiry, threads: this.threads }, signal, (told) => {
        if (!("task" in told)) return hear(told);
        const { ticket, key, task } = told;
        const report = (progress: number): void => this.desk.post({ ticket, progress });
        const reply = underWay.get(key) ?? this.replies.keep(key, () => this.perform(task, signal, report));
        underWay.set(key, reply);
        reply.then((done) => {
          underWay.delete(key);
          if (!signal.aborted) this.desk.post({ ticket, reply: done });
        }, reject);
      });
      done.then(resolve, reject);
    }).finally(() => ended.abort());
  }

  private async perform(task: Task, signal: AbortSignal, report: (done: number) => void): Promise<Reply> {
    const thread = this.idle.pop() ?? (await new Promise<Thread>((take) => this.waiting.push(take)));
    try {
      return await thread.do("task", task, signal, (told) => "progress" in told && report(told.progress));
    } finally {
      const next = this.waiting.shift();
      if (next) next(thread);
      else this.idle.push(thread);
    }
  }
}
