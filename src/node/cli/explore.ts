import { FOR_SCENARIO, IDLE, SHARED } from "../../questions/shared.js";
import { type Command, type Flags, OPENERS } from "./command.js";
import { prepareToWrite, save, tell } from "./console.js";
import { flagsFor } from "./flags.js";
import { interruptibly } from "./interrupt.js";

const swims = { ...SHARED.swims, meaning: "Swims a case, where the page must sample" };
const FLAGS = flagsFor({ ...IDLE, swims, out: SHARED.out, ...FOR_SCENARIO });

export const exploreCommand: Command = (cli) =>
  cli.command(
    "explore <file>",
    "Write a page to try changes on, live",
    (own) => own.positional(...OPENERS.scenario.positional).options(FLAGS),
    (flags) => explore(flags as Flags),
  );

async function explore(flags: Flags): Promise<void> {
  const { explorePage } = await import("./explore-page.js");
  const scenario = await OPENERS.scenario.open(flags);
  prepareToWrite(flags);
  const { news } = await save(flags, { "explore.html": await interruptibly(() => explorePage(scenario)) });
  tell(flags, [], ...news);
}
