import { loadScenario, trace } from "../../index.js";
import { command } from "../../node/cli/command.js";
import { show, tell } from "../../node/cli/console.js";
import { FILE, IDLE_FLAGS, oneOf, SCENARIO_FLAGS, single } from "../../node/cli/flags.js";
import { interruptibly } from "../../node/cli/interrupt.js";
import { list, scalar } from "../../scenario/syntax/readers.js";
import { fail } from "../../values/faults.js";
import { kind } from "../../values/kinds.js";
import { traceReport } from "./report.js";

const TOTALS = list("rolls", 100_000, scalar(kind.whole(-1e6, 1e6)));

export const traceCommand = command(
  "trace <file>",
  "What happened in one swim, roll by roll?",
  (cli) =>
    cli
      .positional("file", FILE)
      .options({
        dice: single("dice", "The totals rolled, in order: 12,5"),
        until: {
          ...oneOf("until", "Find a swim that ends this way", ["drowned", "survived"]),
          conflicts: "dice",
        },
        ...SCENARIO_FLAGS,
        ...IDLE_FLAGS,
        distance: { ...SCENARIO_FLAGS.distance, describe: "The story ends on landing there" },
      })
      .example('$0 trace sea.yaml --distance "1 mi" --until drowned', ""),
  async (flags) => {
    const scenario = await loadScenario(flags.file, flags);
    if (flags.distance && scenario.distances.length > 1)
      fail({ file: "--distance" }, "one swim has one shore; give one distance");
    const at = { file: "--dice" };
    const totals = flags.dice
      ?.split(/[\s,]+/)
      .filter(Boolean)
      .map((text) => ({ at, text }));
    const story = await interruptibly(() =>
      trace(scenario, {
        shore: flags.distance && scenario.distances[0]!.value,
        dice: totals && TOTALS.read({ at, items: totals }),
        until: flags.until,
      }),
    );
    show(traceReport(story));
    tell(flags, story.notices);
  },
);
