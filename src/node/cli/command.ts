// Any question as a command.
import type { Argv, PositionalOptions } from "yargs";
import { render } from "../../present/blocks.js";
import { baselineOf, type CheckResult } from "../../questions/check/answer.js";
import type { Shared } from "../../questions/common-options.js";
import { readOptions } from "../../questions/options.js";
import { optionsOf, type Question, type Subjects } from "../../questions/question.js";
import { stage } from "../../values/progress.js";
import { openGate, record } from "../files/baselines.js";
import { loadRules, scenarioIn, surroundingsWith } from "../files/load.js";
import { protect } from "../files/read.js";
import { withLab } from "../pool/lab.js";
import { host, prepareToWrite, save, tell } from "./console.js";
import { flagsFor } from "./flags.js";
import { interruptibly } from "./interrupt.js";
import { withProgress } from "./progress.js";
import { EXIT } from "./status.js";

/** Declares a command, whose handler passes its work to `choose`. */
export type Command = (cli: Argv, choose: (work: () => Promise<void>) => void) => Argv;

export type Flags = Shared & { file?: string; files?: string[]; name?: string };

interface Opener<Subject> {
  /** The positional argument that names the subject. */
  readonly usage: string;
  readonly positional: [name: string, PositionalOptions];
  open(flags: Flags): Promise<Subject>;
  /** Writes back what the answer changes. */
  close?(answer: unknown): Promise<void>;
}

export const OPENERS: { [About in keyof Subjects]: Opener<Subjects[About]> } = {
  scenario: {
    usage: "<file>",
    positional: ["file", { type: "string", demandOption: true, describe: "A scenario" }],
    async open(flags) {
      const surroundings = await surroundingsWith(flags.plugin);
      return interruptibly(() => scenarioIn(flags.file!, surroundings, flags));
    },
  },
  rules: {
    usage: "[name]",
    positional: ["name", { type: "string", describe: "A ruleset, a house rule's file, or a scenario" }],
    open: (flags) => loadRules(flags.name, flags),
  },
  gate: {
    usage: "<files..>",
    positional: [
      "files",
      { type: "string", array: true, demandOption: true, describe: "Scenarios, or folders of them" },
    ],
    open: (flags) => openGate(flags.files!, flags),
    async close(result: CheckResult) {
      await record(result);
      for (const { file } of result.files) protect(baselineOf(file));
    },
  },
};

export function commandFor(question: Question): Command {
  const { name, inWords, example, about } = question;
  const { usage, positional } = OPENERS[about];
  const describe = (cli: Argv): Argv => {
    cli.positional(...positional).options(flagsFor(optionsOf(question)));
    return example ? cli.example(`$0 ${name} ${example}`, "") : cli;
  };
  return (cli, choose) =>
    cli.command(`${name} ${usage}`, inWords, describe, (flags) => choose(() => answer(question, flags as Flags)));
}

async function answer(question: Question, asked: Flags): Promise<void> {
  const { shown, output, news, warnings } = await withProgress(asked, () => workOut(question, asked));
  if (shown.failed) process.exitCode = EXIT.checkFailed;
  process.stdout.write(output);
  tell(asked, shown.notices ?? [], ...news);
  tell({}, [], ...warnings);
}

/** Saves before anything is printed, so that a reader who closes the pipe early loses no file. */
async function workOut(question: Question, asked: Flags) {
  const { open, close } = OPENERS[question.about];
  const opened = await open({ ...asked, ...question.loading?.(asked as never) });
  const [subject, options] = await interruptibly(() => readOptions(question.options, opened, asked as never));
  const method = question.usualMethod?.(subject);
  if (method) prepareToWrite(asked);
  const onProgress = stage("Swimming");
  onProgress(0);
  const result = await interruptibly(() =>
    withLab(subject.surroundings, { ...asked, onProgress }, method, (lab) =>
      question.answer(subject, options, lab),
    ),
  );
  await close?.(result);

  const shown = await interruptibly(() => question.present(result, options, { subject, asked, host }));
  const output = shown.printed ?? (await interruptibly(() => render(shown.blocks, host.screen)));
  return { shown, output, ...(await save(asked, shown.files)) };
}
