import { readText } from "../files/read.js";
import { loadScenario, parseScenario, type Scenario } from "../index.js";
import { readYaml } from "../input/yaml.js";
import { rulesReport } from "../report/rules.js";
import { isYamlFile } from "../scenario/house-rules.js";
import { isHouseRule } from "../scenario/read.js";
import { command } from "./command.js";
import { show } from "./console.js";
import { RULESET_FLAGS } from "./flags.js";

export const rulesCommand = command(
  "rules [name]",
  "Which settings are there, and where does each come from?",
  (cli) =>
    cli
      .positional("name", { type: "string", describe: "A ruleset, a house rule's file, or a scenario" })
      .options(RULESET_FLAGS),
  async ({ name, ...flags }) => {
    const isScenario =
      name !== undefined &&
      (isYamlFile(name) || /\.json$/i.test(name)) &&
      !isHouseRule(readYaml(readText(name), name));
    const scenario: Scenario = isScenario
      ? await loadScenario(name, flags)
      : await parseScenario("swimmers: { anyone: }", {
          ...flags,
          ruleset: [...(name ? [name] : []), ...(flags.ruleset ?? [])],
        });
    show(rulesReport(scenario));
  },
);
