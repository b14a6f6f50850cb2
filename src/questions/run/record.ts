// run.json: how to run the same again, and which files that run wrote.
import manifest from "../../../package.json" with { type: "json" };
import type { Files } from "../../present/csv.js";
import { documentOf, FIELD_DEFAULTS } from "../../scenario/document.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { Host } from "../question.js";
import { isWholeRun, type ShoreResult } from "./answer.js";

export const RECORD = "run.json";

/** The files that only some runs write, and so the only ones that a later run may have to clear away. */
export const isOptionalFile = (name: string): boolean =>
  ["distance.csv", "time.csv", "arrival.csv", "party.csv", "report.html"].includes(name) ||
  /^[a-z]+(-\d+)?\.svg$/.test(name);

export async function withRecord(files: Files, scenario: Scenario, run: ShoreResult, host: Host): Promise<Files> {
  const digests = Object.entries(files).map(async ([name, content]) => [name, await host.digest(content)]);
  const record = {
    generator: "swimlab",
    version: manifest.version,
    method: run.swims === null ? "exact" : "sampled",
    ...(!isWholeRun(run) && { toShore: true }),
    swims: run.swims,
    seed: run.seed,
    notices: run.notices,
    scenario: documentOf(scenario, true),
    defaults: FIELD_DEFAULTS,
    files: Object.fromEntries(await Promise.all(digests)),
  };
  return { ...files, [RECORD]: `${JSON.stringify(record, null, 2)}\n` };
}
