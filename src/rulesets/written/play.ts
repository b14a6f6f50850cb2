// Written rules round their base: the order of play.
import { DAY } from "../../values/kinds.js";
import type { Ruleset, SettingValues } from "../contract.js";
import type { Play } from "../play.js";
import { PACES, type Pace, type Swimmer } from "../world.js";
import { exact } from "./arithmetic.js";
import { Base, noBase } from "./base.js";
import { hintsOf } from "./hints.js";
import { GAIN, Machine, PACE, REST, SPEED_FACTOR } from "./machine.js";
import type { Occasion, Program } from "./program.js";
import { type Action, actionOf, inTurn } from "./rules.js";
import { timerOf } from "./timer.js";

const STEADY = PACES.indexOf("steady");

/** At entry, formulas see `firstPace` as the pace; at rest, `steady`. */
export function writtenPlay(
  program: Program,
  ruleset: Ruleset | undefined,
  settings: SettingValues,
  firstPace: Pace,
): Play {
  const machine = new Machine(program, ruleset);
  const base = new Base(machine, ruleset ?? noBase("", program.roundSeconds), settings);
  const { scratch } = machine;
  const timers = new Map(program.rules.map((rule) => [rule, timerOf(rule, machine, base.formulas)]));
  const rulesAt = (occasion: Occasion): Action =>
    inTurn(
      program.rules
        .filter(({ at }) => at === occasion)
        .map((rule) => actionOf(rule, timers.get(rule), machine, base)),
    );
  const [atEntry, eachRound, atRest] = [rulesAt("entry"), rulesAt("round"), rulesAt("rest")];
  const [onFailing, onPassing] = [rulesAt("failed check"), rulesAt("passed check")];
  const fields = machine.fields.map(({ name }) => [name as keyof Swimmer, machine.writer(name)] as const);

  // A rest is played a day at a time, under the settings that it began with.
  const restSlots = base.plain.rules.restDay ? program.varying.map(({ name }) => machine.newSlot(name)) : [];
  const asRestBegan = base.playUnder(
    program.varying,
    restSlots.map((slot) => () => machine.body.tracks[slot]!),
  );

  let checkPassed: boolean | undefined;
  const noteCheck = (passed: boolean): void => {
    checkPassed = passed;
  };

  return {
    roundSeconds: program.roundSeconds,
    tracks: machine.slots,

    enter(body, swimmer, sea, dice) {
      body.sunkFrom = "";
      body.tracks.fill(0);
      machine.begin(body, sea, dice, PACES.indexOf(firstPace));
      for (const [name, write] of fields) write(exact(machine.numberFor(swimmer[name])));
      return atEntry() ?? base.enter(swimmer);
    },

    round(body, planned, sea, dice, onConCheck) {
      machine.begin(body, sea, dice, PACES.indexOf(planned));
      for (let at = 0; at < restSlots.length; at++) body.tracks[restSlots[at]!] = 0;
      const ending = eachRound();
      if (ending !== undefined) return ending;

      const afloat = body.sunkFrom === "" ? body.condition : undefined;
      checkPassed = undefined;
      const yards = base.now().round(body, PACES[scratch[PACE]!]!, sea, dice, noteCheck);
      if (checkPassed !== undefined) onConCheck?.(checkPassed);
      if (typeof yards === "string") return yards;
      if (afloat) base.readScores(afloat);
      if (checkPassed !== undefined && body.sunkFrom === "") {
        const afterCheck = checkPassed ? onPassing() : onFailing();
        if (afterCheck !== undefined) return afterCheck;
      }
      const moved = yards * scratch[SPEED_FACTOR]! + scratch[GAIN]!;
      if (!ruleset && moved <= 0) dice.note("makes no headway");
      return moved;
    },

    rest(body, seconds, sea, dice) {
      machine.begin(body, sea, dice, STEADY);
      scratch[REST] = seconds;
      const ending = atRest();
      if (ending !== undefined) return ending;
      if (seconds >= DAY)
        for (const [at, slot] of restSlots.entries()) body.tracks[slot] = exact(base.values[at]!());
      base.now().rest(body, seconds, sea, dice);
      base.readScores(body.condition!);
      return undefined;
    },

    restDay(body, sea, dice) {
      if (!base.plain.rules.restDay) return;
      machine.begin(body, sea, dice, STEADY);
      asRestBegan().restDay(body, sea, dice);
      base.readScores(body.condition!);
    },

    scores: (body) => (body.condition ? base.plain.scores(body) : {}),
    onArrival: (body, dice) => (body.condition ? base.plain.onArrival(body, dice) : undefined),
    ...hintsOf(machine, base, timers),
  };
}
