#!/usr/bin/env node
import { compiled } from "./compiled.js";

// With less inlining the engine compiles sooner, and runs no slower.
await compiled().start(process.argv.slice(2), "--max-inlined-bytecode-size-cumulative=340");
