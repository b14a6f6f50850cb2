import type { FromThread, Jobs, Told, ToThread } from "../messages.js";

/** A Web Worker that does one job at a time, and can be taken off one that no longer matters. */
export class Thread {
  private worker: Worker;
  private busy: Promise<unknown> = Promise.resolve();

  /** `patience` is how long an outdated job may go on. A new worker starts cold, so it pays to wait a little. */
  constructor(
    private readonly url: string,
    private readonly patience: number,
  ) {
    this.worker = new Worker(url);
  }

  post(message: ToThread): void {
    this.worker.postMessage(message);
  }

  do<Job extends keyof Jobs>(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
    signal = new AbortController().signal,
    hear: (told: Told) => void = () => {},
  ): Promise<ReturnType<Jobs[Job]>> {
    const done = this.busy.then(() => {
      signal.throwIfAborted();
      return this.start({ job, input }, signal, hear);
    });
    this.busy = done.catch(() => {});
    return done as never;
  }

  private start(message: ToThread, signal: AbortSignal, hear: (told: Told) => void): Promise<unknown> {
    const ended = new AbortController();
    return new Promise((resolve, reject) => {
      const replace = (): void => {
        if (ended.signal.aborted) return;
        this.worker.terminate();
        this.worker = new Worker(this.url);
        reject(signal.reason);
      };
      const loseInterest = (): void => {
        this.post({ stop: true });
        setTimeout(replace, this.patience);
      };
      signal.addEventListener("abort", loseInterest, { signal: ended.signal });
      this.worker.onmessage = ({ data }: MessageEvent<FromThread>) => {
        if ("result" in data) resolve(data.result);
        else if ("error" in data) reject(new Error(data.error));
        else if (!signal.aborted) hear(data);
      };
      this.worker.onerror = ({ message }) => reject(new Error(message));
      this.post(message);
    }).finally(() => ended.abort());
  }
}
