import { DAY, HOUR, type Measure, MINUTE } from "./kinds.js";
import { leadingNumber } from "./number.js";

const METRE = 1 / 0.9144;

/** The units that results can be reported in, as yards. */
export const DISTANCE_UNITS = { yd: 1, ft: 1 / 3, m: METRE, km: 1000 * METRE, mi: 1760, hex: 5 / 3 };
export type DistanceUnit = keyof typeof DISTANCE_UNITS;

export interface Unit {
  readonly symbol: string;
  /** In yards, seconds, or yards a second. */
  readonly size: number;
  readonly spellings: readonly string[];
}

const unit = (symbol: string, size: number, spellings = ""): Unit => ({
  symbol,
  size,
  spellings: [symbol, ...spellings.split(" ")],
});

const NAUTICAL_MILE = 1852 * METRE;

export const UNITS: Record<Measure, readonly Unit[]> = {
  number: [unit("", 1), unit("k", 1e3, "thousand"), unit("million", 1e6), unit("billion", 1e9)],
  share: [unit("%", 0.01, "percent percentage point points")],
  distance: [
    unit("yd", DISTANCE_UNITS.yd, "yds yard yards"),
    unit("ft", DISTANCE_UNITS.ft, "foot feet '"),
    unit("m", DISTANCE_UNITS.m, "metre metres meter meters"),
    unit("km", DISTANCE_UNITS.km, "kms kilometre kilometres kilometer kilometers"),
    unit("mi", DISTANCE_UNITS.mi, "mile miles"),
    unit("hex", DISTANCE_UNITS.hex, "hexes"),
    unit("nmi", NAUTICAL_MILE, "nauticalmile nauticalmiles"),
  ],
  duration: [
    unit("s", 1, "sec secs second seconds"),
    unit("min", MINUTE, "mins minute minutes"),
    unit("h", HOUR, "hr hrs hour hours"),
    unit("day", DAY, "d days"),
    unit("week", 7 * DAY, "weeks"),
  ],
  speed: [
    unit("kn", NAUTICAL_MILE / HOUR, "kt kts knot knots"),
    unit("mph", DISTANCE_UNITS.mi / HOUR),
    unit("km/h", DISTANCE_UNITS.km / HOUR, "kph kmh"),
  ],
};

/** Finds a unit however it is spelt. Any distance over any duration is a speed: `feet per minute`, `ft/6 s`. */
export function findUnit(measure: Measure, spelling: string): Unit | undefined {
  const slashed = spelling.toLowerCase().replace(/\b(per|an?|in|every)\b/, "/");
  const plain = slashed.replace(/[\s.]/g, "");
  const listed = UNITS[measure].find(
    ({ spellings }) => spellings.includes(plain) && (plain || measure === "number"),
  );
  if (listed || measure !== "speed") return listed;
  const [, over = "", under = ""] = /^(.*?)\/ ?(.*)$/.exec(slashed) ?? [];
  const { number, rest } = leadingNumber(under) ?? { number: 1, rest: under };
  const [distance, duration] = [findUnit("distance", over), findUnit("duration", rest)];
  if (!distance || !duration || number <= 0) return undefined;
  const per = number === 1 ? duration.symbol : `${number} ${duration.symbol}`;
  return unit(`${distance.symbol}/${per}`, distance.size / (number * duration.size));
}
