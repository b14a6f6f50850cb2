import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { RECORD } from "../../questions/run/record.js";
import type { Ruleset } from "../../rulesets/contract.js";
import { BUILT_IN } from "../../rulesets/index.js";
import { addOnAlone } from "../../scenario/add-on-alone.js";
import { type Overrides, override } from "../../scenario/overrides.js";
import { isHouseRule, readScenario, scenarioSchema, valueAt } from "../../scenario/read.js";
import { isYamlFile, stem } from "../../scenario/rule-files.js";
import type { Scenario, Surroundings } from "../../scenario/scenario.js";
import { SHELF } from "../../scenario/shelf.js";
import { entryOf } from "../../scenario/syntax/entry.js";
import { textOf } from "../../scenario/syntax/readers.js";
import { readYaml } from "../../scenario/syntax/yaml.js";
import { fail } from "../../values/faults.js";
import { MEGABYTE } from "../../values/file-text.js";
import { quote } from "../../values/problem.js";
import { importPlugin } from "../pool/plugins.js";
import { openBeside, readText } from "./read.js";

export interface LoadOptions extends Overrides {
  /** Paths of modules whose default export is a ruleset. They are run, so they must be trusted. */
  readonly plugin?: readonly string[];
}

/** Reads a scenario file, or the `run.json` of an earlier run. */
export async function loadScenario(file: string, options: LoadOptions = {}): Promise<Scenario> {
  return scenarioIn(file, await surroundingsWith(options.plugin), options);
}

export function scenarioIn(file: string, surroundings: Surroundings, options: Overrides): Scenario {
  // A record spells out what its scenario left to ranges, defaults and other files.
  const root = readYaml(readText(file, { file }, (basename(file) === RECORD ? 50 : 1) * MEGABYTE), file);
  const recorded = valueAt(root, "generator") && valueAt(root, "scenario");
  const scenario = override(readScenario(recorded ?? root, stem(file), surroundings, !!recorded), options);
  const method = valueAt(root, "method");
  return recorded
    ? { ...scenario, exact: method && textOf(method) === "exact", toShore: !!valueAt(root, "toShore") }
    : scenario;
}

/** Reads a scenario from YAML text, or from the same thing as data. Paths in it are relative to the working folder. */
export async function parseScenario(source: string | object, options: LoadOptions = {}): Promise<Scenario> {
  const root = typeof source === "string" ? readYaml(source, "scenario") : entryOf(source, "scenario");
  return override(readScenario(root, "scenario", await surroundingsWith(options.plugin)), options);
}

/** `name` is a ruleset, a house rule, an add-on or a scenario. Without one, every loaded ruleset is meant. */
export async function loadRules(name: string | undefined, options: LoadOptions): Promise<Scenario> {
  if (name && (isYamlFile(name) || /\.json$/i.test(name)) && !isHouseRule(readYaml(readText(name), name)))
    return loadScenario(name, options);
  const anyone = await parseScenario("swimmers: { anyone: }", { plugin: options.plugin });
  const addOn = name ? addOnAlone({ at: { file: "rules" }, text: name }, anyone.surroundings) : undefined;
  if (addOn) return override({ ...anyone, rulesets: [addOn] }, options);
  return override(anyone, { ...options, ruleset: [...(name ? [name] : []), ...(options.ruleset ?? [])] });
}

export async function surroundingsWith(plugins: readonly string[] = []): Promise<Surroundings> {
  const paths = [...new Set(plugins.map((path) => resolve(path)))];
  const rulesets = [...BUILT_IN];
  for (const path of paths) {
    const refuse = (reason: string): never => fail({ file: "--plugin" }, `${path}: ${reason}`);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) refuse("there is no such file");
    const loaded = await importPlugin(path).catch((error: Error) => refuse(`it does not load: ${error.message}`));
    if (loaded.length === 0 || !loaded.every(isRuleset)) {
      refuse("its default export must be `defineRuleset({ name, summary, roundSeconds, settings, rules })`");
    }
    for (const ruleset of loaded) {
      if (rulesets.some(({ name }) => name === ruleset.name))
        refuse(`there is already a ruleset called ${quote(ruleset.name)}`);
      rulesets.push(ruleset);
    }
  }
  return { rulesets, plugins: paths, shelf: SHELF, open: openBeside };
}

function isRuleset(ruleset: Partial<Ruleset> | null): boolean {
  return (
    typeof ruleset?.name === "string" &&
    typeof ruleset.rules === "function" &&
    ruleset.roundSeconds! >= 0.001 &&
    !!ruleset.settings
  );
}

/** The JSON Schema of a scenario, with the settings of any plug-ins. */
export async function jsonSchema(options: Pick<LoadOptions, "plugin"> = {}): Promise<object> {
  return scenarioSchema(await surroundingsWith(options.plugin));
}
