import type { Options } from "yargs";
import { at, fail } from "../../values/faults.js";
import { kind } from "../../values/kinds.js";
import { requireName } from "../../values/names.js";
import { parseValue } from "../../values/parse.js";

/** A flag that takes one value. Values stay text until the scenario's own readers take them. */
export const single = (name: string, describe: string) =>
  ({
    type: "string",
    requiresArg: true,
    describe,
    coerce: (value: string | string[]): string =>
      Array.isArray(value)
        ? fail({ file: `--${name}` }, "give this only once")
        : value || fail({ file: `--${name}` }, "a value is missing here"),
  }) satisfies Options;

export const oneOf = <const Choice extends string>(name: string, describe: string, choices: readonly Choice[]) =>
  ({
    ...single(name, `${describe}: ${choices.join(", ")}`),
    coerce(value: string | string[]): Choice {
      const written = single(name, describe).coerce(value);
      // Commands differ in which name for Markdown they list, and take both.
      const markdown = /^(md|markdown)$/i.test(written)
        ? choices.find((choice) => /^(md|markdown)$/.test(choice))
        : undefined;
      return markdown ?? at({ file: `--${name}` }, () => requireName("value", written, choices));
    },
  }) satisfies Options;

export const repeatable = (describe: string) =>
  ({
    type: "string",
    requiresArg: true,
    describe,
    coerce: (value: string | string[]): string[] => [value].flat(),
  }) satisfies Options;

export const toggle = (describe: string) => ({ type: "boolean", describe }) satisfies Options;

/** yargs reads `--exact=yes`, and any other word but `true`, as no. */
export function readToggles(words: readonly string[], flags: Record<string, unknown>): void {
  for (const word of words) {
    const [, name = "", value = ""] = /^--([^=]+)=(.*)$/s.exec(word) ?? [];
    if (typeof flags[name] !== "boolean") continue;
    flags[name] = /^[01]$/.test(value)
      ? value === "1"
      : at({ file: `--${name}` }, () => parseValue(kind.flag, value));
  }
}

export const FILE = { type: "string", demandOption: true, describe: "A scenario" } as const;

export const RULESET_FLAGS = {
  set: repeatable("KEY=VALUE, for any key that a sweep takes"),
  ruleset: repeatable("Only this ruleset"),
  plugin: repeatable("A module with a ruleset of your own; its code is run"),
  quiet: toggle("No progress bar or notices"),
};

export const SCENARIO_FLAGS = {
  ...RULESET_FLAGS,
  swimmer: repeatable("Only this swimmer"),
  distance: repeatable("In place of the scenario's distances"),
  seed: single("seed", "Any text or number"),
};

export const METHOD_FLAGS = {
  exact: toggle("Work the answer out exactly, or refuse"),
  swims: single("swims", "Sample, with so many swims a case"),
  workers: single("workers", "Threads (default: one for each core)"),
};

export const OUT_FLAG = { out: single("out", "Folder to write to (default: reports/<file's name>)") };

export const COMMON_FLAGS = { ...METHOD_FLAGS, ...OUT_FLAG, ...SCENARIO_FLAGS };

/** For a command that works nothing out and writes nothing, so that one script can give every command the same flags. */
export const IDLE_FLAGS = Object.fromEntries(
  Object.entries({ ...METHOD_FLAGS, ...OUT_FLAG }).map(([name, flag]) => [name, { ...flag, hidden: true }]),
) as Record<never, Options>;
