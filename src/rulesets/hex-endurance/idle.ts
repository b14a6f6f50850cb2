// No rule is in this file. It keeps reports from listing assumptions that a case never comes near.
import type { IdleAbility, Possible } from "../contract.js";
import { FIRST_WIND_FELT } from "./modifiers.js";
import type { Settings } from "./settings.js";

export function idleSettings(settings: Settings, { can, rests }: Possible): (keyof Settings | IdleAbility)[] {
  const laden = can("encumbrance", (share) => share > 0);
  const armoured = can("metalArmour", Boolean);
  const modified =
    can("wind", (wind) => wind >= FIRST_WIND_FELT) || can("fins", Boolean) || can("greased", Boolean);
  const idle: (keyof Settings | IdleAbility)[] = [];
  if (settings.speedTable) idle.push("sprintPerStr", "sustainedShare", "exhaustedShare");
  if (settings.enduranceTable) idle.push("sprintRoundsPerCon", "sustainedRoundsPerCon", "exhaustedRoundsRatio");
  if (!modified) idle.push("enduranceMeans");
  if (!laden) idle.push("loadLimit");
  if (!armoured) idle.push("canShedArmour");
  if (!laden && !armoured && !can("trained", (trained) => !trained)) idle.push("breathRoundsPerCon");
  if (!laden && !armoured) idle.push("swimmer.wis");
  if (!rests) idle.push("nightsRest");
  return idle;
}
