import { createHash } from "node:crypto";
import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "../../present/csv.js";
import { isOptionalFile, RECORD } from "../../questions/run/record.js";
import { isInput, release } from "./read.js";
import { writeResults } from "./results.js";
import { slicesOf } from "./write.js";

export function digest(content: string | Buffer): string {
  const hash = createHash("sha256");
  for (const part of typeof content === "string" ? slicesOf(content) : [content]) hash.update(part);
  return hash.digest("hex");
}

/** Writes a run's files, and returns the names of an older run's that it has cleared away. */
export async function writeRun(folder: string, files: Files): Promise<string[]> {
  const earlier = digestsIn(folder);
  // A run may replace the record that it was started from, but not a scenario that happens to have its name.
  if (earlier) release(join(folder, RECORD));
  const removed = Object.keys(earlier ?? {})
    .sort()
    .filter((name) => isOptionalFile(name) && !(name in files) && isUntouched(join(folder, name), earlier?.[name]));
  await writeResults(folder, files);
  for (const name of removed) rmSync(join(folder, name), { force: true });
  return removed;
}

/** Of the files that an earlier run wrote to the folder. */
function digestsIn(folder: string): Record<string, string> | undefined {
  try {
    return JSON.parse(readFileSync(join(folder, RECORD), "utf8")).files;
  } catch {
    return undefined;
  }
}

/** A file that someone else wrote, or has edited since, is theirs. */
const isUntouched = (file: string, written: string | undefined): boolean =>
  !!written &&
  !!statSync(file, { throwIfNoEntry: false })?.isFile() &&
  !isInput(file) &&
  digest(readFileSync(file)) === written;
