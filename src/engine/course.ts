import type { Distribution } from "../dice/distribution.js";
import type { Condition, Rules, Ruleset, Sinking } from "../rulesets/contract.js";
import type { Pace, Swimmer } from "../rulesets/world.js";
import { DAY, LONGEST_SWIM } from "../values/kinds.js";
import type { Case, Leg } from "./case.js";
import type { Chance } from "./chance.js";
import { RESCUED, STRANDED, Swim } from "./swim.js";
import { ticksToReach, toMilliseconds, toTicks } from "./units.js";

const NEVER = Number.POSITIVE_INFINITY;
const WHOLE_DAY = toMilliseconds(DAY);

interface Stage {
  /** Undefined for a rest. */
  readonly pace: Pace | undefined;
  readonly lasts: number;
  readonly endsFrom: number;
  /** Where the shore is, if a rest follows. */
  readonly landsAt: number;
  readonly forget: ((self: Condition) => void) | undefined;
  readonly positionMatters: boolean;
}

/** Plays a case: owns the clock, position, legs, current, changes of sea and rescue. Every method of play uses it. */
export class Course {
  readonly rules: Rules;
  readonly stages: readonly Stage[];
  readonly roundLength: number;
  private readonly changeTimes: readonly number[];

  constructor(
    readonly swimCase: Case,
    ruleset: Ruleset,
  ) {
    this.rules = ruleset.rules(swimCase.settings);
    this.roundLength = toMilliseconds(ruleset.roundSeconds);
    this.stages = swimCase.plan.map((_, leg) => stageOf(swimCase.plan.slice(leg), this.rules));
    this.changeTimes = [...swimCase.seas.map((change) => toMilliseconds(change.after)), NEVER];
  }

  /** A field is drawn only if the rules read it, which spares the engine every combination of those they ignore. */
  drawSwimmer(chance: Chance): Swimmer {
    const drawn: Record<string, unknown> = {};
    return new Proxy(this.swimCase.swimmer as Record<string, Distribution<unknown>>, {
      get: (fields, name: string) =>
        (drawn[name] ??= Object.hasOwn(fields, name) ? chance.draw(fields[name]!) : undefined),
    }) as unknown as Swimmer;
  }

  enter(chance: Chance, swimmer: Swimmer = this.drawSwimmer(chance)): Swim {
    const entered = this.rules.enter(swimmer, chance);
    const swim = isSinking(entered) ? new Swim({}, entered) : new Swim(entered, undefined);
    swim.rescueAt = toMilliseconds(chance.draw(this.swimCase.rescueAfter));
    this.startLeg(swim, 0);
    return swim;
  }

  /** Plays one round, a day of rest or what is left of one, or the whole of a last breath. */
  step(swim: Swim, chance: Chance): void {
    if (swim.clock >= deadlineOf(swim)) {
      swim.ending = endingIfAlive(swim);
      return;
    }
    this.changeSea(swim, chance);
    const stage = this.stages[swim.leg]!;
    if (swim.sinking) this.sink(swim, swim.sinking);
    else if (stage.pace) this.playRound(swim, stage, stage.pace, chance);
    else this.rest(swim, stage, chance);
  }

  changeSea(swim: Swim, chance: Chance): void {
    while (swim.clock >= this.changeTimes[swim.seasMet]!) {
      const { wind, current, depth } = this.swimCase.seas[swim.seasMet++]!.fields;
      swim.sea = {
        wind: wind ? chance.draw(wind) : swim.sea.wind,
        current: current ? chance.draw(current) : swim.sea.current,
        depth: depth ? chance.draw(depth) : swim.sea.depth,
      };
    }
  }

  finish(swim: Swim, chance: Chance): Swim {
    while (!swim.ending) this.step(swim, chance);
    return swim;
  }

  private playRound(swim: Swim, stage: Stage, pace: Pace, chance: Chance): void {
    const yards = this.rules.round(swim.condition, pace, swim.sea, chance);
    if (!Number.isFinite(yards)) {
      if (!isSinking(yards))
        throw new Error(`${this.swimCase.rules}: a round must give yards swum, or drowns(), not ${yards}`);
      this.sink(swim, yards);
      return;
    }
    const start = swim.position;
    this.move(swim, (yards as number) + (swim.sea.current * this.roundLength) / 1000, 1);
    const arrived = swim.position >= stage.endsFrom;
    if (arrived && stage.landsAt < NEVER) swim.position = Math.max(start, stage.landsAt);
    if (swim.position > swim.furthest) swim.furthest = swim.position;
    if (arrived || swim.clock >= swim.legEnds) this.startLeg(swim, swim.leg + 1);
  }

  private sink(swim: Swim, sinking: Sinking): void {
    swim.sinking = sinking;
    this.move(swim, swim.sea.depth === "shallow" ? sinking.walks : 0, sinking.breath);
    swim.furthest = Math.max(swim.furthest, swim.position);
    swim.ending = swim.clock >= deadlineOf(swim) ? endingIfAlive(swim) : sinking.sinksFrom;
  }

  /** Moves evenly for so many rounds, or for as much of them as comes before the deadline. */
  private move(swim: Swim, yardsARound: number, rounds: number): void {
    const time = Math.min(Math.round(rounds * this.roundLength), deadlineOf(swim) - swim.clock);
    const ticks = toTicks(yardsARound);
    swim.velocity = ticks / this.roundLength;
    swim.position += time === this.roundLength ? ticks : Math.round(swim.velocity * time);
    swim.clock += time;
  }

  // A day at a time, so that the ways a long rest's dice can fall merge daily and do not multiply.
  private rest(swim: Swim, stage: Stage, chance: Chance): void {
    const left = swim.legEnds - swim.clock;
    if (left === stage.lasts) this.rules.rest?.(swim.condition, left / 1000, swim.sea, chance);
    const time = Math.min(WHOLE_DAY, left, deadlineOf(swim) - swim.clock);
    if (time === WHOLE_DAY) this.rules.restDay?.(swim.condition, chance);
    swim.velocity = 0;
    swim.clock += time;
    if (time === left) this.startLeg(swim, swim.leg + 1);
  }

  private startLeg(swim: Swim, leg: number): void {
    swim.leg = leg;
    swim.legEnds = swim.clock + this.stages[leg]!.lasts;
  }
}

const deadlineOf = ({ rescueAt }: Swim): number => Math.min(rescueAt, toMilliseconds(LONGEST_SWIM));
const endingIfAlive = ({ rescueAt }: Swim): string => (rescueAt === NEVER ? STRANDED : RESCUED);

function isSinking(result: Condition | Sinking | number): result is Sinking {
  return typeof result === "object" && "sinksFrom" in result;
}

function stageOf(legs: readonly Leg[], rules: Rules): Stage {
  const [leg, next] = legs as [Leg, Leg?];
  const { pace, for: duration = NEVER, to = NEVER } = "rest" in leg ? { pace: undefined, for: leg.rest } : leg;
  return {
    pace,
    lasts: Math.max(1, toMilliseconds(duration)),
    endsFrom: ticksToReach(to),
    landsAt: next && "rest" in next ? toTicks(to) : NEVER,
    forget: rules.forget?.({
      paces: [...new Set(legs.flatMap((later) => ("pace" in later ? [later.pace] : [])))],
      longestRest: Math.max(0, ...legs.map((later) => ("rest" in later ? later.rest : 0))),
    }),
    positionMatters: legs.some((later) => "to" in later && later.to !== undefined),
  };
}
