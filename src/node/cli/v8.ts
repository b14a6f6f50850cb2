// A flag holds for the whole process, so the command sets it and the library does not.
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { MEGABYTE } from "../../values/file-text.js";

const LARGE = 64 * MEGABYTE;
const LOOK_EVERY = 250;

/** V8 lets garbage grow to several times what is in use. That is quickest for a small answer, and too much for a large one. */
export function keepHeapTight(): void {
  const timer = setInterval(() => {
    if (getHeapStatistics().used_heap_size < LARGE) return;
    setFlagsFromString("--heap-growing-percent=10");
    clearInterval(timer);
  }, LOOK_EVERY).unref();
}
