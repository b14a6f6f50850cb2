import { roundDown, roundUp, SLACK } from "../../values/rounding.js";
import { abilityCheck } from "../check.js";
import {
  type Dice,
  drowns,
  goesUnder,
  type OnCheck,
  type Rules,
  type Sinking,
  type UnderWater,
} from "../contract.js";
import type { Pace, Sea, Swimmer } from "../world.js";
import {
  graceRounds,
  inRounds,
  type PaceRow,
  paceTable,
  type SeaRow,
  type Settings,
  seaTable,
} from "./settings.js";

/** Times are in rounds, which are minutes. */
export type Self = {
  str: number;
  con: number;
  wis: number;
  normalStr: number;
  normalCon: number;
  burstScore: number;
  attackPenalty: number;
  trained: boolean;
  mayPanic: boolean;
  move: number;
  ladenMove: number;
  gearLeft: number;
  waterClock: number;
  graceEnds: number;
  steadyCounter: number;
  fastCounter: number;
  sprintCounter: number;
  checkDue: boolean;
  treadingLeft: number;
};

export const AN_HOUR = 60;
const DOING = { steady: "swims steadily", fast: "swims fast", sprint: "sprints" };

export function swimming(settings: Settings): Pick<Rules<Self>, "enter" | "round" | "outlastsBreath" | "check"> {
  const { yardsPerMove, conLostOnFailure, treadingCountsAs, strongCurrent, conPerBreathRound } = settings;
  const treadAfterFailure = inRounds(settings.treadAfterFailure);
  const check = abilityCheck(settings);
  const chargedAs = paceTable(settings);
  const seas = seaTable(settings);

  function sinks(cause: string, con: number, walks = 0): Sinking {
    return { ...goesUnder(cause, roundUp(con / conPerBreathRound), walks), con };
  }

  function outlastsBreath({ con, checksPassed }: UnderWater, dice: Dice): boolean {
    return check(dice, "Con check for breath", con - settings.penaltyPerBreathCheck * checksPassed);
  }

  function enter(swimmer: Swimmer): Self | Sinking {
    const { con, move, trained } = swimmer;
    const ladenMove = Math.max(1, move - roundDown(move * swimmer.encumbrance));
    const bottomWalk = trained ? (ladenMove / 3) * 10 : 0;
    if (swimmer.metalArmour) return sinks("armour", con, bottomWalk);
    if (trained ? ladenMove <= move / 3 : ladenMove < move) return sinks("load", con, bottomWalk);
    return {
      str: swimmer.str,
      con,
      wis: trained ? 0 : swimmer.wis,
      normalStr: swimmer.str,
      normalCon: con,
      burstScore: Math.floor(swimmer.str / 2),
      attackPenalty: 0,
      trained,
      mayPanic: !trained,
      move,
      ladenMove,
      gearLeft: ladenMove < move ? inRounds(settings.keepGearFor) : 0,
      waterClock: 0,
      graceEnds: graceRounds(settings, con),
      steadyCounter: 0,
      fastCounter: 0,
      sprintCounter: 0,
      checkDue: false,
      treadingLeft: 0,
    };
  }

  function round(self: Self, planned: Pace, sea: Sea, dice: Dice, onConCheck?: OnCheck): number | Sinking {
    const pace = self.trained ? planned : "tread";
    const water = seas[sea.wind]!;

    if (self.str <= 0 || self.con <= 0) return drowns("exhaustion");
    if (self.checkDue && !passesConCheck(self, dice, onConCheck)) {
      self.con -= conLostOnFailure;
      if (self.con <= 0) return drowns("exhaustion");
      self.treadingLeft = treadAfterFailure;
    }
    if (self.mayPanic && frightens(sea, water)) {
      self.mayPanic = false;
      if (!check(dice, "Wis check against panic", self.wis)) return sinks("panic", self.con);
    }

    const forced = self.treadingLeft > 0;
    const yards = swim(self, forced ? "tread" : pace, dice);

    const checkFallsDue = bookCosts(
      self,
      chargedAs(forced && treadingCountsAs === "steady" ? "steady" : pace),
      water,
    );
    self.checkDue = checkFallsDue && !forced;
    if (forced) self.treadingLeft--;
    if (self.gearLeft > 0) self.gearLeft--;
    return yards;
  }

  function passesConCheck(self: Self, dice: Dice, onConCheck?: OnCheck): boolean {
    const passed = check(dice, "Con check", self.con);
    onConCheck?.(passed);
    return passed;
  }

  function frightens(sea: Sea, water: SeaRow): boolean {
    const heavySea = water.name === "rough" || water.name === "storm";
    return sea.depth === "deep" || heavySea || Math.abs(sea.current) >= strongCurrent - SLACK;
  }

  function swim(self: Self, pace: Pace, dice: Dice): number {
    if (pace === "tread") {
      dice.note("treads water");
      return 0;
    }
    const speed = (self.gearLeft > 0 ? self.ladenMove : self.move) * yardsPerMove;
    if (pace === "burst") {
      dice.note("swims flat out");
      return check(dice, "Str check for a burst", self.burstScore) ? 2 * speed : speed;
    }
    dice.note(self.gearLeft > 0 ? "swims, slowed by gear" : DOING[pace]);
    return speed * chargedAs(pace).speed;
  }

  return { enter, round, outlastsBreath, check };
}

/** The end of a round. Returns whether a Con check falls due. */
function bookCosts(self: Self, pace: PaceRow, water: SeaRow): boolean {
  self.waterClock++;
  const tiring = !pace.grace || water.endsGrace || self.waterClock > self.graceEnds;
  const periodEnds = countTowardsPeriod(self, pace);

  if (periodEnds) self.attackPenalty += pace.attackPenalty;
  if (periodEnds && tiring) {
    self.str -= pace.strLoss;
    self.con -= pace.conLoss;
  }
  if (tiring && self.waterClock % AN_HOUR === 0) self.con -= water.extraConLoss;
  return (periodEnds && tiring) || (water.checkEvery > 0 && self.waterClock % water.checkEvery === 0);
}

/** Adds the round to its pace's counter. Returns whether that completes a period. */
function countTowardsPeriod(self: Self, { name, period }: PaceRow): boolean {
  const soFar = name === "steady" ? self.steadyCounter : name === "fast" ? self.fastCounter : self.sprintCounter;
  const counted = soFar + 1 < period ? soFar + 1 : 0;
  if (name === "steady") self.steadyCounter = counted;
  else if (name === "fast") self.fastCounter = counted;
  else self.sprintCounter = counted;
  return counted === 0;
}
