// Opens what a question is about from the page's files, as the command does from a folder.
import { csvFile, type Files } from "../../present/csv.js";
import { baselineOf, type CheckResult } from "../../questions/check/answer.js";
import { readBaseline, writeBaseline } from "../../questions/check/baseline-file.js";
import type { Subjects } from "../../questions/question.js";
import { isWhole } from "../../results/figures.js";
import { type Overrides, override } from "../../scenario/overrides.js";
import { readScenario } from "../../scenario/read.js";
import { stem } from "../../scenario/rule-files.js";
import type { Scenario } from "../../scenario/scenario.js";
import { readYaml } from "../../scenario/syntax/yaml.js";
import type { NamedFile } from "../messages.js";
import { findFile, type Project, textOf } from "../project.js";
import { surroundingsOf } from "./surroundings.js";

export const scenarioOf = (project: Project, named?: (file: NamedFile) => void): Scenario =>
  readScenario(readYaml(textOf(project), project.main), stem(project.main), surroundingsOf(project, named));

interface Opener<Subject> {
  open(whole: Scenario, flags: Overrides & { update?: boolean }, project: Project): Subject;
  /** What the command would write back. */
  written?(answer: never): Files;
}

export const OPENERS: { [About in keyof Subjects]: Opener<Subjects[About]> } = {
  scenario: { open: (whole, flags) => override(whole, flags) },
  rules: { open: (whole, flags) => override(whole, flags) },
  gate: {
    open(whole, flags, project) {
      const [file, text] = (!flags.update && findFile(baselineOf(project.main), project, {})) || [];
      const baseline = file === undefined ? undefined : [...readBaseline(text!, file)];
      const subject = { file: project.main, whole, played: override(whole, flags), baseline };
      return { surroundings: whole.surroundings, subjects: [subject], orphans: [] };
    },
    written: ({ files, updated }: CheckResult) =>
      Object.fromEntries(
        updated.map((path, at) => [
          path,
          csvFile([...writeBaseline(files[at]!.sweepKeys, files[at]!.cases.filter(isWhole))]),
        ]),
      ),
  },
};
