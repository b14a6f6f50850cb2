// run.json: how to run the same again, and which files that run wrote.
import { createHash } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import type { RunResult } from "../analysis/run.js";
import type { Files } from "../report/csv.js";
import { documentOf, FIELD_DEFAULTS } from "../scenario/document.js";
import type { Scenario } from "../scenario/scenario.js";
import { writeInto } from "./write.js";

/** The files that only some runs write, and so the only ones that a later run may have to clear away. */
const OPTIONAL_FILES = ["arrival.csv", "party.csv", "report.html"];

const digest = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex");

export function writeRun(folder: string, scenario: Scenario, run: RunResult, files: Files): string[] {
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
  const stale = OPTIONAL_FILES.filter((name) => !(name in files) && writtenByEarlierRun(folder, name));
  const all = { ...files, "run.json": `${JSON.stringify(record, null, 2)}\n` };
  writeInto(folder, all);
  for (const name of stale) rmSync(join(folder, name), { force: true });
  return Object.keys(all);
}

/** A file that someone else wrote, or has edited since, is theirs. */
function writtenByEarlierRun(folder: string, name: string): boolean {
  try {
    return (
      JSON.parse(readFileSync(join(folder, "run.json"), "utf8")).files[name] ===
      digest(readFileSync(join(folder, name)))
    );
  } catch {
    return false;
  }
}
