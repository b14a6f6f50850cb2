import { HOUR, kind, MINUTE } from "../../values/kinds.js";
import { roundUp } from "../../values/rounding.js";
import { CHECK_SETTINGS } from "../check.js";
import { setting } from "../contract.js";
import { type Pace, type ValuesOf, WIND } from "../world.js";

export const ROUND_SECONDS = MINUTE;
export const inRounds = (seconds: number): number => roundUp(seconds / ROUND_SECONDS);

const points = kind.whole(0, 100);
const multiple = kind.number(0, 100);
const period = kind.duration({ aboveMin: true });
const interval = kind.duration({ aboveMin: true, names: { never: Number.POSITIVE_INFINITY } });

// biome-ignore format: one setting a line, as in a rulebook's table
export const SETTINGS = {
  ...CHECK_SETTINGS,
  yardsPerMove: setting(multiple, "5", "stated", "Yards swum in a round for each point of movement"),
  longSwimSpeed: setting(kind.share({ max: 10 }), "100%", "reading", 'Scales steady, fast and sprint; 50% reads "half normal speed" as half the swimming speed', { alternatives: ["100%", "50%"] }),
  graceHoursPerCon: setting(kind.number(0, 720), "1", "stated", "Hours of steady swimming, for each point of Con, before it tires"),
  treadAfterFailure: setting(kind.duration(), "30 min", "stated", "Forced treading after a failed Con check"),
  treadingCountsAs: setting(kind.choice("pace", "steady"), "pace", "reading", "Whether forced treading costs what the planned pace does, or what steady does"),
  conLostOnFailure: setting(points, "0", "stated", "Con lost on a failed Con check"),
  keepGearFor: setting(kind.duration(), "1 h", "assumed", "Time in the water before gear is abandoned", { step: "30 min" }),
  strongCurrent: setting(kind.speed({ min: 0 }), "2 kn", "assumed", "The current that can panic an untrained swimmer", { step: "1 kn" }),
  conPerBreathRound: setting(kind.number(0.01, 100), "6", "derived", "Points of Con for each round of breath under water"),
  penaltyPerBreathCheck: setting(points, "2", "derived", "Once the breath has ended, taken off Con for each check already passed"),

  "recovery.one": setting(kind.dice, "1d6", "stated", "Points regained in a day of rest, when one score is down"),
  "recovery.both": setting(kind.dice, "1d3", "stated", "Points that each regains in a day, when Str and Con are both down"),
  "recovery.attack": setting(kind.dice, "2d6", "stated", "Attack penalty shed in a day of rest"),

  "paces.steady.speed": setting(multiple, "1", "stated", "Steady: times the swimming speed"),
  "paces.steady.period": setting(period, "1 h", "stated", "Steady: how often its costs fall due"),
  "paces.steady.strLoss": setting(points, "0", "stated", "Steady: Str lost each tiring period"),
  "paces.steady.conLoss": setting(points, "1", "stated", "Steady: Con lost each tiring period"),
  "paces.steady.attackPenalty": setting(points, "1", "stated", "Steady: attack penalty each period"),
  "paces.steady.grace": setting(kind.flag, "true", "stated", "Steady: not tiring during the hours of grace"),
  "paces.fast.speed": setting(multiple, "2", "stated", "Fast: times the swimming speed"),
  "paces.fast.period": setting(period, "1 h", "stated", "Fast: how often its costs fall due"),
  "paces.fast.strLoss": setting(points, "1", "stated", "Fast: Str lost each tiring period"),
  "paces.fast.conLoss": setting(points, "1", "stated", "Fast: Con lost each tiring period"),
  "paces.fast.attackPenalty": setting(points, "2", "stated", "Fast: attack penalty each period"),
  "paces.fast.grace": setting(kind.flag, "false", "stated", "Fast: not tiring during the hours of grace"),
  "paces.sprint.speed": setting(multiple, "4", "stated", "Sprint: times the swimming speed"),
  "paces.sprint.period": setting(period, "10 min", "stated", "Sprint: how often its costs fall due"),
  "paces.sprint.strLoss": setting(points, "1", "stated", "Sprint: Str lost each tiring period"),
  "paces.sprint.conLoss": setting(points, "1", "stated", "Sprint: Con lost each tiring period"),
  "paces.sprint.attackPenalty": setting(points, "2", "stated", "Sprint: attack penalty each period"),
  "paces.sprint.grace": setting(kind.flag, "false", "stated", "Sprint: not tiring during the hours of grace"),

  "seas.calm.fromWind": setting(WIND, "0", "derived", "Calm: its lowest wind force; any wind below choppy counts as calm"),
  "seas.calm.checkEvery": setting(interval, "never", "stated", "Calm: time between the sea's Con checks"),
  "seas.calm.extraConLoss": setting(points, "0", "stated", "Calm: extra Con lost each tiring hour"),
  "seas.calm.endsGrace": setting(kind.flag, "false", "stated", "Calm: tiring from the first hour"),
  "seas.choppy.fromWind": setting(WIND, "3", "assumed", "Choppy: its lowest wind force"),
  "seas.choppy.checkEvery": setting(interval, "1 h", "stated", "Choppy: time between the sea's Con checks"),
  "seas.choppy.extraConLoss": setting(points, "0", "stated", "Choppy: extra Con lost each tiring hour"),
  "seas.choppy.endsGrace": setting(kind.flag, "false", "reading", "Choppy: tiring from the first hour"),
  "seas.rough.fromWind": setting(WIND, "5", "assumed", "Rough: its lowest wind force"),
  "seas.rough.checkEvery": setting(interval, "30 min", "assumed", "Rough: time between the sea's Con checks", { step: "15 min" }),
  "seas.rough.extraConLoss": setting(points, "1", "derived", "Rough: extra Con lost each tiring hour, as in the source's example"),
  "seas.rough.endsGrace": setting(kind.flag, "false", "reading", "Rough: tiring from the first hour"),
  "seas.storm.fromWind": setting(WIND, "7", "assumed", "Storm: its lowest wind force"),
  "seas.storm.checkEvery": setting(interval, "1 min", "stated", "Storm: time between the sea's Con checks, as the source suggests"),
  "seas.storm.extraConLoss": setting(points, "1", "assumed", "Storm: extra Con lost each tiring hour"),
  "seas.storm.endsGrace": setting(kind.flag, "false", "reading", "Storm: tiring from the first hour"),
};

