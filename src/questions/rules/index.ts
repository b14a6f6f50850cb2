import { loadScenario, parseScenario, type Scenario } from "../../index.js";
import { command } from "../../node/cli/command.js";
import { show } from "../../node/cli/console.js";
import { RULESET_FLAGS } from "../../node/cli/flags.js";
import { readText } from "../../node/files/read.js";
import { isYamlFile } from "../../scenario/house-rules.js";
import { isHouseRule } from "../../scenario/read.js";
import { readYaml } from "../../scenario/syntax/yaml.js";
import { rulesReport } from "./report.js";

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
