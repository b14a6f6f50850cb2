import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import type { Runner } from "../../engine/tasks.js";
import { InputError } from "../../values/faults.js";
import type { Bundle } from "./plugins.js";
import { afterWorkersStop, beforeWorkersStop } from "./teardown.js";
import type { Reply } from "./worker.js";

interface PoolOptions {
  readonly threads?: number;
  readonly signal?: AbortSignal;
}

/** Lends a pool of worker threads to `work`, and stops them however it ends. */
export async function withPool<T>(
  plugins: readonly Bundle[],
  options: PoolOptions,
  work: (runner: Runner) => Promise<T>,
): Promise<T> {
  const { threads = availableParallelism(), signal } = options;
  signal?.throwIfAborted();
  const pool = new Piscina({
    filename: new URL("./worker.js", import.meta.url).href,

    // Threads start when there is work for them, and keep what they have built until the end.
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: Number.POSITIVE_INFINITY,
    recordTiming: false,
    // The engine's own limits keep well below this. Without it, V8 lets garbage pile up to a gigabyte.
    resourceLimits: { maxOldGenerationSizeMb: 384, maxYoungGenerationSizeMb: 24 },
    execArgv: [],
  });

  let stopped = false;
  let onAbort = (): void => {};
  const interrupted = new Promise<never>((_, reject) => {
    onAbort = () => reject(signal?.reason);
    pool.on("error", reject);
  });
  signal?.addEventListener("abort", onAbort);

  const run: Runner["run"] = async (name, ...parameters) => {
    if (stopped) throw new Error("the pool has stopped");
    const reply: Reply = await pool.run([plugins, name, parameters]);
    if ("faults" in reply) throw new InputError(reply.faults);
    return reply.result as never;
  };
  try {
    return await Promise.race([work({ threads, run }), interrupted]);
  } finally {
    stopped = true;
    signal?.removeEventListener("abort", onAbort);
    beforeWorkersStop();
    await pool.destroy().finally(afterWorkersStop);
  }
}
