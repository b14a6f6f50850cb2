// Declared options as yargs flags. Values stay text until their own readers take them.
import type { Options as Flags } from "yargs";
import { choiceIn, flagOf, type Options } from "../../questions/options.js";
import { at, fail } from "../../values/faults.js";
import { kind } from "../../values/kinds.js";
import { parseValue } from "../../values/parse.js";

export function flagsFor(options: Options): Record<string, Flags> {
  const offered = Object.entries(options).filter(([, { libraryOnly }]) => !libraryOnly);
  return Object.fromEntries(
    offered.map(([name, option]) => [flagOf(name).slice(2), flagFor(flagOf(name), option)]),
  );
}

function flagFor(flag: string, { form, meaning, choices, required, conflicts, hidden }: Options[string]): Flags {
  const describe = choices ? `${meaning}: ${choices.join(", ")}` : meaning;
  const common = { describe, hidden, demandOption: required, ...(conflicts && { conflicts }) };
  if (form === "toggle") return { type: "boolean", ...common };
  const coerce = (value: string | string[]): string | string[] => {
    if (form === "repeatable") return [value].flat();
    if (Array.isArray(value)) fail({ file: flag }, "give this only once");
    if (!value) fail({ file: flag }, "a value is missing here");
    return choices ? choiceIn(flag, value, choices) : value;
  };
  return { type: "string", requiresArg: true, coerce, ...common };
}

/** yargs reads `--exact=yes`, and any other word but `true`, as no. */
export function readToggles(words: readonly string[], flags: Record<string, unknown>): void {
  for (const word of words) {
    const [, written = "", value = ""] = /^--([^=]+)=(.*)$/s.exec(word) ?? [];
    const name = written.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    if (typeof flags[name] !== "boolean") continue;
    flags[name] = /^[01]$/.test(value)
      ? value === "1"
      : at({ file: flagOf(name) }, () => parseValue(kind.flag, value));
  }
}
