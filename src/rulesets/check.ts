import { kind } from "../values/kinds.js";
import { type Dice, type Possible, type Rules, type Score, setting } from "./contract.js";
import type { ValuesOf } from "./world.js";

export const CHECK_SETTINGS = {
  "check.dice": setting(kind.dice, "1d20", "derived", "What is rolled for a check; at most the score passes"),
  "check.modifier": setting(kind.whole(-1000, 1000), "0", "derived", "Added to the score in every check"),
  "check.highestFails": setting(kind.flag, "true", "assumed", "The highest roll fails, whatever the score"),
};

/** For a condition that holds the scores under their own names. */
export const OWN_SCORES = {
  score: (self, name) => (name === "str" ? self.str : self.con),
  setScore(self, name, value) {
    self[name] = value;
  },
} satisfies Partial<Rules<Record<Score, number>>>;

/** The roll-under ability check that both built-in rulesets use. */
export function abilityCheck(
  settings: ValuesOf<typeof CHECK_SETTINGS>,
): (dice: Dice, label: string, score: number) => boolean {
  const { "check.dice": die, "check.modifier": modifier, "check.highestFails": highestFails } = settings;
  return (dice, label, score) =>
    dice.atMost(label, die, highestFails ? Math.min(score + modifier, die.highest - 1) : score + modifier);
}

/** Whether the highest roll fails anyway, for every score that a swimmer can have. */
export function highestAlwaysFails(settings: ValuesOf<typeof CHECK_SETTINGS>, { can }: Possible): boolean {
  const passesAll = (score: number): boolean =>
    score + settings["check.modifier"] >= settings["check.dice"].highest;
  return !(["str", "con", "wis"] as const).some((ability) => can(ability, passesAll));
}
