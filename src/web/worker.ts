// The script of every thread. One serves as the desk, and only that one loads the questions.
import { perform, type Reply, type Runner, tasksFor } from "../engine/tasks.js";
import { RULESETS } from "./desk/surroundings.js";
import type { FromThread, Jobs, ToThread } from "./messages.js";

interface Ticket {
  resolve(reply: Reply): void;
  reject(reason: unknown): void;
  report(done: number): void;
}

const tell = (message: FromThread): void => postMessage(message);
const tasks = tasksFor(RULESETS);
const tickets = new Map<number, Ticket>();
let issued = 0;
let job = new AbortController();

/** JSON alone would give a map, and each number that is not finite, the same key as others. */
const keyOf = (task: unknown): string =>
  JSON.stringify(task, (_, part) =>
    part instanceof Map ? [...part] : typeof part === "number" && !Number.isFinite(part) ? String(part) : part,
  );

const runnerOf = (threads: number, signal: AbortSignal): Runner => ({
  threads,
  send: (task, report) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      tickets.set(++issued, { resolve, reject, report });
      tell({ ticket: issued, key: keyOf(task), task });
    }),
});

const JOBS: { [Job in keyof Jobs]: (input: Parameters<Jobs[Job]>[0]) => Promise<ReturnType<Jobs[Job]>> } = {
  task: async (task) => perform(tasks, task, (progress) => tell({ progress })),
  catalogue: async () => (await import("./desk/catalogue.js")).catalogue(),
  async inquire({ threads, ...inquiry }) {
    const { signal } = job;
    const { inquire } = await import("./desk/inquire.js");
    await inquire(inquiry, { runner: runnerOf(threads, signal), signal, tell });
  },
};

function stop(): void {
  job.abort();
  for (const { reject } of tickets.values()) reject(job.signal.reason);
  tickets.clear();
}

self.onmessage = ({ data }: MessageEvent<ToThread>) => {
  if ("progress" in data) return tickets.get(data.ticket)?.report(data.progress);
  if ("reply" in data) {
    tickets.get(data.ticket)?.resolve(data.reply);
    return tickets.delete(data.ticket);
  }
  stop();
  if ("stop" in data) return;
  job = new AbortController();
  JOBS[data.job](data.input as never).then(
    (result) => tell({ result }),
    (error: Error) => tell({ error: error.message }),
  );
};
