import { highestAlwaysFails, OWN_SCORES } from "../check.js";
import { defineRuleset } from "../contract.js";
import { forget, simplify } from "./forget.js";
import { idleSettings } from "./idle.js";
import { ROUND_SECONDS, SETTINGS } from "./settings.js";
import { type Self, swimming } from "./swimming.js";
import { caveat, printedTables } from "./tables.js";

export const hexEndurance = defineRuleset({
  name: "hex-endurance",
  summary: "Minutes of swimming, then a Con check to stay alive. A round is 12 seconds and a hex 5 feet.",
  roundSeconds: ROUND_SECONDS,
  ignores: ["move", "depth"],
  settings: SETTINGS,
  idleSettings,
  isIdleChange: (setting, before, _, possible) =>
    setting === "check.highestFails" && highestAlwaysFails(before, possible),
  hintsHoldFor: (setting) => setting !== "penaltyPerCheck",
  rules: (settings) => ({
    ...swimming(settings),
    ...OWN_SCORES,
    forget: () => forget(settings),
    simplify,
    staysAfloat: (self: Self) => !self.gills,
  }),
  caveat,
  tables: printedTables,
});
