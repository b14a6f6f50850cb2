import { writeInto } from "../files/write.js";
import { check } from "../index.js";
import { render } from "../report/blocks.js";
import { checkReport } from "../report/check.js";
import { checkJunit } from "../report/check-junit.js";
import { markdown } from "../report/markup.js";
import { command } from "./command.js";
import { onScreen, shellWord, tell, withProgress } from "./console.js";
import { COMMON_FLAGS, oneOf, single, toggle } from "./flags.js";
import { EXIT } from "./status.js";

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
    ];
    const accept = (files: string[]): string =>
      ["swimlab", "check", "--update", ...files, ...carriedOver].map(shellWord).join(" ");
    const blocks = checkReport(result, accept);
    const output =
      format === "junit"
        ? checkJunit(result, accept)
        : format === "markdown"
          ? render(blocks, markdown)
          : onScreen(blocks);

    if (flags.out) writeInto(flags.out, { [FILE_NAMES[format]]: output });
    if (!result.passed) process.exitCode = EXIT.checkFailed;
    process.stdout.write(output);
    // Of the notices, only a change of method and the caveats bear on a gate.
    const sampled = result.files.filter(({ swims }) => swims !== null && !flags.swims);
    tell(flags, [
      ...sampled.map(({ file }) => `${file} is past the exact solver's budget, and was sampled.`),
      ...new Set(result.files.flatMap(({ caveats }) => caveats)),
      ...(flags.set && !result.passed
        ? ["A change made with --set must go into the scenario before it can be accepted."]
        : []),
    ]);
  },
);
