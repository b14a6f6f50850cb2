import { kind } from "../../values/kinds.js";
import { CHECK_SETTINGS } from "../check.js";
import { setting } from "../contract.js";
import type { ValuesOf } from "../world.js";

export const ROUND_SECONDS = 12;
export const YARDS_PER_HEX = 5 / 3;
export const EFFORTS = ["sprint", "sustained", "exhausted"] as const;
export type Effort = (typeof EFFORTS)[number];

const hexes = kind.number(0, 1000);
const rounds = kind.number(0, 1_000_000);
const slope = kind.number(-100_000, 100_000);
const factor = kind.number(0, 100);
const share = kind.share({ max: 10 });

// biome-ignore format: one setting a line, as in a rulebook's table
export const SETTINGS = {
  ...CHECK_SETTINGS,
  sprintAtStr14: setting(hexes, "8.5", "stated", "Hexes sprinted in a round at Str 14"),
  sprintPerStr: setting(kind.number(-100, 100), "0.5", "assumed", "More hexes in a sprint round for each point of Str", { step: "0.25" }),
  sustainedShare: setting(share, "60%", "assumed", "Sustained speed, as a share of the sprint", { step: "10%" }),
  exhaustedShare: setting(share, "30%", "assumed", "Exhausted speed, as a share of the sprint", { step: "10%" }),
  sprintRoundsAtCon12: setting(rounds, "11", "stated", "Rounds of sprint at Con 12"),
  sprintRoundsPerCon: setting(slope, "1", "assumed", "More rounds of sprint for each point of Con", { step: "0.5" }),
  sustainedRoundsAtCon12: setting(rounds, "34", "derived", "Rounds of sustained swimming at Con 12"),
  sustainedRoundsPerCon: setting(slope, "3", "assumed", "More sustained rounds for each point of Con", { step: "1" }),
  exhaustedRoundsRatio: setting(kind.number(0, 10_000), "1", "assumed", "Exhausted rounds before checks begin, as a multiple of sprint plus sustained", { step: "0.5" }),
  speedTable: setting(kind.table("str", ...EFFORTS), "none", "assumed", "Hexes a round by Str, in place of the reconstruction: a CSV file or rows"),
  enduranceTable: setting(kind.table("con", ...EFFORTS), "none", "assumed", "Rounds by Con, in place of the reconstruction: a CSV file or rows"),
  enduranceMeans: setting(kind.choice("distance", "time"), "distance", "reading", "Whether a modifier to endurance scales the distance, or the time"),

  "factors.wind3": setting(factor, "0.8", "stated", "Speed and endurance in force 3"),
  "factors.wind4": setting(factor, "0.55", "stated", "Speed and endurance in force 4"),
  "factors.wind5": setting(factor, "0.3", "stated", "Speed and endurance in force 5"),
  "factors.wind6": setting(factor, "0.05", "stated", "Speed and endurance in force 6"),
  "factors.fins": setting(factor, "1.3", "stated", "Speed and endurance with fins"),
  "factors.greased": setting(factor, "1.1", "stated", "Sprint speed and endurance when greased"),
  "factors.gills": setting(factor, "2", "stated", "Endurance with gills"),

  roundsPerPass: setting(kind.number(0, 1_000_000, { aboveMin: true }), "25", "stated", "Rounds that a passed Con check buys"),
  treadRoundsPerCon: setting(rounds, "1", "stated", "Rounds, for each point of Con, by which treading puts off a check"),
  treadBeforeChecks: setting(kind.flag, "false", "stated", "Tread water before every check, whatever the plan"),
  penaltyPerCheck: setting(kind.number(0, 100), "0", "stated", "Taken off Con for each check already rolled"),
  failuresAllowed: setting(kind.whole(0, 1000), "0", "stated", "Failed checks that a swimmer survives"),
  sprintRest: setting(kind.duration(), "5 min", "stated", "Rest that regains the first sprint; each later one takes twice as long"),
  nightsRest: setting(kind.duration(), "8 h", "assumed", "Rest that restores everything", { step: "2 h" }),

  loadLimit: setting(kind.share(), "5%", "assumed", "Encumbrance that pulls a swimmer under; the author gives 5%, but not of what", { step: "5%" }),
  calmWisdom: setting(kind.whole(0, 100), "11", "stated", "Wis at which a load is shed without a check"),
  canShedArmour: setting(kind.flag, "false", "assumed", "Metal armour can be shed like a load"),
  breathRoundsPerCon: setting(rounds, "1", "assumed", "Rounds of breath under water for each point of Con", { step: "0.5" }),
};

export type Settings = ValuesOf<typeof SETTINGS>;
