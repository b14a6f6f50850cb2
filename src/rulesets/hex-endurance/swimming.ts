import { roundUp, SLACK } from "../../values/rounding.js";
import { abilityCheck } from "../check.js";
import { type Dice, drowns, goesUnder, type OnCheck, type Rules, type Sinking } from "../contract.js";
import type { Pace, Sea, Swimmer } from "../world.js";
import { abilityInWind, type Body } from "./modifiers.js";
import type { Settings } from "./settings.js";
import type { Row } from "./tables.js";

/** Everything that a night's rest restores. Times are in rounds. */
const FRESH = {
  sprintSpent: 0,
  presentSprintSpent: 0,
  sprintsRegained: 0,
  sustainedSpent: 0,
  exhaustedSpent: 0,
  tired: false,
  checksBegun: false,
  checksRolled: 0,
  failures: 0,
  boughtLeft: 0,
  checkPutOff: false,
  treadingLeft: 0,
};

export type Self = Body & typeof FRESH;

const FOR_EVER = Number.POSITIVE_INFINITY;

export function swimming(settings: Settings): Rules<Self> {
  const { treadBeforeChecks, treadRoundsPerCon, penaltyPerCheck, failuresAllowed } = settings;
  const roundsPerPass = Math.max(1, roundUp(settings.roundsPerPass));
  const check = abilityCheck(settings);
  const ability = abilityInWind(settings);

  function enter(swimmer: Swimmer, dice: Dice): Self | Sinking {
    const { con, gills } = swimmer;
    const breath = gills ? FOR_EVER : roundUp(settings.breathRoundsPerCon * con);
    if (!swimmer.trained) return goesUnder("non-swimmer", breath);
    if (swimmer.metalArmour && !settings.canShedArmour) return goesUnder("armour", breath);

    if (swimmer.metalArmour || swimmer.encumbrance > settings.loadLimit + SLACK) {
      const keepsCalm = swimmer.wis >= settings.calmWisdom || check(dice, "Wis check against panic", swimmer.wis);
      if (!keepsCalm) return goesUnder("panic", breath);
      dice.note("sheds the load");
    }
    return { str: swimmer.str, con, fins: swimmer.fins, greased: swimmer.greased, gills, ...FRESH };
  }

  function round(self: Self, pace: Pace, sea: Sea, dice: Dice, onConCheck?: OnCheck): number | Sinking {
    const { speed, allowance } = ability(self, sea.wind);
    const treads = pace === "tread";

    self.tired ||=
      self.sustainedSpent >= allowance.sustained ||
      self.sprintSpent + self.sustainedSpent >= allowance.sprint + allowance.sustained;

    if (!self.tired && !treads && pace !== "steady" && hasSprintLeft(self, allowance)) {
      self.sprintSpent++;
      self.presentSprintSpent++;
      dice.note("sprints");
      return speed.sprint;
    }
    if (!self.tired) {
      self.sustainedSpent++;
      dice.note(treads ? "treads water" : "swims at a sustained pace");
      return treads ? 0 : speed.sustained;
    }

    self.checksBegun ||= self.exhaustedSpent >= allowance.exhausted;
    if (self.checksBegun && self.boughtLeft === 0) {
      if (putsOffCheck(self, treads)) {
        dice.note("treads water to put off the check");
        return 0;
      }
      if (!survivesCheck(self, dice, onConCheck))
        return self.gills ? goesUnder("exhaustion", FOR_EVER) : drowns("exhaustion");
    }
    if (self.checksBegun) self.boughtLeft--;
    else self.exhaustedSpent++;
    dice.note(
      treads ? "treads water, exhausted" : speed.exhausted > 0 ? "swims on, exhausted" : "flounders, helpless",
    );
    return treads ? 0 : speed.exhausted;
  }

  /** Treading puts off each check once. Returns whether this round is spent that way. */
  function putsOffCheck(self: Self, treads: boolean): boolean {
    if (!self.checkPutOff && (treads || treadBeforeChecks)) {
      self.checkPutOff = true;
      self.treadingLeft = roundUp(treadRoundsPerCon * self.con);
    }
    if (self.treadingLeft === 0) return false;
    self.treadingLeft--;
    return true;
  }

  function survivesCheck(self: Self, dice: Dice, onConCheck?: OnCheck): boolean {
    const passed = check(dice, "Con check", self.con - roundUp(penaltyPerCheck * self.checksRolled));
    onConCheck?.(passed);
    if (!passed) self.failures++;
    self.checksRolled++;
    self.checkPutOff = false;
    self.boughtLeft = roundsPerPass;
    return self.failures <= failuresAllowed;
  }

  function rest(self: Self, seconds: number, sea: Sea): void {
    const regainsSprint = seconds >= settings.sprintRest * 2 ** self.sprintsRegained;
    if (seconds >= settings.nightsRest) {
      Object.assign(self, FRESH);
    } else if (regainsSprint && !hasSprintLeft(self, ability(self, sea.wind).allowance)) {
      self.sprintsRegained++;
      self.presentSprintSpent = 0;
    }
  }

  return { enter, round, rest, check, onArrival: (self) => ({ share_exhausted: self.tired ? 1 : 0 }) };
}

/** Each sprint regained is half as long as the one before. */
function hasSprintLeft(self: Self, allowance: Row): boolean {
  return self.presentSprintSpent < Math.floor(allowance.sprint / 2 ** self.sprintsRegained);
}
