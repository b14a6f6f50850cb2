import { EXIT } from "./status.js";

const exit = (): never => process.exit(EXIT.interrupted);

/** Files are written in one synchronous stretch, so this handler can never run in the middle of it. */
export function exitOnInterrupt(): void {
  process.on("SIGINT", exit);
}

/** For long synchronous work that writes nothing. No handler could run during it, so Ctrl-C is left to the system. */
export function interruptibly<Result>(work: () => Result): Result {
  process.off("SIGINT", exit);
  try {
    return work();
  } finally {
    exitOnInterrupt();
  }
}
