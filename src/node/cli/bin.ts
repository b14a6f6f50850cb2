#!/usr/bin/env node
import { compiled } from "./compiled.js";

// With less inlining and unrolling, the engine compiles sooner. That gains an everyday run more than it costs a long one.
const V8_FLAGS = "--max-inlined-bytecode-size-cumulative=340 --no-turbo-loop-peeling";

await compiled().start(process.argv.slice(2), V8_FLAGS);
