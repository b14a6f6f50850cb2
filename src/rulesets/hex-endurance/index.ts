import { defineRuleset } from "../contract.js";
import { forget, simplify } from "./forget.js";
import { idleSettings } from "./idle.js";
import { ROUND_SECONDS, SETTINGS } from "./settings.js";
import { swimming } from "./swimming.js";
import { caveat, printedTables } from "./tables.js";

export const hexEndurance = defineRuleset({
  name: "hex-endurance",
  summary: "Minutes of swimming, then a Con check to stay alive. A round is 12 seconds and a hex 5 feet.",
  roundSeconds: ROUND_SECONDS,
  ignores: ["move", "depth"],
  settings: SETTINGS,
  idleSettings,
  rules: (settings) => ({ ...swimming(settings), forget: () => forget(settings), simplify }),
  caveat,
  tables: printedTables,
});
