import { type Ruleset, rulesetsIn } from "../../rulesets/contract.js";
import { guarded, HOST } from "../../rulesets/guard/index.js";
import { BUILT_IN } from "../../rulesets/index.js";
import type { Surroundings } from "../../scenario/scenario.js";
import { SHELF } from "../../scenario/shelf.js";
import { fail } from "../../values/faults.js";
import { quote } from "../../values/problem.js";
import type { ForWorker } from "../given.js";
import type { NamedFile } from "../messages.js";
import { findFile, type Project, pathBeside } from "../project.js";

declare const swimlabGiven: ForWorker;

export const { shipped: SHIPPED } = swimlabGiven;
export const PLUGINS = swimlabGiven.plugins.map(({ file }) => file);

export const RULESETS: readonly Ruleset[] = [
  ...BUILT_IN,
  ...swimlabGiven.plugins
    .flatMap(({ load }) => rulesetsIn(load(HOST)))
    .map((ruleset) => guarded(ruleset, (reason) => fail({ file: "--plugin" }, reason))),
];

/** `named` hears of each file that the scenario opens. */
export function surroundingsOf(project: Project, named?: (file: NamedFile) => void): Surroundings {
  return {
    rulesets: RULESETS,
    plugins: PLUGINS,
    shelf: SHELF,
    open(written, from) {
      const path = pathBeside(from.file, written);
      const [file, text] =
        findFile(path, project, SHIPPED) ??
        fail(from, `this page does not have ${quote(written)}; press Open, and choose that file`);
      named?.({ file, path, text });
      return { file, text };
    },
  };
}
