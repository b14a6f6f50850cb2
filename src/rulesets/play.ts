// What the engine plays. A ruleset's rules say when a swimmer sinks; here they stay under, round by round.
import { Problem } from "../values/problem.js";
import { SLACK } from "../values/rounding.js";
import type { Ahead, Clock, Condition, Rules, Ruleset, SettingValues, Sinking, UnderWater } from "./contract.js";
import type { Chance } from "./odds.js";
import type { Pace, Sea, Swimmer } from "./world.js";

export const REACHED = "reached";
export const RESCUED = "rescued";
export const STRANDED = "stranded";

/** What reports call the ways that a swim turns out, and so no cause of drowning. */
export const OUTCOME_NAMES = ["survival", REACHED, "landed", RESCUED, STRANDED, "drowned"];

export const isDrowning = (ending: string): boolean => ![REACHED, RESCUED, STRANDED].includes(ending);

/** The clock counts milliseconds, so a round of any other length would drift against a rescue or a change of sea. */
export function wholeMilliseconds(roundSeconds: number): number {
  const nearest = Math.max(1, Math.round(roundSeconds * 1000)) / 1000;
  if (Math.abs(roundSeconds - nearest) > SLACK)
    throw new Problem(`a round must be a whole number of milliseconds, such as ${nearest} s`);
  return roundSeconds;
}

/** All that is remembered of one swimmer. */
export class Body {
  /** Why they are under water; empty on the surface. */
  sunkFrom = "";
  /** The ruleset's own record on the surface, and an `UnderWater` below it. */
  condition: Condition | undefined = undefined;
  /** What written rules remember, in the order of `Play.tracks`. */
  readonly tracks: Float64Array;

  constructor(play: Pick<Play, "tracks">) {
    this.tracks = new Float64Array(play.tracks.length);
  }
}

/** `rescued`, or a cause of drowning. */
export type Ending = string;

/** Rules under one choice of settings. They change the body that they are given, and nothing else. */
export interface Play {
  readonly roundSeconds: number;
  readonly tracks: readonly string[];
  enter(body: Body, swimmer: Swimmer, sea: Sea, dice: Chance): Ending | undefined;
  /** The yards made in one round, the current aside; or how the swim ends as the round starts. */
  round(body: Body, pace: Pace, sea: Sea, dice: Chance, onConCheck?: (passed: boolean) => void): number | Ending;
  rest(body: Body, seconds: number, sea: Sea, dice: Chance): Ending | undefined;
  restDay(body: Body, sea: Sea, dice: Chance): void;
  /** The numbers that `trace` follows. */
  scores(body: Body): Record<string, number>;
  /** Undefined for someone who has no state to report. */
  onArrival(body: Body, dice: Chance): Record<string, number> | undefined;
  /** For speed only: gives a function that resets whatever can no longer matter. */
  forget?(ahead: Ahead): ((body: Body) => void) | undefined;
  /** For speed only: one sea to stand for all that this swimmer will never tell apart. */
  simplify?(sea: Sea, body: Body): Sea;
  /** For speed only, and only where `Rules.stoppedClock` may be asked. */
  stoppedClock?(ahead: Ahead): Clock<Body> | undefined;
}

export function playOf(ruleset: Ruleset, settings: SettingValues): Play & { readonly rules: Rules } {
  const rules = ruleset.rules(settings);

  function sink(body: Body, { sinksFrom, breath, walks, con = NO_CHECKS }: Sinking): void {
    body.sunkFrom = sinksFrom;
    body.condition = { breath, walks, con, checksPassed: 0 } satisfies UnderWater;
  }

  function holdBreath({ sunkFrom, condition }: Body, sea: Sea, dice: Chance): number | Ending {
    const under = condition as UnderWater;
    if (under.breath > 0) under.breath = Math.max(0, under.breath - 1);
    else if (under.con !== NO_CHECKS && rules.outlastsBreath?.(under, dice)) under.checksPassed++;
    else return sunkFrom;
    const yards = sea.depth === "shallow" ? under.walks : 0;
    dice.note(`goes under (${sunkFrom}) and ${doingUnderWater(yards, under)}`);
    return yards;
  }

  return {
    rules,
    roundSeconds: ruleset.roundSeconds,
    tracks: [],

    enter(body, swimmer, _, dice) {
      const entered = rules.enter(swimmer, dice);
      if (isSinking(entered)) sink(body, entered);
      else [body.sunkFrom, body.condition] = ["", entered];
      return undefined;
    },

    round(body, pace, sea, dice, onConCheck) {
      if (!body.sunkFrom) {
        const yards = rules.round(body.condition!, pace, sea, dice, onConCheck);
        if (Number.isFinite(yards)) return yards as number;
        if (!isSinking(yards))
          throw new Error(`${ruleset.name}: a round must give yards swum, or drowns(), not ${yards}`);
        sink(body, yards);
      }
      return holdBreath(body, sea, dice);
    },

    rest: (body, seconds, sea, dice) => void rules.rest?.(body.condition!, seconds, sea, dice),
    restDay: (body, _, dice) => rules.restDay?.(body.condition!, dice),
    scores: ({ sunkFrom, condition }) => (!sunkFrom && rules.scores?.(condition!)) || {},
    // Someone who walks in along the bottom never swam.
    onArrival: ({ sunkFrom, condition }, dice) => (sunkFrom ? undefined : rules.onArrival?.(condition!, dice)),

    forget(ahead) {
      const forget = rules.forget?.(ahead);
      return forget && ((body) => body.sunkFrom || forget(body.condition!));
    },
    stoppedClock(ahead) {
      const clock = rules.stoppedClock?.(ahead);
      return (
        clock && {
          stop: ({ sunkFrom, condition }, sea) => sunkFrom || clock.stop(condition!, sea),
          until: ({ sunkFrom, condition }) => (sunkFrom ? Infinity : clock.until(condition!)),
          set: ({ sunkFrom, condition }, rounds) => sunkFrom || clock.set(condition!, rounds),
        }
      );
    },
    simplify: (sea, body) =>
      body.sunkFrom ? { ...sea, wind: 0 } : (rules.simplify?.(sea, body.condition!) ?? sea),
  };
}

/** In place of a Con, for someone who drowns as soon as their breath ends. */
export const NO_CHECKS = -1;

const isSinking = (result: Condition | Sinking | number): result is Sinking =>
  typeof result === "object" && "sinksFrom" in result;

const doingUnderWater = (yards: number, { breath }: UnderWater): string =>
  yards > 0 ? "walks the bottom" : Number.isFinite(breath) ? "holds their breath" : "lies there, alive";
