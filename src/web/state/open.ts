import type { Files } from "../../present/csv.js";
import { yamlOf } from "../../present/yaml.js";
import { baseName, isSheet, type Project } from "../project.js";
import { parsed, reach } from "../text/find.js";

/** A file is known by its keys even if it has faults, so that they can be mended here. */
const isScenario = ([file, text]: [string, string]): boolean =>
  !isSheet(file) && /(^|[{,])\s*"?(swimmers|rulesets|distances)"?\s*:/im.test(text);

/** A scenario among the files takes the place of the present one. Others join it, or replace their namesakes. */
export function withOpened(project: Project, opened: Files): Project {
  const [main, text] = Object.entries(opened).find(isScenario) ?? [];
  const { [project.main]: _, ...others } = project.files;
  const kept = main === undefined ? project.files : others;
  const pathOf = (name: string): string => Object.keys(kept).find((path) => baseName(path) === name) ?? name;
  const files = {
    ...kept,
    ...Object.fromEntries(Object.entries(opened).map(([name, all]) => [pathOf(name), all])),
  };
  if (main === undefined) return { ...project, files };
  const recorded = recordedIn(text!);
  return recorded ? { main: "scenario.yaml", files: { "scenario.yaml": recorded } } : { main: pathOf(main), files };
}

/** The scenario in a `run.json`. */
function recordedIn(text: string): string | undefined {
  const document = parsed(text);
  const [generator, scenario] = ["generator", "scenario"].map((key) => reach(document, [key]));
  const isRecord = document.errors.length + generator!.rest.length + scenario!.rest.length === 0;
  return isRecord ? yamlOf(scenario!.node?.toJS(document)) : undefined;
}
