import { createContext, runInContext } from "node:vm";
import { pause } from "../files/write.js";
import { EXIT } from "./status.js";

const exit = (): never => process.exit(EXIT.interrupted);

/** Files are moved into place in one synchronous stretch, so this handler can never run in the middle of it. */
export function exitOnInterrupt(): void {
  process.on("SIGINT", exit);
  process.once("beforeExit", pause);
}

const context = createContext();

/** For long synchronous work that writes nothing. No handler could run during it, so V8 is asked to break it off. */
export async function interruptibly<Result>(work: () => Result): Promise<Awaited<Result>> {
  await pause();
  try {
    return await runInContext("work()", Object.assign(context, { work }), {
      breakOnSigint: true,
      displayErrors: false,
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") exit();
    throw error;
  }
}
