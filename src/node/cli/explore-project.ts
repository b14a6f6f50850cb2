// The files that the workbench is given.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import type { Files } from "../../present/csv.js";
import { yamlOf } from "../../present/yaml.js";
import { BASELINE_SUFFIX } from "../../questions/check/answer.js";
import { casesOf } from "../../scenario/cases.js";
import { documentOf } from "../../scenario/document.js";
import { stem } from "../../scenario/rule-files.js";
import type { Surroundings } from "../../scenario/scenario.js";
import { type Project, pathBeside, withPlainBreaks } from "../../web/project.js";
import { sourceOf, withValue } from "../../web/text/edit.js";
import { scenarioIn } from "../files/load.js";
import { readText, shippedFile } from "../files/read.js";
import type { Flags } from "./command.js";

const SCENARIOS = shippedFile("../scenarios");

export function shippedFiles(): Files {
  const paths = readdirSync(SCENARIOS, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(yaml|csv)$/.test(path) && !path.endsWith(BASELINE_SUFFIX))
    .sort();
  const read = (path: string): string => withPlainBreaks(readFileSync(join(SCENARIOS, path), "utf8"));
  return Object.fromEntries(paths.map((path) => [path.replaceAll(sep, "/"), read(path)]));
}

/** The scenario's own text, with every file that it names. No path on this machine goes with them. */
export function projectOf(flags: Flags, surroundings: Surroundings): Project {
  const file = flags.file ?? join(SCENARIOS, "starter.yaml");
  const main = basename(file);
  const paths = new Map([[file, main]]);
  const files: Files = {};
  const open: Surroundings["open"] = (path, from) => {
    const opened = surroundings.open(path, from);
    paths.set(opened.file, pathBeside(paths.get(from.file) ?? main, path));
    files[paths.get(opened.file)!] = withPlainBreaks(opened.text);
    return opened;
  };
  const scenario = scenarioIn(file, { ...surroundings, open }, flags);
  casesOf(scenario);

  // A run's record is no text to work on, and flags that reshape a scenario leave its text behind.
  const { set, ruleset, swimmer, distance } = flags;
  if ("exact" in scenario || set || ruleset || swimmer || distance)
    return { main: `${stem(file)}.yaml`, files: { [`${stem(file)}.yaml`]: yamlOf(documentOf(scenario)) } };
  const text = (["swims", "seed"] as const)
    .filter((key) => flags[key] !== undefined)
    .reduce(
      (edited, key) => withValue(edited, [key], sourceOf(String(scenario[key]))),
      withPlainBreaks(readText(file)),
    );
  return { main, files: { ...files, [main]: text } };
}
