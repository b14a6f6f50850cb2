import { check } from "../../index.js";
import { command } from "../../node/cli/command.js";
import { onScreen, shellWord, tell, withProgress } from "../../node/cli/console.js";
import { COMMON_FLAGS, oneOf, single, toggle } from "../../node/cli/flags.js";
import { interruptibly } from "../../node/cli/interrupt.js";
import { EXIT } from "../../node/cli/status.js";
import { baselineOf } from "../../node/files/baselines.js";
import { protect } from "../../node/files/read.js";
import { writeInto } from "../../node/files/write.js";
import { render } from "../../present/blocks.js";
import { markdown } from "../../present/markup.js";
import { checkJunit } from "./junit.js";
import { checkReport } from "./report.js";

const FILE_NAMES = { text: "check.txt", markdown: "check.md", junit: "check.xml" };

export const checkCommand = command(
  "check <files..>",
  "Did this commit move the balance?",
  (cli) =>
    cli
      .positional("files", {
        type: "string",
        array: true,
        demandOption: true,
        describe: "Scenarios, or folders of them",
      })
      .options({
        update: toggle("Record the present figures as the baseline"),
        tolerance: single("tolerance", "How far a figure may move (default: 0.1%)"),
        format: oneOf("format", "How to print the result", ["text", "markdown", "junit"]),
        ...COMMON_FLAGS,
        out: single("out", "A folder to save the result in as well"),
      })
      .example("$0 check scenarios --format markdown", ""),
  async ({ format = "text", ...flags }) => {
    const result = await withProgress(flags, (options) => check(flags.files, options));
    const carriedOver = [
      ...(flags.plugin ?? []).flatMap((plugin) => ["--plugin", plugin]),
      ...(["swims", "seed"] as const).flatMap((name) => (flags[name] ? [`--${name}`, flags[name]] : [])),
      ...(flags.exact ? ["--exact"] : []),
    ];
    const accept = {
      lead: flags.set
        ? "If the change is meant, move it from --set into the scenario, and then accept it with:"
        : "If the change is meant, accept it with:",
      command: (files: string[]): string =>
        ["swimlab", "check", "--update", ...files, ...carriedOver].map(shellWord).join(" "),
    };
    const output = await interruptibly(() => {
      if (format === "junit") return checkJunit(result, accept);
      const blocks = checkReport(result, accept);
      return format === "markdown" ? render(blocks, markdown) : onScreen(blocks);
    });

    for (const { file } of result.files) protect(baselineOf(file));
    if (flags.out) await writeInto(flags.out, { [FILE_NAMES[format]]: output });
    if (!result.passed) process.exitCode = EXIT.checkFailed;
    process.stdout.write(output);
    // Of the notices, only a change of method and the caveats bear on a gate.
    const sampled = result.files.filter(({ swims }) => swims !== null && !flags.swims);
    tell(flags, [
      ...sampled.map(({ file }) => `${file} is past the exact solver's budget, and was sampled.`),
      ...new Set(result.files.flatMap(({ caveats }) => caveats)),
    ]);
  },
);
