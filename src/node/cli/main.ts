import yargs, { type Argv } from "yargs";
import manifest from "../../../package.json" with { type: "json" };
import { printable } from "../../present/blocks.js";
import { QUESTIONS } from "../../questions/index.js";
import type { Question } from "../../questions/question.js";
import { describePlace, InputError } from "../../values/faults.js";
import { quote } from "../../values/problem.js";
import { commandFor } from "./command.js";
import { exploreCommand } from "./explore.js";
import { readToggles } from "./flags.js";
import { initCommand } from "./init.js";
import { exitOnInterrupt } from "./interrupt.js";
import { EXIT } from "./status.js";
import { keepHeapTight } from "./v8.js";

// The reference comes last in the help, after everything that does a job.
const { rules, ...others } = QUESTIONS;
const COMMANDS = [
  initCommand,
  ...Object.values<Question>(others).map(commandFor),
  exploreCommand,
  commandFor(rules),
];
const MOST_FAULTS_SHOWN = 200;

class UsageError extends Error {}

export async function main(words: string[]): Promise<void> {
  exitOnInterrupt();
  keepHeapTight();
  // A reader that has seen enough, such as `head`, closes the pipe. That is no failure, and must not hide a failed check.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") process.exitCode = EXIT.failure;
    });
  }
  try {
    refuseDroppedWords(words);
    await chosenWork(words)?.();
  } catch (error) {
    process.exitCode = error instanceof InputError || error instanceof UsageError ? EXIT.badInput : EXIT.failure;
    process.stderr.write(`${explain(error as Error).join("\n")}\n`);
  }
}

const parserOf = (words: string[]): Argv =>
  yargs(words)
    .scriptName("swimlab")
    .usage("$0 <command>\n\nBalance analysis for the swimming rules of tabletop games.")
    .locale("en")
    .parserConfiguration({
      "parse-numbers": false,
      "parse-positional-numbers": false,
      "dot-notation": false,
      "boolean-negation": false,
    })
    .middleware((flags) => readToggles(words, flags))
    .strict()
    .recommendCommands()
    .demandCommand(1, "Name a command; `swimlab init` is a good first one.")
    .version(manifest.version)
    .alias("help", "h")
    .wrap(Math.min(100, process.stdout.columns || 100))
    .exitProcess(false)
    .fail((message, error) => {
      throw message ? new UsageError(message) : error;
    });

/** Undefined where yargs has answered by itself, as it does `--help`. */
function chosenWork(words: string[]): (() => Promise<void>) | undefined {
  let work: (() => Promise<void>) | undefined;
  // After a handler that returns, yargs lays out its help in case of failure, which takes as long as a small run.
  const choose = (chosen: typeof work): never => {
    work = chosen;
    throw new Error("chosen");
  };
  try {
    const { _: taken } = COMMANDS.reduce((all, add) => add(all, choose), parserOf(words)).parseSync();
    // yargs takes a last `help` as --help, even after the files that it should have checked.
    if (taken.length > 1 && words.includes("help") && !words.some((word) => /^(-h|--help)$/.test(word)))
      throw new UsageError("nothing was run, since `help` asks for help; write `./help` for a file of that name.");
  } catch (error) {
    if (!work) throw error;
  }
  return work;
}

/** Strict as it is, yargs passes over what follows `--`, a lone `-`, and a flag named after a positional argument. */
function refuseDroppedWords(words: string[]): void {
  const afterDashes = words.find((_, index) => words[index - 1] === "--");
  if (afterDashes !== undefined)
    throw new UsageError(`${quote(afterDashes)} follows \`--\`, where nothing is read; leave the \`--\` out.`);
  const stray = words.find((word) => /^(-|--(files?|name|_|\$0)(=.*)?)$/s.test(word));
  if (stray) throw new UsageError(`${quote(stray)} is not a flag; name the file straight after the command.`);
}

function explain(error: Error): string[] {
  if (error instanceof UsageError)
    return [`swimlab: ${error.message}`, "Add --help to see what the command takes."];
  if (!(error instanceof InputError)) return [`swimlab: ${printable(error?.message ?? String(error))}`];
  const lines = error.faults
    .slice(0, MOST_FAULTS_SHOWN)
    .map((fault) => printable(`${describePlace(fault)}: ${fault.message}`));
  return error.faults.length > lines.length
    ? [...lines, `... and ${error.faults.length - lines.length} more`]
    : lines;
}
