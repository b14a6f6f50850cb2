import { setFlagsFromString } from "node:v8";

// Node 20 forgets a stopping worker before V8's background compiler has finished with it. If the compiler then asks for
// a garbage-collection task, the whole process aborts: about one short run in 60. So while a worker stops, V8 is told
// not to ask.
const MARKING_TASKS = "incremental-marking-task";
let stopping = 0;

export function beforeWorkersStop(): void {
  if (stopping++ === 0) setFlagsFromString(`--no-${MARKING_TASKS}`);
}

export function afterWorkersStop(): void {
  if (--stopping === 0) setFlagsFromString(`--${MARKING_TASKS}`);
}

// An exit stops any workers that are still running.
process.on("exit", beforeWorkersStop);
