// One question, asked and presented as the command line does it.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { render } from "../../present/blocks.js";
import { tableOf } from "../../present/charts/layout.js";
import { blankDocuments } from "../../present/documents.js";
import { html } from "../../present/markup.js";
import { terminal } from "../../present/terminal.js";
import { commandLine, flagOf, readOptions } from "../../questions/options.js";
import { type Host, methodFor, type Question } from "../../questions/question.js";
import type { Lab } from "../../results/lab.js";
import type { Scenario } from "../../scenario/scenario.js";
import { collect, fail } from "../../values/faults.js";
import type { Asked, Shown } from "../messages.js";
import type { Project } from "../project.js";
import { offeredBy } from "./catalogue.js";
import { OPENERS } from "./subjects.js";
import { PLUGINS } from "./surroundings.js";

export interface Asking {
  readonly question: Question;
  readonly project: Project;
  readonly scenario: Scenario;
  readonly asked: Asked;
}

export interface Answered<Answer = unknown, Subject = unknown> extends Asking {
  readonly subject: Subject;
  readonly options: object;
  readonly answer: Answer;
}

const HOST: Host = {
  screen: terminal(100),
  documents: blankDocuments,
  // A browser lends its own digest only to pages that are served securely.
  digest: (content) => bytesToHex(sha256(utf8ToBytes(content))),
  interruptibly: async (work) => (await work()) as never,
};

/** Only what the question offers, in each option's own form, and without the blanks. */
export function flagsOf(question: Question, asked: Asked): Asked {
  const offered = offeredBy(question);
  const given = offered.flatMap(({ name, form }): [string, Asked[string]][] => {
    if (form === "toggle") return asked[name] === true ? [[name, true]] : [];
    const texts = [asked[name]].flat().flatMap((text) => (typeof text === "string" && text.trim()) || []);
    return texts.length > 0 ? [[name, form === "single" ? texts[0]! : texts]] : [];
  });
  const flags = Object.fromEntries(given);
  collect(offered, ({ name, required }) => {
    const rival = question.options[name]?.conflicts;
    if (required && !(name in flags)) fail({ file: flagOf(name) }, "a value is missing here");
    if (rival && name in flags && rival in flags) fail({ file: flagOf(name) }, `this cannot go with \`${rival}\``);
  });
  return flags;
}

/** `more` holds options that the page wants for itself, and that no command need show. */
export async function answered(
  asking: Asking,
  lab: Omit<Lab, "method"> & Partial<Lab>,
  more: Asked = {},
): Promise<Answered> {
  const { question, project, scenario, asked } = asking;
  const opened = OPENERS[question.about].open(
    scenario,
    { ...asked, ...question.loading?.(asked as never) },
    project,
  );
  const [subject, options] = readOptions(question.options, opened, { ...asked, ...more } as never);
  const method = methodFor(asked, question.usualMethod?.(subject) ?? "sampled");
  return { ...asking, subject, options, answer: await question.answer(subject, options, { method, ...lab }) };
}

const PAGE_RENDERER = { ...html, grid: tableOf };

export async function shownOf({ question, project, asked, subject, options, answer }: Answered): Promise<Shown> {
  const context = { subject: subject as never, asked, host: HOST };
  const { blocks, printed, files, notices = [] } = await question.present(answer, options, context);
  const first = blocks.flatMap((block) => ("text" in block ? block.text : "heading" in block ? block.heading : []));
  return {
    question: question.name,
    isRough: false,
    method: "",
    lead: "",
    figures: render(blocks, PAGE_RENDERER),
    notices,
    glance: first[0] ?? question.inWords,
    command: commandLine(question.name, project.main, asked, { plugin: PLUGINS }),
    printed: printed ?? render(blocks, HOST.screen),
    files: { ...files, ...OPENERS[question.about].written?.(answer as never) },
  };
}
