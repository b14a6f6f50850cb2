import { type Ruleset, rulesetsIn } from "../rulesets/contract.js";
import { BUILT_IN } from "../rulesets/index.js";
import * as toolkit from "../rulesets/toolkit.js";

/** `swimlab explore` puts these before the script. */
declare const swimlabPlugins: ((require: () => typeof toolkit) => { default?: unknown })[];

export const RULESETS: readonly Ruleset[] = [
  ...BUILT_IN,
  ...swimlabPlugins.flatMap((load) => rulesetsIn(load(() => toolkit))),
];
