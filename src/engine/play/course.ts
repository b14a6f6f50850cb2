import type { Chance } from "../../rulesets/odds.js";
import { Body, type Play, REACHED, RESCUED, STRANDED } from "../../rulesets/play.js";
import { PACES, type Pace, type Sea, type Swimmer } from "../../rulesets/world.js";
import type { Distribution } from "../../values/dice/distribution.js";
import { DAY, LONGEST_SWIM } from "../../values/kinds.js";
import type { Case, Leg, Weather } from "./case.js";
import { Swim } from "./swim.js";
import { ticksToReach, toMilliseconds, toTicks } from "./units.js";

const NEVER = Number.POSITIVE_INFINITY;
const WHOLE_DAY = toMilliseconds(DAY);
const LONGEST = toMilliseconds(LONGEST_SWIM);

interface Stage {
  /** Undefined for a rest. */
  readonly pace: Pace | undefined;
  readonly lasts: number;
  readonly endsFrom: number;
  /** Where the shore is, if a rest follows. */
  readonly landsAt: number;
}

/** Plays a case: owns the clock, position, legs, current, changes of sea and rescue. Every method of play uses it. */
export class Course {
  readonly roundLength: number;
  /** The case's own, unless a party has drawn one for all its members. */
  weather: Weather;
  /** The position from which a swim has reached the `shore`. */
  shoreFrom = NEVER;
  private shoreYards = NEVER;
  private readonly stages: readonly Stage[];
  private readonly changeTimes: readonly number[];

  /** With a `shore`, in yards, a swim ends at the moment that it gets there. */
  constructor(
    readonly swimCase: Case,
    readonly play: Play,
    shore = NEVER,
  ) {
    this.weather = swimCase;
    this.roundLength = toMilliseconds(play.roundSeconds);
    this.stages = swimCase.plan.map((leg, index) => stageOf(leg, swimCase.plan[index + 1]));
    this.changeTimes = [...swimCase.seas.map((change) => toMilliseconds(change.after)), NEVER];
    this.shore = shore;
  }

  get shore(): number {
    return this.shoreYards;
  }

  set shore(yards: number) {
    this.shoreYards = yards;
    this.shoreFrom = ticksToReach(yards);
  }

  drawSwimmer(chance: Chance): Swimmer {
    return drawnAsRead(this.swimCase.swimmer, {}, chance) as Swimmer;
  }

  enter(chance: Chance, swimmer: Swimmer = this.drawSwimmer(chance)): Swim {
    const swim = new Swim(new Body(this.play));
    const sea = drawnAsRead(this.weather.seas[0]!.fields, swim.sea, chance) as Sea;
    const ending = this.play.enter(swim.body, swimmer, sea, chance);
    this.startLeg(swim, 0);
    if (this.shoreFrom <= 0) swim.ending = REACHED;
    else if (ending) swim.ending = chance.draw(this.weather.rescueAfter) === 0 ? RESCUED : ending;
    return swim;
  }

  /** Plays one round, or a day of rest or what is left of one. */
  step(swim: Swim, chance: Chance): void {
    if (this.seaIsDue(swim)) this.changeSea(swim, chance);
    const stage = this.stages[swim.leg]!;
    if (swim.clock >= deadlineOf(swim)) swim.ending = swim.rescueAt === NEVER ? STRANDED : RESCUED;
    else if (stage.pace) this.playRound(swim, stage, stage.pace, chance);
    else this.rest(swim, stage, chance);
  }

  seaIsDue(swim: Swim): boolean {
    return swim.clock >= this.changeTimes[swim.seasMet]! && swim.clock < deadlineOf(swim);
  }

  /** The time of rescue is drawn with the first sea. */
  changeSea(swim: Swim, chance: Chance): void {
    const sea: Record<string, unknown> = { ...swim.sea };
    do {
      const isFirst = swim.seasMet === 0;
      for (const [name, field] of Object.entries(this.weather.seas[swim.seasMet++]!.fields)) {
        if (!isFirst || !Object.hasOwn(sea, name)) sea[name] = chance.draw<unknown>(field);
      }
      if (isFirst) swim.rescueAt = toMilliseconds(chance.draw(this.weather.rescueAfter));
    } while (this.seaIsDue(swim));
    swim.sea = sea as Sea;
  }

