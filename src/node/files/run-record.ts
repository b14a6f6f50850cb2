// run.json: how to run the same again, and which files that run wrote.
import { createHash } from "node:crypto";
import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import type { Files } from "../../present/csv.js";
import type { RunResult } from "../../questions/run/answer.js";
import { documentOf, FIELD_DEFAULTS } from "../../scenario/document.js";
import type { Scenario } from "../../scenario/scenario.js";
import { isInput, release } from "./read.js";
import { writeInto } from "./write.js";

/** The files that only some runs write, and so the only ones that a later run may have to clear away. */
const OPTIONAL_FILES = ["arrival.csv", "party.csv", "report.html"];

const digest = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex");

export async function writeRun(
  folder: string,
  scenario: Scenario,
  run: RunResult,
  files: Files,
): Promise<{ written: string[]; removed: string[] }> {
  const record = {
    generator: "swimlab",
    version: manifest.version,
    method: run.swims === null ? "exact" : "sampled",
    swims: run.swims,
    seed: run.seed,
    notices: run.notices,
    scenario: documentOf(scenario, true),
    defaults: FIELD_DEFAULTS,
    files: Object.fromEntries(Object.entries(files).map(([name, content]) => [name, digest(content)])),
  };
  const earlier = digestsIn(folder);
  // A run may replace the record that it was started from, but not a scenario that happens to have its name.
  if (earlier) release(join(folder, "run.json"));
  const removed = OPTIONAL_FILES.filter(
    (name) => !(name in files) && isUntouched(join(folder, name), earlier?.[name]),
  );
  const all = { ...files, "run.json": `${JSON.stringify(record, null, 2)}\n` };
  await writeInto(folder, all);
  for (const name of removed) rmSync(join(folder, name), { force: true });
  return { written: Object.keys(all), removed };
}

/** Of the files that an earlier run wrote to the folder. */
function digestsIn(folder: string): Record<string, string> | undefined {
  try {
    return JSON.parse(readFileSync(join(folder, "run.json"), "utf8")).files;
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
