import { loadScenario } from "../../index.js";
import { command } from "./command.js";
import { deliver, prepareToWrite } from "./console.js";
import { FILE, IDLE_FLAGS, METHOD_FLAGS, OUT_FLAG, SCENARIO_FLAGS } from "./flags.js";
import { interruptibly } from "./interrupt.js";

export const exploreCommand = command(
  "explore <file>",
  "Write a page to try changes on, live",
  (cli) =>
    cli.positional("file", FILE).options({
      ...IDLE_FLAGS,
      swims: { ...METHOD_FLAGS.swims, describe: "Swims a case, where the page must sample" },
      ...OUT_FLAG,
      ...SCENARIO_FLAGS,
    }),
  async (flags) => {
    const { explorePage } = await import("./explore-page.js");
    const scenario = await loadScenario(flags.file, flags);
    prepareToWrite(flags);
    const page = await interruptibly(() => explorePage(scenario));
    await deliver(flags, () => [{ "explore.html": page }, "", []]);
  },
);
