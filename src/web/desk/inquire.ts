import type { Runner } from "../../engine/tasks.js";
import type { CheckResult } from "../../questions/check/answer.js";
import { QUESTIONS } from "../../questions/index.js";
import { casesOf } from "../../scenario/cases.js";
import { type Fault, InputError } from "../../values/faults.js";
import type { Inquiry, NamedFile, News, Outline } from "../messages.js";
import { answered, flagsOf, shownOf } from "./asking.js";
import { QUESTION_LIST } from "./catalogue.js";
import { expectationsOf } from "./expectations.js";
import { outlineOf } from "./outline.js";
import { overview } from "./overview.js";
import { scenarioOf } from "./subjects.js";

export interface Desk {
  readonly runner: Runner;
  /** Aborted once the inquiry is out of date. */
  readonly signal: AbortSignal;
  tell(news: News): void;
}

function faultsIn(error: unknown): readonly Fault[] {
  if (error instanceof InputError) return error.faults;
  throw error;
}

/** Reads the scenario, and answers the question on show. */
export async function inquire(inquiry: Inquiry, desk: Desk): Promise<void> {
  const { project } = inquiry;
  const named = new Map<string, NamedFile>();
  const tellRead = (faults: readonly Fault[], outline?: Outline): void =>
    desk.tell({ read: { outline, faults, named: [...named.values()] } });

  let outline: Outline | undefined;
  let isSound = false;
  try {
    const scenario = scenarioOf(project, (file) => named.set(file.file, file));
    outline = outlineOf(scenario);
    casesOf(scenario);
    isSound = true;
    tellRead([], outline);

    const question = QUESTION_LIST.find(({ name }) => name === inquiry.question)!;
    const asked = flagsOf(question, { ...outline.starts[question.name], ...inquiry.asked, ...inquiry.saving });
    const asking = { question, project, scenario, asked };
    const lab = { runner: desk.runner, onProgress: progressTo(desk) };
    if (question === QUESTIONS.run) return await overview(asking, inquiry, lab, desk);
    const done = await answered(asking, lab);
    const lead = question === QUESTIONS.check ? expectationsOf(scenario, done.answer as CheckResult, asked) : "";
    desk.tell({ shown: { ...(await shownOf(done)), lead } });
  } catch (error) {
    if (isSound) desk.tell({ refused: faultsIn(error) });
    else tellRead(faultsIn(error), outline);
  }
}

/** Tells of whole percents only, since each is a message. */
function progressTo({ tell }: Desk): (done: number) => void {
  let told = 0;
  return (done) => {
    const progress = Math.floor(done * 100) / 100;
    if (progress !== told) tell({ progress });
    told = progress;
  };
}
