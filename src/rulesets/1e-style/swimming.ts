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

/** Times are in rounds, which are minutes. No setting is kept here, as written rules may change it in mid-swim. */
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
  /** The same as `move`, once the gear is abandoned. */
  ladenMove: number;
  gearCarriedFor: number;
  waterClock: number;
  /** The Con that the grace is reckoned from. */
  graceCon: number;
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
  const keepGearFor = inRounds(settings.keepGearFor);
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
      gearCarriedFor: 0,
      waterClock: 0,
      graceCon: con,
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

    if (self.gearCarriedFor >= keepGearFor) {
      self.ladenMove = self.move;
      self.gearCarriedFor = 0;
    }

    const forced = self.treadingLeft > 0;
    const yards = swim(self, forced ? "tread" : pace, dice);

    const checkFallsDue = bookCosts(
      self,
      chargedAs(forced && treadingCountsAs === "steady" ? "steady" : pace),
      water,
      graceRounds(settings, self.graceCon),
    );
    self.checkDue = checkFallsDue && !forced;
    if (forced) self.treadingLeft--;
    if (isLaden(self)) self.gearCarriedFor++;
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
    const speed = self.ladenMove * yardsPerMove;
    if (pace === "burst") {
      dice.note("swims flat out");
      return check(dice, "Str check for a burst", self.burstScore) ? 2 * speed : speed;
    }
    dice.note(isLaden(self) ? "swims, slowed by gear" : DOING[pace]);
    return speed * chargedAs(pace).speed;
  }

  return { enter, round, outlastsBreath, check };
}

const isLaden = (self: Self): boolean => self.ladenMove < self.move;

/** The end of a round. Returns whether a Con check falls due. */
function bookCosts(self: Self, pace: PaceRow, water: SeaRow, grace: number): boolean {
  self.waterClock++;
  const tiring = !pace.grace || water.endsGrace || self.waterClock > grace;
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
