// These hold for the whole process, so the command sets them and the library does not.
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

/** Half of V8's usual inlining: the engine compiles sooner, and runs no slower. Node loads itself faster before any flag is set. */
export function inlineLess(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=450");
}
