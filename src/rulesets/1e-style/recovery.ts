import { DAY } from "../../values/kinds.js";
import type { Dice, Rules } from "../contract.js";
import { graceRounds, type Settings } from "./settings.js";
import type { Self } from "./swimming.js";

/** Only recovery dice that can roll 0 come near this. */
const MOST_DAYS_TO_RECOVER = 3650;

export function recovery(settings: Settings): Pick<Rules<Self>, "rest" | "restDay" | "onArrival"> {
  function rest(self: Self, seconds: number): void {
    self.checkDue = false;
    self.treadingLeft = 0;
    self.str = Math.max(self.str, 1);
    self.con = Math.max(self.con, 1);
    if (seconds >= DAY) self.waterClock = self.steadyCounter = self.fastCounter = self.sprintCounter = 0;
  }

  function restDay(self: Self, dice: Dice): void {
    const strDown = self.str < self.normalStr;
    const conDown = self.con < self.normalCon;
    const die = settings[strDown && conDown ? "recovery.both" : "recovery.one"];
    if (strDown) self.str = Math.min(self.normalStr, self.str + dice.roll("Str regained", die));
    if (conDown) self.con = Math.min(self.normalCon, self.con + dice.roll("Con regained", die));
    if (self.attackPenalty > 0) {
      const shed = dice.roll("Attack penalty shed", settings["recovery.attack"]);
      self.attackPenalty = Math.max(0, self.attackPenalty - shed);
    }
    self.graceEnds = graceRounds(settings, self.con);
  }

  function daysToRecover(self: Self, dice: Dice): number {
    rest(self, DAY);
    let days = 0;
    const whole = (): boolean =>
      self.str === self.normalStr && self.con === self.normalCon && self.attackPenalty === 0;
    for (; !whole() && days < MOST_DAYS_TO_RECOVER; days++) restDay(self, dice);
    return days;
  }

  return {
    rest,
    restDay,
    onArrival: (self, dice) => ({
      mean_str_lost: self.normalStr - Math.max(self.str, 0),
      mean_con_lost: self.normalCon - Math.max(self.con, 0),
      mean_attack_penalty: self.attackPenalty,
      mean_days_to_recover: daysToRecover(self, dice),
    }),
  };
}