export type Settings = ValuesOf<typeof SETTINGS>;

export interface PaceRow {
  readonly name: "steady" | "fast" | "sprint";
  readonly speed: number;
  /** In rounds. */
  readonly period: number;
  readonly strLoss: number;
  readonly conLoss: number;
  readonly attackPenalty: number;
  readonly grace: boolean;
}

/** Looks up the row that a pace is charged to: `tread` and `burst` cost what `steady` does. */
export function paceTable(settings: Settings): (pace: Pace) => PaceRow {
  const row = (name: PaceRow["name"]): PaceRow => ({
    name,
    speed: settings[`paces.${name}.speed`] * settings.longSwimSpeed,
    period: inRounds(settings[`paces.${name}.period`]),
    strLoss: settings[`paces.${name}.strLoss`],
    conLoss: settings[`paces.${name}.conLoss`],
    attackPenalty: settings[`paces.${name}.attackPenalty`],
    grace: settings[`paces.${name}.grace`],
  });
  const [steady, fast, sprint] = [row("steady"), row("fast"), row("sprint")];
  return (pace) => (pace === "fast" ? fast : pace === "sprint" ? sprint : steady);
}

export interface SeaRow {
  readonly name: "calm" | "choppy" | "rough" | "storm";
  /** In rounds; 0 for never. */
  readonly checkEvery: number;
  readonly extraConLoss: number;
  readonly endsGrace: boolean;
}

/** The sea at each wind force. */
export function seaTable(settings: Settings): SeaRow[] {
  const seas = (["calm", "choppy", "rough", "storm"] as const).map((name) => ({
    fromWind: settings[`seas.${name}.fromWind`],
    name,
    checkEvery: Number.isFinite(settings[`seas.${name}.checkEvery`])
      ? inRounds(settings[`seas.${name}.checkEvery`])
      : 0,
    extraConLoss: settings[`seas.${name}.extraConLoss`],
    endsGrace: settings[`seas.${name}.endsGrace`],
  }));
  return Array.from(
    { length: WIND.max + 1 },
    (_, wind) => seas.findLast((sea) => wind >= sea.fromWind) ?? seas[0]!,
  );
}

export const graceRounds = (settings: Settings, con: number): number =>
  inRounds(settings.graceHoursPerCon * con * HOUR);
