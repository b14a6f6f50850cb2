import { existsSync, readdirSync, statSync } from "node:fs";
import { join, normalize } from "node:path";
import type { Reading } from "../analysis/baseline.js";
import { type CheckResult, prepareCheck, type Verdict } from "../analysis/check.js";
import { collect, fail, InputError } from "../input/faults.js";
import { readYaml } from "../input/yaml.js";
import { type Options, withLab } from "../pool/lab.js";
import { NEWER_FORMAT, readBaseline, writeBaseline } from "../report/baseline-file.js";

import { isYamlFile, stem } from "../scenario/house-rules.js";
import { override } from "../scenario/overrides.js";
import { isHouseRule, readScenario } from "../scenario/read.js";
import { type LoadOptions, surroundingsWith } from "./load.js";
import { MEGABYTE, readText } from "./read.js";
import { writeTogether } from "./write.js";

export interface CheckOptions extends Options, LoadOptions {
  /** Records the present figures as the baselines. Expectations are still checked. */
  readonly update?: boolean;
}

const SUFFIX = ".baseline.csv";
const LARGEST_BASELINE = 200 * MEGABYTE;

const baselineOf = (file: string): string => file.replace(/\.[^./\\]*$/, "") + SUFFIX;

/** Holds scenario files, and those in folders, to their expectations and baselines. */
export async function check(paths: readonly string[], options: CheckOptions = {}): Promise<CheckResult> {
  const { update = false } = options;
  const narrowing = (["set", "ruleset", "swimmer", "distance"] as const).find((flag) => options[flag]?.length);
  if (update && narrowing)
    fail(
      { file: `--${narrowing}` },
      "--update records a scenario as its file has it, so the two cannot go together",
    );

  const surroundings = await surroundingsWith(options.plugin);
  const found = [...new Set(paths.flatMap((path) => (isFolder(path) ? filesIn(path) : [normalize(path)])))];
  const yamlFiles = found.filter((file) => !file.endsWith(SUFFIX));
  // Scenarios are read first, so that nothing is worked out or written if any has a fault.
  const checks = collect(yamlFiles, (file) => {
    const root = readYaml(readText(file), file);
    if (isHouseRule(root)) return [];
    const twin = yamlFiles.find((other) => other < file && baselineOf(other) === baselineOf(file));
    if (twin) fail({ file }, `this would share ${baselineOf(file)} with ${twin}; rename one`);
    const whole = readScenario(root, stem(file), surroundings);
    const subject = { whole, played: override(whole, options), baseline: baselineFor(file, update) };
    return [{ file, run: prepareCheck(subject, yamlFiles.length, update) }];
  }).flat();
  const orphans = found.filter(
    (file) =>
      file.endsWith(SUFFIX) &&
      !["yaml", "yml", "json"].some((type) => existsSync(file.replace(SUFFIX, `.${type}`))),
  );
  if (checks.length + orphans.length === 0)
    fail({ file: paths.join(", ") }, "there is no scenario here, and so nothing to check");

  const files: (Verdict & { file: string })[] = [];
  await withLab(surroundings, options, "exact if affordable", async (lab) => {
    for (const { file, run } of checks) {
      const onProgress = (done: number): void => lab.onProgress?.((files.length + done) / checks.length);
      files.push({ file, ...(await run({ ...lab, onProgress })) });
    }
  });
  const updated = update
    ? files.map(({ file, sweepKeys, readings }) => [baselineOf(file), writeBaseline(sweepKeys, readings)] as const)
    : [];
  writeTogether(updated);
  return {
    passed: orphans.length === 0 && files.every(({ passed }) => passed),
    files,
    orphans,
    updated: updated.map(([path]) => path),
  };
}

function baselineFor(file: string, updating: boolean): Reading[] | undefined {
  const path = baselineOf(file);
  if (!existsSync(path)) return undefined;
  try {
    const baseline = readBaseline(readText(path, { file: path }, LARGEST_BASELINE), path);
    return updating ? undefined : baseline;
  } catch (error) {
    // Updating is how a damaged baseline is mended, but it must not overwrite what a newer release stored.
    if (updating && error instanceof InputError && !error.message.includes(NEWER_FORMAT)) return undefined;
    throw error;
  }
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : isYamlFile(path) || path.endsWith(SUFFIX) ? [path] : [];
    });
}
