import { roundDown } from "../../values/rounding.js";
import { type Effort, type Settings, YARDS_PER_HEX } from "./settings.js";
import { enduranceTable, type Row, speedTable } from "./tables.js";

export const FIRST_WIND_FELT = 3;
export const HELPLESS_WIND = 7;

export type Body = { str: number; con: number; fins: boolean; greased: boolean; gills: boolean };

/** What one swimmer can do in one wind. */
export interface Ability {
  /** Yards a round. */
  readonly speed: Row;
  /** Whole rounds. */
  readonly allowance: Row;
}

const byEffort = (cell: (effort: Effort) => number): Row => ({
  sprint: cell("sprint"),
  sustained: cell("sustained"),
  exhausted: cell("exhausted"),
});

/** The two tables, after wind and aids. */
export function abilityInWind(settings: Settings): (body: Body, wind: number) => Ability {
  const speeds = speedTable(settings);
  const endurances = enduranceTable(settings);

  function windFactor(wind: number): number {
    if (wind < FIRST_WIND_FELT) return 1;
    return wind >= HELPLESS_WIND ? 0 : settings[`factors.wind${wind as 3 | 4 | 5 | 6}`];
  }

  function reckon(body: Body, wind: number): Ability {
    const aid = (name: "fins" | "greased" | "gills"): number => (body[name] ? settings[`factors.${name}`] : 1);
    const speedFactor = byEffort(
      (effort) => windFactor(wind) * aid("fins") * (effort === "sprint" ? aid("greased") : 1),
    );
    const distanceFactor = windFactor(wind) * aid("fins") * aid("greased") * aid("gills");
    if (distanceFactor === 0) return { speed: byEffort(() => 0), allowance: byEffort(() => 0) };

    const timeFactor = (effort: Effort): number =>
      settings.enduranceMeans === "time" ? distanceFactor : distanceFactor / speedFactor[effort];
    return {
      speed: byEffort((effort) => speeds[body.str]![effort] * speedFactor[effort] * YARDS_PER_HEX),
      allowance: byEffort((effort) => roundDown(endurances[body.con]![effort] * timeFactor(effort))),
    };
  }

  // Every round asks, and the answer seldom changes.
  const reckoned = new Map<number, Ability>();
  return (body, wind) => {
    const aids = (body.fins ? 1 : 0) | (body.greased ? 2 : 0) | (body.gills ? 4 : 0);
    const key = (body.str << 12) | (body.con << 7) | (wind << 3) | aids;
    return reckoned.get(key) ?? reckoned.set(key, reckon(body, wind)).get(key)!;
  };
}
