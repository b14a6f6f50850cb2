import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Admission } from "../../src/node/pool/admission.js";

const MEGABYTE = 2 ** 20;
const TASK_TAKES = 5000;

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Runs tasks that each grow steadily to so many megabytes, in a process that holds `before` already. */
async function crowd({ threads, tasks, each, before = 0 }) {
  const began = new Map();
  const memory = () =>
    [...began.values()].reduce((sum, time) => sum + (each * (performance.now() - time)) / TASK_TAKES, 0);
  vi.spyOn(process.memoryUsage, "rss").mockImplementation(() => (before + memory()) * MEGABYTE);
  const seen = { peak: 0, atOnce: 0, stopped: 0 };
  const send = (task, _, signal) =>
    new Promise((resolve, reject) => {
      began.set(task, performance.now());
      seen.atOnce = Math.max(seen.atOnce, began.size);
      const end = (settle) => {
        seen.peak = Math.max(seen.peak, memory());
        began.delete(task);
        settle({ result: task });
      };
      const timer = setTimeout(() => end(resolve), TASK_TAKES);
      signal.addEventListener("abort", () => {
        seen.stopped++;
        clearTimeout(timer);
        end(reject);
      });
    });
  const admission = new Admission({ threads, send });
  const names = Array.from({ length: tasks }, (_, task) => task);
  const replies = Promise.all(names.map((task) => admission.send(task, () => {})));
  await vi.advanceTimersByTimeAsync(TASK_TAKES * tasks);
  admission.close();
  expect((await replies).map(({ result }) => result)).toEqual(names);
  return seen;
}

test.each([2, 16])("large tasks on %d threads stay under a gigabyte, and all get done", async (threads) => {
  const { peak, atOnce } = await crowd({ threads, tasks: 20, each: 600 });
  expect(atOnce).toBe(threads);
  expect(peak).toBeLessThan(900);
});

test.each([
  ["small tasks", { threads: 16, tasks: 40, each: 30 }],
  ["small tasks in a large program", { threads: 16, tasks: 40, each: 30, before: 3000 }],
  ["two tasks that fit side by side", { threads: 2, tasks: 6, each: 350 }],
  ["tasks on one thread, however large", { threads: 1, tasks: 3, each: 2000 }],
])("nothing is stopped among %s", async (_, load) => {
  expect(await crowd(load)).toMatchObject({ stopped: 0, atOnce: load.threads });
});

test("a task's own failure is passed on, and frees its thread", async () => {
  const admission = new Admission({
    threads: 1,
    send: (task) => (task ? { result: task } : Promise.reject("lost")),
  });
  const replies = await Promise.allSettled([0, 1].map((task) => admission.send(task, () => {})));
  admission.close();
  expect(replies).toMatchObject([{ reason: "lost" }, { value: { result: 1 } }]);
});
