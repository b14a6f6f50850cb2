import { render } from "../../present/blocks.js";
import { markdown } from "../../present/markup.js";
import { fail } from "../../values/faults.js";
import { commandLine, oneOf, single, toggle } from "../options.js";
import { exactIfAffordable, question } from "../question.js";
import { checkAll } from "./answer.js";
import { checkJunit } from "./junit.js";
import { checkReport } from "./report.js";

const FILE_NAMES = { text: "check.txt", markdown: "check.md", junit: "check.xml" };

export const check = question({
  name: "check",
  inWords: "Did this commit move the balance?",
  example: "scenarios --format markdown",
  about: "gate",
  options: {
    update: toggle("Record the present figures as the baseline"),
    tolerance: single("How far a figure may move (default: 0.1%)"),
    format: oneOf("How to print the result", ["text", "markdown", "junit"]),
    out: single("A folder to save the result in as well"),
  },
  usualMethod: exactIfAffordable,
  loading(asked) {
    const narrowing = (["set", "ruleset", "swimmer", "distance"] as const).find((name) => asked[name]?.length);
    if (!asked.update || !narrowing) return {};
    fail(
      { file: `--${narrowing}` },
      "--update records a scenario as its file has it, so the two cannot go together",
    );
  },
  answer: (gate, { update = false }, lab) => checkAll(gate, update, lab),
  present(result, { format = "text", out }, { asked: { set, plugin, swims, seed, exact }, subject, host }) {
    const accept = {
      lead: set
        ? "If the change is meant, move it from --set into the scenario, and then accept it with:"
        : "If the change is meant, accept it with:",
      command: (files: string[]) =>
        commandLine("check", { update: true }, ...files, { plugin, swims, seed, exact }),
    };
    const blocks = checkReport(result, accept);
    const printed =
      format === "junit" ? checkJunit(result, accept) : render(blocks, format === "text" ? host.screen : markdown);
    // Of the notices, only a change of method, what was made of a sheet, and the caveats bear on a gate.
    const sampled = result.files.filter((verdict) => verdict.swims !== null && !swims);
    const notices = [
      ...sampled.map(({ file }) => `${file} is past the exact solver's budget, and was sampled.`),
      ...new Set(subject.subjects.flatMap(({ whole }) => whole.sheet?.notice || [])),
      ...new Set(result.files.flatMap(({ caveats }) => caveats)),
    ];
    return {
      blocks,
      printed,
      notices,
      files: out ? { [FILE_NAMES[format]]: printed } : {},
      failed: !result.passed,
    };
  },
});
