// Runs the built command once, and keeps the bytecode of all that it used.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BYTECODE, compiled } from "../dist/compiled.js";

writeFileSync(BYTECODE, "");
const { start, script } = compiled();
const out = mkdtempSync(join(tmpdir(), "swimlab-build-"));
await start(["run", "scenarios/open-sea.yaml", "--swims", "1000", "--quiet", "--out", out]);
rmSync(out, { recursive: true });
// Bytecode serves only under the flags that it was made with, and one is set until the threads have stopped.
process.once("beforeExit", () => writeFileSync(BYTECODE, script.createCachedData()));
