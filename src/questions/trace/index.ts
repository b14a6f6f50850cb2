import { override } from "../../scenario/overrides.js";
import type { Scenario } from "../../scenario/scenario.js";
import { fail } from "../../values/faults.js";
import { FOR_SCENARIO, IDLE } from "../common-options.js";
import { oneOf, repeatable, single } from "../options.js";
import { question } from "../question.js";
import { traceOf } from "./answer.js";
import { readTotals } from "./dice.js";
import { traceReport } from "./report.js";

const distance = repeatable("The story ends on landing there", (distance, scenario: Scenario, { flag }) => {
  const [shore, another] = distance.length > 0 ? override(scenario, { distance }).distances : [];
  return another ? fail({ file: flag }, "one swim has one shore; give one distance") : shore?.value;
});

export const trace = question({
  name: "trace",
  inWords: "What happened in one swim, roll by roll?",
  example: 'sea.yaml --distance "1 mi" --until drowned',
  about: "scenario",
  options: {
    distance,
    shore: { ...single<number>("The same, in yards"), libraryOnly: true },
    dice: single("The totals rolled, in order: 12,5", readTotals),
    until: { ...oneOf("Find a swim that ends this way", ["drowned", "survived"]), conflicts: "dice" },
  },
  shared: { ...FOR_SCENARIO, ...IDLE },
  answer: (scenario, { distance, shore = distance, dice, until }) => traceOf(scenario, { shore, dice, until }),
  present: (story) => ({ blocks: traceReport(story), notices: story.notices }),
});
