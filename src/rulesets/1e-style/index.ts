import { OWN_SCORES } from "../check.js";
import { defineRuleset } from "../contract.js";
import { clock } from "./clock.js";
import { forget, simplify } from "./forget.js";
import { idleSettings, isIdleChange } from "./idle.js";
import { recovery } from "./recovery.js";
import { ROUND_SECONDS, SETTINGS } from "./settings.js";
import { type Self, swimming } from "./swimming.js";

export const firstEditionStyle = defineRuleset({
  name: "1e-style",
  summary: "Hours of swimming, paid for in Constitution. A round is one minute.",
  roundSeconds: ROUND_SECONDS,
  ignores: ["greased", "fins", "gills"],
  settings: SETTINGS,
  idleSettings,
  isIdleChange,
  hintsHoldFor: (setting) => !/^(paces|seas)\.|^graceHoursPerCon$|^treadingCountsAs$/.test(setting),
  rules: (settings) => ({
    ...swimming(settings),
    ...recovery(settings),
    ...OWN_SCORES,
    scores: (self: Self) => ({ Str: self.str, Con: self.con, attack: 0 - self.attackPenalty }),
    forget: (ahead) => forget(settings, ahead),
    stoppedClock: (ahead) => clock(settings, ahead),
    simplify: simplify(settings),
    staysAfloat: (self: Self) => !self.mayPanic,
  }),
});
