import type { ArgumentsCamelCase, Argv } from "yargs";

export type Command = (cli: Argv) => Argv;

export function command<Flags>(
  usage: string,
  question: string,
  flags: (cli: Argv) => Argv<Flags>,
  act: (flags: ArgumentsCamelCase<Flags>) => Promise<void>,
): Command {
  return (cli) => cli.command(usage, question, flags, act);
}
