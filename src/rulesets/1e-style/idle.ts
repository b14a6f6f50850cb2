// No rule is in this file. It keeps reports from listing assumptions that a case never comes near.
import { highestAlwaysFails } from "../check.js";
import type { IdleAbility, Possible } from "../contract.js";
import { paceTable, type Settings, seaTable } from "./settings.js";

export function idleSettings(settings: Settings, { can, paces }: Possible): (keyof Settings | IdleAbility)[] {
  const seas = seaTable(settings);
  const idle: (keyof Settings | IdleAbility)[] = [];
  for (const sea of ["choppy", "rough", "storm"] as const) {
    if (!can("wind", (wind) => seas[wind]!.name === sea)) {
      idle.push(`seas.${sea}.checkEvery`, `seas.${sea}.extraConLoss`, `seas.${sea}.endsGrace`);
    }
    if (!can("wind", (wind) => Math.abs(wind + 0.5 - settings[`seas.${sea}.fromWind`]) < 1))
      idle.push(`seas.${sea}.fromWind`);
  }
  if (!can("encumbrance", (share) => share > 0)) idle.push("keepGearFor");
  // At 0, even still water is a strong current.
  const currentTells = settings.strongCurrent === 0 || can("current", (speed) => speed !== 0);
  if (!can("trained", (trained) => !trained) || !currentTells) idle.push("strongCurrent");
  if (!paces.includes("fast") && !paces.includes("sprint")) idle.push("treadingCountsAs");
  if (!can("trained", (trained) => !trained)) idle.push("swimmer.wis");
  const drainsStr = [...paces, "steady" as const].some((pace) => paceTable(settings)(pace).strLoss > 0);
  if (!drainsStr && !paces.includes("burst")) idle.push("swimmer.str");
  return idle;
}

export function isIdleChange(setting: string, before: Settings, after: Settings, possible: Possible): boolean {
  if (setting === "check.highestFails") return highestAlwaysFails(before, possible);
  const [was, now] = [seaTable(before), seaTable(after)];
  return setting.endsWith(".fromWind") && !possible.can("wind", (wind) => was[wind]!.name !== now[wind]!.name);
}
