// An option is declared once. From that come its type, its flag, its help and a page's control.
import { at } from "../values/faults.js";
import { requireName } from "../values/names.js";

export interface Reading {
  /** Where a fault in this option is said to lie. */
  readonly flag: string;
  /** For an option whose meaning hangs on another. */
  read<Value>(other: Option<never, Value, never>): Value | undefined;
}

type Read<Asked, Value, Subject> = (asked: Asked, subject: Subject, reading: Reading) => Value;

/** A host gives an `Asked`, and the answer gets a `Value`. */
export interface Option<Asked = never, Value = unknown, Subject = unknown> {
  readonly form: "toggle" | "single" | "repeatable";
  readonly meaning: string;
  readonly choices?: readonly string[];
  readonly required?: boolean;
  /** The name of an option that cannot go with it. */
  readonly conflicts?: string;
  /** Taken, but not offered. */
  readonly hidden?: boolean;
  /** It has no flag and no control. */
  readonly libraryOnly?: boolean;
  readonly read: Read<Asked, Value, Subject>;
  /** What it does to the subject. Later options, and the answer, get the changed one. */
  apply?(subject: Subject, value: Value): unknown;
}

export type Options = Readonly<Record<string, Option<never, unknown, never>>>;

type Needed<O> = { [Name in keyof O]: O[Name] extends { required: true } ? Name : never }[keyof O];
type Some<O, All extends Record<keyof O, unknown>> = Partial<All> & Pick<All, Needed<O>>;

export type Asked<O extends Options> = Some<O, { [Name in keyof O]: Parameters<O[Name]["read"]>[0] }>;
export type Values<O extends Options> = Some<O, { [Name in keyof O]: ReturnType<O[Name]["read"]> }>;

/** Without a reader, the value is what was asked. */
function ofForm<Usual>(form: Option["form"]) {
  return <Asked = Usual, Value = Asked, Subject = unknown>(
    meaning: string,
    read: Read<Asked, Value, Subject> = (asked) => asked as never,
    apply?: (subject: Subject, value: Value) => Subject,
  ): NoInfer<Option<Asked, Value, Subject>> => ({ form, meaning, read, apply });
}

export const toggle = ofForm<boolean>("toggle");
export const single = ofForm<string>("single");
export const repeatable = ofForm<readonly string[]>("repeatable");

export const required = <O>(option: O) => ({ ...option, required: true as const });

export const oneOf = <const Choice extends string>(meaning: string, choices: readonly Choice[]) => ({
  ...single(meaning, (asked: Choice, _, { flag }) => choiceIn(flag, asked, choices)),
  choices,
});

/** `toShore` is `--to-shore`. */
export const flagOf = (name: string): string =>
  `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

export function choiceIn<Choice extends string>(flag: string, asked: string, choices: readonly Choice[]): Choice {
  // Questions differ in which name for Markdown they list, and take both.
  const markdown = choices.find((choice) => [asked, choice].every((name) => /^(md|markdown)$/i.test(name)));
  return markdown ?? at({ file: flag }, () => requireName("value", asked, choices));
}

/** Reads what was asked, in the order of the declarations, and each option once. */
export function readOptions<O extends Options, Subject>(
  options: O,
  subject: Subject,
  asked: Asked<O>,
): [subject: Subject, values: Values<O>] {
  const values: Record<string, unknown> = {};
  const read = (option: Options[string]): never => {
    const name = Object.keys(options).find((one) => options[one] === option)!;
    const given = asked[name as keyof typeof asked];
    if (given !== undefined && !Object.hasOwn(values, name)) {
      values[name] = option.read(given as never, subject as never, { flag: flagOf(name), read });
      subject = (option.apply?.(subject as never, values[name]) as Subject) ?? subject;
    }
    return values[name] as never;
  };
  Object.values(options).forEach(read);
  return [subject, values as Values<O>];
}

const shellWord = (word: string): string =>
  /^[\w./,:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

type Flags = Readonly<Record<string, boolean | string | number | readonly string[] | undefined>>;

/** A command that the user is told to type. Each part is a word, or what is asked, by option. */
export function commandLine(...parts: (string | Flags)[]): string {
  const flag = ([name, asked]: [string, Flags[string]]): string[] =>
    [asked ?? []]
      .flat()
      .flatMap((one) => (one === false ? [] : one === true ? flagOf(name) : [flagOf(name), `${one}`]));
  const words = parts.flatMap((part) => (typeof part === "string" ? part : Object.entries(part).flatMap(flag)));
  return ["swimlab", ...words].map(shellWord).join(" ");
}
