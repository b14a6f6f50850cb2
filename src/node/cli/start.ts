#!/usr/bin/env node
// A thread takes half as long to start as the command line does to load, so the two go side by side.
import { startEarly } from "../pool/pool.js";

startEarly();
await import("./main.js");
