import { type Ruleset, rulesetsIn } from "../rulesets/contract.js";
import { guarded, HOST } from "../rulesets/guard/index.js";
import { BUILT_IN } from "../rulesets/index.js";
import { fail } from "../values/faults.js";

/** `swimlab explore` puts these before the script. */
declare const swimlabPlugins: ((host: typeof HOST) => { default?: unknown })[];

export const RULESETS: readonly Ruleset[] = [
  ...BUILT_IN,
  ...swimlabPlugins
    .flatMap((load) => rulesetsIn(load(HOST)))
    .map((ruleset) => guarded(ruleset, (reason) => fail({ file: "--plugin" }, reason))),
];
