import { existsSync, lstatSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { isYamlFile } from "../../scenario/house-rules.js";
import { fail } from "../../values/faults.js";
import { readText, shippedFile } from "../files/read.js";
import { writeTogether } from "../files/write.js";
import { command } from "./command.js";
import { shellWord, tell } from "./console.js";
import { RULESET_FLAGS } from "./flags.js";

const DEFAULT_NAME = "scenario.yaml";

export const initCommand = command(
  "init [file]",
  "Write a commented scenario to start from",
  (cli) =>
    cli.positional("file", { type: "string", default: DEFAULT_NAME }).options({ quiet: RULESET_FLAGS.quiet }),
  async (flags) => {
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
    tell(flags, [], `Wrote ${file}. Next: swimlab run ${shellWord(file)}`);
  },
);
