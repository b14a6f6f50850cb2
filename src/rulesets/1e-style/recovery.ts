import type { Die } from "../../values/dice/die.js";
import { DAY } from "../../values/kinds.js";
import { Branches } from "../branches.js";
import type { Dice, Rules } from "../contract.js";
import type { Settings } from "./settings.js";
import type { Self } from "./swimming.js";

/** Only recovery dice that can roll 0 come near this. */
const MOST_DAYS_TO_RECOVER = 3650;
const DEEPEST = 500;

const harmOf = ({ str, con, normalStr, normalCon, attackPenalty }: Self): string =>
  `${Math.max(0, normalStr - str)} ${Math.max(0, normalCon - con)} ${attackPenalty}`;
const WHOLE = "0 0 0";

/** A score that a written rule has raised has lost nothing, and must not hide others' losses in a mean. */
const pointsLost = (normal: number, score: number): number => Math.max(0, normal - Math.max(score, 0));

export function recovery(settings: Settings): Pick<Rules<Self>, "rest" | "restDay" | "onArrival"> {
  function rest(self: Self, seconds: number): void {
    self.checkDue = false;
    self.treadingLeft = 0;
    self.str = Math.max(self.str, 1);
    self.con = Math.max(self.con, 1);
    if (seconds >= DAY) self.waterClock = self.steadyCounter = self.fastCounter = self.sprintCounter = 0;
  }

  function restDay(self: Self, dice: Dice): void {
    const regained = (label: string, die: Die): number => Math.max(0, dice.roll(label, die));
    const strDown = self.str < self.normalStr;
    const conDown = self.con < self.normalCon;
    const die = settings[strDown && conDown ? "recovery.both" : "recovery.one"];
    if (strDown) self.str = Math.min(self.normalStr, self.str + regained("Str regained", die));
    if (conDown) self.con = Math.min(self.normalCon, self.con + regained("Con regained", die));
    if (self.attackPenalty > 0) {
      const shed = regained("Attack penalty shed", settings["recovery.attack"]);
      self.attackPenalty = Math.max(0, self.attackPenalty - shed);
    }
    self.graceCon = self.con;
  }

  /** The mean, over every way that the dice can fall. It depends only on what is to be mended. */
  const meanDays = new Map<string, number>();
  function daysToRecover(self: Self): number {
    const toMend = harmOf(self);
    if (!meanDays.has(toMend)) {
      // Lesser penalties first, which keeps this from recurring too deep.
      for (let less = DEEPEST; less < self.attackPenalty; less += DEEPEST)
        daysToRecover({ ...self, attackPenalty: less });
      const ways = new Branches();
      let [mends, daysAfter] = [0, 0];
      do {
        const rested = { ...self };
        restDay(rested, ways);
        if (harmOf(rested) === toMend) continue;
        mends += ways.chance;
        daysAfter += ways.chance * daysToRecover(rested);
      } while (ways.next());
      meanDays.set(toMend, toMend === WHOLE ? 0 : Math.min(MOST_DAYS_TO_RECOVER, (1 + daysAfter) / mends));
    }
    return meanDays.get(toMend)!;
  }

  return {
    rest,
    restDay,
    onArrival: (self) => ({
      mean_str_lost: pointsLost(self.normalStr, self.str),
      mean_con_lost: pointsLost(self.normalCon, self.con),
      mean_attack_penalty: self.attackPenalty,
      mean_days_to_recover: daysToRecover({ ...self, str: Math.max(self.str, 1), con: Math.max(self.con, 1) }),
    }),
  };
}
