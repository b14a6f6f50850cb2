import { existsSync, lstatSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { SHARED, type Shared } from "../../questions/common-options.js";
import { commandLine } from "../../questions/options.js";
import { isYamlFile } from "../../scenario/rule-files.js";
import { fail } from "../../values/faults.js";
import { readText, shippedFile } from "../files/read.js";
import { writeTogether } from "../files/write.js";
import type { Command } from "./command.js";
import { tell } from "./console.js";
import { flagsFor } from "./flags.js";

const DEFAULT_NAME = "scenario.yaml";

export const initCommand: Command = (cli, choose) =>
  cli.command(
    "init [file]",
    "Write a commented scenario to start from",
    (own) =>
      own.options(flagsFor({ quiet: SHARED.quiet })).positional("file", { type: "string", default: DEFAULT_NAME }),
    (flags) => choose(() => init(flags)),
  );

async function init(flags: Shared & { file: string }): Promise<void> {
  const isFolder = existsSync(join(flags.file, ".", sep));
  const file = isFolder
    ? join(flags.file, DEFAULT_NAME)
    : isYamlFile(flags.file)
      ? flags.file
      : `${flags.file}.yaml`;
  if (lstatSync(file, { throwIfNoEntry: false }))
    fail({ file }, "this already exists, and is left as it is; name another file: `swimlab init other.yaml`");

  const schema = relative(dirname(resolve(file)), shippedFile("scenario.schema.json"))
    .split(sep)
    .map(encodeURIComponent)
    .join("/");
  await writeTogether([
    [file, `# yaml-language-server: $schema=${schema}\n${readText(shippedFile("../scenarios/starter.yaml"))}`],
  ]);
  tell(
    flags,
    [],
    `Wrote ${file}. Next: \`${commandLine("run", file)}\`, or \`${commandLine("explore", file)}\` to change it live.`,
  );
}
