import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { Report } from "../../engine/methods.js";
import type { Pool } from "./admission.js";
import type { Bundle } from "./plugins.js";
import { afterWorkersStop, beforeWorkersStop } from "./teardown.js";

interface PoolOptions {
  readonly threads?: number;
  readonly signal?: AbortSignal;
}

function newPool(minThreads: number, maxThreads: number, v8Flags?: string): Piscina {
  return new Piscina({
    filename: new URL("./worker.cjs", import.meta.url).href,
    // Other threads start when there is work for them.
    minThreads,
    maxThreads,
    idleTimeout: Number.POSITIVE_INFINITY,
    recordTiming: false,
    // The engine's own limits keep well below this. Without it, V8 lets garbage pile up to a gigabyte.
    resourceLimits: { maxOldGenerationSizeMb: 384, maxYoungGenerationSizeMb: 24 },
    execArgv: [],
    workerData: v8Flags,
  });
}

let early: Piscina | undefined;

/** Starts the first thread of the next pool now. If it gets no work, it does not keep the process alive. */
export function startEarly(v8Flags?: string): void {
  early = newPool(1, availableParallelism(), v8Flags);
}

/** Lends a pool of worker threads to `work`, and stops them however it ends. */
export async function withPool<T>(
  plugins: readonly Bundle[],
  options: PoolOptions,
  work: (pool: Pool) => Promise<T>,
): Promise<T> {
  const { threads = availableParallelism(), signal } = options;
  signal?.throwIfAborted();
  const pool = early?.maxThreads === threads ? early : newPool(0, threads);
  early = undefined;

  let stopped = false;
  let onAbort = (): void => {};
  const interrupted = new Promise<never>((_, reject) => {
    onAbort = () => reject(signal?.reason);
    pool.on("error", reject);
  });
  signal?.addEventListener("abort", onAbort);

  let hasBegunStopping = false;
  const beginStopping = (): void => {
    if (!hasBegunStopping) beforeWorkersStop();
    hasBegunStopping = true;
  };

  const reports = new Map<number, Report>();
  let sent = 0;
  pool.on("message", ([id, done]: [number, number]) => reports.get(id)?.(done));
  const send: Pool["send"] = async (task, report, turn) => {
    if (stopped) throw new Error("the pool has stopped");
    const id = sent++;
    reports.set(id, report);
    turn.addEventListener("abort", beginStopping);
    return pool.run([plugins, id, task], { signal: turn }).finally(() => reports.delete(id));
  };
  try {
    return await Promise.race([work({ threads, send }), interrupted]);
  } finally {
    stopped = true;
    signal?.removeEventListener("abort", onAbort);
    beginStopping();
    // The answer need not wait for the threads to go.
    void pool.destroy().finally(afterWorkersStop);
  }
}
