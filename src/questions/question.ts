import type { Block, Renderer } from "../present/blocks.js";
import type { Files } from "../present/csv.js";
import type { Lab, Method } from "../results/lab.js";
import type { Scenario } from "../scenario/scenario.js";
import type { Gate } from "./check/answer.js";
import { SHARED, type Shared } from "./common-options.js";
import { type Asked, type Options, readOptions, type Values } from "./options.js";

/** What a question can be about. A host knows how to open each. */
export interface Subjects {
  readonly scenario: Scenario;
  /** A scenario of which only the rulesets matter. */
  readonly rules: Scenario;
  readonly gate: Gate;
}

/** What only a host can do. */
export interface Host {
  /** How blocks are shown when no format is asked for. */
  readonly screen: Renderer;
  /** Loads what makes the blank documents that charts are drawn in. */
  documents(): Promise<() => Document>;
  /** SHA-256, in hexadecimal. */
  digest(content: string): string | Promise<string>;
  /** Does long synchronous work so that the user can break it off. */
  interruptibly<Result>(work: () => Result): Promise<Awaited<Result>>;
}

export interface Presentation {
  readonly blocks: readonly Block[];
  /** To print in place of the blocks, where the options ask for a format. */
  readonly printed?: string;
  readonly files?: Files;
  readonly notices?: readonly string[];
  /** The answer is a no, on which a script should stop. */
  readonly failed?: boolean;
}

export interface Question<
  About extends keyof Subjects = keyof Subjects,
  O extends Options = Options,
  Answer = unknown,
> {
  readonly name: string;
  readonly inWords: string;
  /** What follows the name on a command line. */
  readonly example?: string;
  readonly about: About;
  readonly options: O;
  /** The shared options that it takes, if not all. */
  readonly shared?: Options;
  /** Unless `exact` or `swims` is asked for. Without one, it needs no lab, and answers at once. */
  usualMethod?(subject: Subjects[About]): Method;
  /** Amends, or refuses, what the subject is about to be loaded with. */
  loading?(asked: Asked<O> & Shared): Shared;
  answer(subject: Subjects[About], options: Values<O>, lab: Lab): Answer;
  present(
    answer: Awaited<Answer>,
    options: Values<O>,
    context: { subject: Subjects[About]; asked: Shared; host: Host },
  ): Presentation | Promise<Presentation>;
}

/** Infers the types of a question's options and answer. */
export const question = <About extends keyof Subjects, O extends Options, Answer>(
  definition: Question<About, O, Answer>,
): Question<About, O, Answer> => definition;

export const exactIfAffordable = (): Method => "exact if affordable";

/** `exact` wins over `swims`. */
export const methodFor = ({ exact, swims }: Shared, usual: Method): Method =>
  exact ? "exact" : swims === undefined ? usual : "sampled";

/** In the order to offer them. A question's own option takes the place of a shared one of that name. */
export function optionsOf({ options, shared = SHARED }: Question): Options {
  const own = Object.entries(options).filter(([name]) => !(name in shared));
  return { ...Object.fromEntries(own), ...shared, ...options };
}

/** For a host that wants the answer as data, and presents nothing. */
export function ask<About extends keyof Subjects, O extends Options, Answer>(
  { options, answer }: Question<About, O, Answer>,
  subject: Subjects[About],
  asked: Asked<O>,
  lab?: Lab,
): Answer {
  return answer(...readOptions(options, subject, asked), lab!);
}
