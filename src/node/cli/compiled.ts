// Compiling the command takes longer than a small run, so the build keeps V8's bytecode beside it. Another V8 ignores that.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Script } from "node:vm";
import type * as Start from "./start.js";

const SOURCE = new URL("command.js", import.meta.url);
export const BYTECODE = new URL("command.bytecode", import.meta.url);

export function compiled(): typeof Start & { script: Script } {
  const script = new Script(readFileSync(SOURCE, "utf8"), { cachedData: readFileSync(BYTECODE) });
  const lent = [createRequire(import.meta.url), (name: string) => import(name), import.meta.url];
  return { ...script.runInThisContext()(...lent), script };
}
