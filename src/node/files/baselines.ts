import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, normalize, resolve } from "node:path";
import { withMark } from "../../present/csv.js";
import { BASELINE_SUFFIX, baselineOf, type CheckResult, type Gate } from "../../questions/check/answer.js";
import { NEWER_FORMAT, readBaseline, writeBaseline } from "../../questions/check/baseline-file.js";
import type { RecordedCase } from "../../questions/check/readings.js";
import { isWhole } from "../../results/figures.js";
import { override } from "../../scenario/overrides.js";
import { isHouseRule, readScenario } from "../../scenario/read.js";
import { isYamlFile, stem } from "../../scenario/rule-files.js";
import { readYaml } from "../../scenario/syntax/yaml.js";
import { collect, fail, InputError } from "../../values/faults.js";
import { MEGABYTE } from "../../values/file-text.js";
import type { LabOptions } from "../pool/lab.js";
import { type LoadOptions, surroundingsWith } from "./load.js";
import { readText, readUnprotected } from "./read.js";
import { pause, writeTogether } from "./write.js";

type GateOptions = LoadOptions & Pick<LabOptions, "signal"> & { readonly update?: boolean };

const LARGEST_BASELINE = 500 * MEGABYTE;

/** Reads scenario files, and those in folders, with their baselines. */
export async function openGate(paths: readonly string[], options: GateOptions): Promise<Gate> {
  const surroundings = await surroundingsWith(options.plugin);
  const named = paths.flatMap((path) => (isFolder(path) ? filesIn(path) : withScenario(normalize(path))));
  const found = [...new Map(named.map((file) => [resolve(file), file])).values()];
  const sources = found.filter((file) => !isBaseline(file));
  // Scenarios are read first, so that nothing is worked out or written if any has a fault.
  const scenarios = collect(sources, (file) => {
    const root = readYaml(readText(file), file);
    if (isHouseRule(root)) return [];
    const whole = readScenario(root, stem(file), surroundings);
    return [{ file, whole, played: override(whole, options) }];
  }).flat();
  const owners = new Map<string, string>();
  const subjects = [];
  for (const { file, whole, played } of scenarios) {
    const twin = owners.get(resolve(baselineOf(file)));
    if (twin) fail({ file }, `this would share ${baselineOf(file)} with ${twin}; rename one`);
    owners.set(resolve(baselineOf(file)), file);
    subjects.push({ file, whole, played, baseline: await baselineFor(file, options) });
  }
  const orphans = [...new Set([...found.filter(isBaseline), ...sources.map(baselineOf).filter(isPresent)])].filter(
    (baseline) => !owners.has(resolve(baseline)),
  );
  if (subjects.length + orphans.length === 0)
    fail({ file: paths.join(", ") }, "there is no scenario here, and so nothing to check");
  return { surroundings, subjects, orphans };
}

export async function record({ files, updated }: CheckResult, options: GateOptions = {}): Promise<void> {
  const baselines: [path: string, parts: readonly string[]][] = [];
  for (const [index, path] of updated.entries()) {
    const { sweepKeys, cases } = files[index]!;
    baselines.push([path, withMark(await gather(writeBaseline(sweepKeys, cases.filter(isWhole)), options))]);
  }
  await writeTogether(baselines, options.signal);
}

/** Takes a long list a piece at a time, so that it can be interrupted. */
async function gather<Piece>(pieces: Iterable<Piece>, { signal }: GateOptions): Promise<Piece[]> {
  const all: Piece[] = [];
  for (const piece of pieces) {
    if (all.push(piece) % 16 === 1) await pause();
    signal?.throwIfAborted();
  }
  return all;
}

async function baselineFor(file: string, options: GateOptions): Promise<RecordedCase[] | undefined> {
  const path = baselineOf(file);
  if (!isPresent(path)) return undefined;
  try {
    const cases = readBaseline(readUnprotected(path, { file: path }, LARGEST_BASELINE), path);
    if (!options.update) return await gather(cases, options);
    cases.next();
  } catch (error) {
    // Updating is how a damaged baseline is mended, but it must not overwrite what a newer release stored.
    if (!options.update || !(error instanceof InputError) || error.message.includes(NEWER_FORMAT)) throw error;
  }
  return undefined;
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
const isBaseline = (path: string): boolean => path.toLowerCase().endsWith(BASELINE_SUFFIX);

/** True of a broken link too, which must not pass for no baseline. */
const isPresent = (path: string): boolean => !!lstatSync(path, { throwIfNoEntry: false });

/** Folders hold JSON of many kinds. A scenario is known by its keys, even if it does not parse. */
function isJsonScenario(path: string): boolean {
  if (!/\.json$/i.test(path) || !statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const text = readFileSync(path, "utf8");
  try {
    return Object.keys(JSON.parse(text)).some((key) => /^(swimmers|rulesets|distances|expect)$/i.test(key));
  } catch {
    return /\bswimmers\b/i.test(text);
  }
}

const mayBeScenario = (path: string): boolean => isYamlFile(path) || isJsonScenario(path);

/** To name a baseline is to ask for its scenario to be checked. */
function withScenario(path: string): string[] {
  if (!isBaseline(path)) return [path];
  const beside = ["yaml", "yml", "json"].map((type) => `${path.slice(0, -BASELINE_SUFFIX.length)}.${type}`);
  return [path, ...beside.filter((file) => existsSync(file) && mayBeScenario(file))];
}

/** Follows links, to each folder once. */
function filesIn(folder: string, seen = new Set<string>()): string[] {
  if (seen.has(realpathSync(folder))) return [];
  seen.add(realpathSync(folder));
  return readdirSync(folder)
    .filter((name) => !name.startsWith(".") && name !== "node_modules")
    .sort()
    .map((name) => join(folder, name))
    .flatMap((path) =>
      isFolder(path) ? filesIn(path, seen) : isBaseline(path) || mayBeScenario(path) ? [path] : [],
    );
}
