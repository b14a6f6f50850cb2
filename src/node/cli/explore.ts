import { FOR_SCENARIO, IDLE, SHARED } from "../../questions/common-options.js";
import type { Command, Flags } from "./command.js";
import { prepareToWrite, save, tell } from "./console.js";
import { flagsFor } from "./flags.js";
import { interruptibly } from "./interrupt.js";

const swims = { ...SHARED.swims, meaning: "Swims a case, where the page must sample" };
const FLAGS = flagsFor({ ...IDLE, swims, out: SHARED.out, ...FOR_SCENARIO });

export const exploreCommand: Command = (cli, choose) =>
  cli.command(
    "explore [file]",
    "Write the workbench: every question in one page, live",
    (own) =>
      own
        .positional("file", { type: "string", describe: "The scenario to open on (default: a starter)" })
        .options(FLAGS),
    (flags) => choose(() => explore(flags as Flags)),
  );

async function explore(flags: Flags): Promise<void> {
  const { workbenchPage } = await import("./explore-page.js");
  // With no scenario to name its folder after, the page goes in the folder of reports itself.
  const writing = flags.file ? flags : { ...flags, file: "explore", out: flags.out ?? "reports" };
  const page = await interruptibly(() => workbenchPage(flags));
  prepareToWrite(writing);
  const { news } = await save(writing, { "explore.html": page });
  tell(flags, [], ...news);
}