  /** Until this time, a swim goes on alike whatever its clock says. */
  nextTime(swim: Swim): number {
    return Math.min(this.changeTimes[swim.seasMet]!, deadlineOf(swim));
  }

  legEndsFrom({ leg }: Swim): number {
    return this.stages[leg]!.endsFrom;
  }

  hasMarkAhead(leg: number): boolean {
    return this.stages.some(({ endsFrom }, later) => later >= leg && endsFrom < NEVER);
  }

  private playRound(swim: Swim, stage: Stage, pace: Pace, chance: Chance): void {
    const yards = this.play.round(swim.body, pace, swim.sea, chance);
    if (typeof yards === "string") {
      swim.ending = yards;
      return;
    }
    const { clock, position } = swim;
    const afloat = swim.body.sunkFrom === "";
    const time = Math.min(this.roundLength, deadlineOf(swim) - clock);
    const ticks = toTicks(afloat ? yards + (swim.sea.current * this.roundLength) / 1000 : yards);
    swim.velocity = ticks / this.roundLength;
    swim.position += time === this.roundLength ? ticks : Math.round(swim.velocity * time);
    swim.clock += time;

    // Under water, the plan stands still.
    if (afloat) {
      const arrived = swim.position >= stage.endsFrom;
      if (arrived && stage.landsAt < NEVER) swim.position = Math.max(position, stage.landsAt);
      swim.legLeft -= time;
      if (arrived || swim.legLeft <= 0) this.startLeg(swim, swim.leg + 1);
    }
    if (swim.position > swim.furthest) swim.furthest = swim.position;
    if (swim.position >= this.shoreFrom) {
      swim.clock = timeOfPassing(this.shore, swim, clock, position);
      swim.position = swim.furthest = toTicks(this.shore);
      swim.ending = REACHED;
    }
  }

  // A day at a time, so that the ways a long rest's dice can fall merge daily and do not multiply.
  private rest(swim: Swim, stage: Stage, chance: Chance): void {
    if (swim.legLeft === stage.lasts) {
      swim.ending = this.play.rest(swim.body, stage.lasts / 1000, swim.sea, chance) ?? "";
      if (swim.ending) return;
    }
    const time = Math.min(WHOLE_DAY, swim.legLeft, deadlineOf(swim) - swim.clock);
    if (time === WHOLE_DAY) this.play.restDay(swim.body, swim.sea, chance);
    swim.velocity = 0;
    swim.clock += time;
    swim.legLeft -= time;
    if (swim.legLeft === 0) this.startLeg(swim, swim.leg + 1);
  }

  private startLeg(swim: Swim, leg: number): void {
    swim.leg = leg;
    swim.legLeft = this.stages[leg]!.lasts;
  }
}

/** When a swim that has just passed a distance did so, given when and where its last step began. */
export function timeOfPassing(yards: number, swim: Swim, clock: number, position: number): number {
  const ticks = toTicks(yards) - position;
  return ticks <= 0 ? clock : Math.min(swim.clock, clock + Math.round(ticks / swim.velocity));
}

const deadlineOf = ({ rescueAt }: Swim): number => Math.min(rescueAt, LONGEST);

/** A field is drawn only if the rules read it, which spares the engine every combination of those they ignore. */
function drawnAsRead(fields: object, drawn: Record<string, unknown>, chance: Chance): unknown {
  return new Proxy(fields as Record<string, Distribution<unknown>>, {
    get(all, name: string) {
      if (!Object.hasOwn(all, name)) return undefined;
      if (!Object.hasOwn(drawn, name)) drawn[name] = chance.draw(all[name]!);
      return drawn[name];
    },
  });
}

function stageOf(leg: Leg, next: Leg | undefined): Stage {
  const { pace, for: duration = NEVER, to = NEVER } = "rest" in leg ? { pace: undefined, for: leg.rest } : leg;
  return {
    // The very string that the rules compare it with: a copy from another thread would be read letter by letter.
    pace: PACES.find((known) => known === pace),
    lasts: Math.max(1, toMilliseconds(duration)),
    endsFrom: ticksToReach(to),
    landsAt: next && "rest" in next ? toTicks(to) : NEVER,
  };
}
