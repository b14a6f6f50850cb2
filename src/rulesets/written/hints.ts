// No rule is in this file. It tells the engine which swims under written rules must end alike.
import { type Ahead, SCORES } from "../contract.js";
import type { Body, Play } from "../play.js";
import { PACES, type Pace, type Sea } from "../world.js";
import { COMPARISONS } from "./arithmetic.js";
import type { Base } from "./base.js";
import { fieldsSeenBy, type Machine } from "./machine.js";
import type { Formula, Rule, Statement } from "./program.js";
import {
  formulaOf,
  formulasOf,
  headingOf,
  namesRead,
  namesSet,
  statementsOf,
  surfaces,
  surveyOf,
} from "./survey.js";
import type { Timer } from "./timer.js";

export function hintsOf(
  machine: Machine,
  { ruleset, plain, surfacedSlot }: Base,
  timers: ReadonlyMap<Rule, Timer | undefined>,
): Pick<Play, "forget" | "simplify" | "stoppedClock"> {
  const { variables, varying } = machine.program;
  const rules = machine.program.rules.filter(({ at }) => at !== "entry");
  const settings = varying.map(({ value }) => value);
  const baseHintsHold = varying.every(({ name }) => ruleset.hintsHoldFor?.(name));
  const staysAfloat = ({ sunkFrom, condition }: Body): boolean =>
    sunkFrom === "" && condition !== undefined && plain.rules.staysAfloat?.(condition) === true;

  function forgetter(ahead: Ahead, maySink: boolean): (body: Body) => void {
    const live = rules.filter(
      (rule) => (rule.at !== "rest" || ahead.longestRest > 0) && (maySink || !needsSinking(rule)),
    );
    const statements = statementsOf(live);
    const needed = namesRead([...settings, ...live.flatMap(headingOf)]);
    for (const statement of statements) for (const name of neededBy(statement)) needed.add(name);
    if (maySink && surfaces(live)) for (const name of fieldsSeenBy(ruleset)) needed.add(name);
    const changed = namesSet(live);
    const watched = SCORES.filter((score) => needed.has(score) || changed.has(score));
    for (const score of watched) needed.add(score);

    const unused = [
      ...variables.flatMap(({ name }) => (needed.has(name) ? [] : (machine.slotOf(name) ?? []))),
      ...rules.flatMap((rule) => (live.includes(rule) ? [] : (timers.get(rule)?.slots ?? []))),
    ];
    const counters = variables.flatMap(({ name, role }) => {
      const ceiling =
        role === "track" ? ceilingOf(name, statements, [...settings, ...live.flatMap(headingOf)]) : Infinity;
      return Number.isFinite(ceiling) ? [{ slot: machine.slotOf(name)!, ceiling }] : [];
    });
    const forgetBase =
      baseHintsHold && (watched.length === 0 || !plain.rules.score || ruleset.hintsHoldFor)
        ? plain.forget?.({ ...ahead, paces: [...new Set([...ahead.paces, ...pacesSetBy(live)])], watched })
        : undefined;

    return (body) => {
      const { tracks } = body;
      for (const slot of unused) tracks[slot] = 0;
      for (const { slot, ceiling } of counters) if (tracks[slot]! > ceiling) tracks[slot] = ceiling;
      forgetBase?.(body);
    };
  }

  const read = namesRead([...settings, ...formulasOf(rules)]);
  const seaRead = variables.filter(({ name, role }) => role === "sea" && read.has(name)).map(({ name }) => name);
  const maySurface = surfaces(rules);

  return {
    forget(ahead) {
      const [afloat, sinkable] = [forgetter(ahead, false), forgetter(ahead, true)];
      return (body) => (staysAfloat(body) ? afloat(body) : sinkable(body));
    },
    stoppedClock(ahead) {
      const paces = [...ahead.paces, ...pacesSetBy(rules)];
      const clock = baseHintsHold ? plain.stoppedClock?.({ ...ahead, paces }) : undefined;
      if (!clock || surfacedSlot === undefined) return clock;
      // Whoever surfaces enters anew, so their clock no longer counts from the start.
      return {
        stop: (body, sea) => body.tracks[surfacedSlot] || clock.stop(body, sea),
        until: (body) => (body.tracks[surfacedSlot] ? Infinity : clock.until(body)),
        set: (body, rounds) => body.tracks[surfacedSlot] || clock.set(body, rounds),
      };
    },
    simplify(sea, body) {
      if (!baseHintsHold || (maySurface && !staysAfloat(body))) return sea;
      const kept = Object.fromEntries(seaRead.map((name) => [name, sea[name as keyof Sea]]));
      return { ...sea, ...plain.simplify?.(sea, body), ...kept };
    },
  };
}

/** The paces that rules may put in place of the plan's. */
export function pacesSetBy(rules: readonly Rule[]): Pace[] {
  return statementsOf(rules).flatMap((one) =>
    one.does !== "set" || one.name !== "pace"
      ? []
      : one.value.op === "constant"
        ? [PACES[one.value.value]!]
        : PACES,
  );
}

/** A value that goes only into its own next value is of no use, unless it could stop the run. */
function neededBy(statement: Statement): string[] {
  return formulaOf(statement).flatMap((formula) => {
    const { reads, mayFail } = surveyOf(formula);
    return reads.filter((name) => mayFail || statement.does !== "set" || name !== statement.name);
  });
}

/** Whether, on the surface, the rule does nothing whatever else it reads. */
function needsSinking(rule: Rule): boolean {
  const isNoAfloat = (formula: Formula): boolean => {
    if (formula.op === "read") return formula.name === "sunk";
    const [first, second, otherwise] = formula.args;
    const isAnd = formula.op === "if" && otherwise!.op === "constant" && otherwise!.value === 0;
    return isAnd && (isNoAfloat(first!) || (!surveyOf(first!).mayFail && isNoAfloat(second!)));
  };
  if (rule.while && isNoAfloat(rule.while)) return true;
  return (
    !headingOf(rule).some((formula) => surveyOf(formula).mayFail) &&
    rule.do.every(
      (one) => one.does === "surface" || (one.does === "branch" && one.no.length === 0 && isNoAfloat(one.test)),
    )
  );
}

/** For a track that only counts up, or is set afresh, and is only compared with constants: past the highest, all are alike. */
function ceilingOf(track: string, statements: readonly Statement[], others: readonly Formula[]): number {
  const isTrack = (formula: Formula): boolean => formula.op === "read" && formula.name === track;
  const highestIn = (formula: Formula): number => {
    if (!surveyOf(formula).reads.includes(track)) return 0;
    const limit = formula.args.find((arg) => arg.op === "constant");
    if (COMPARISONS.includes(formula.op) && formula.args.some(isTrack) && limit?.op === "constant")
      return limit.value;
    return isTrack(formula) ? Infinity : Math.max(...formula.args.map(highestIn));
  };
  const highestInOwn = (value: Formula): number => {
    const [first, second, third] = value.args;
    if (value.op === "if") return Math.max(highestIn(first!), highestInOwn(second!), highestInOwn(third!));
    const countsUp = value.op === "+" && isTrack(first!) && second!.op === "constant" && second!.value >= 0;
    return countsUp ? 0 : highestIn(value);
  };
  const highest = [
    ...others.map(highestIn),
    ...statements.flatMap((one) =>
      formulaOf(one).map(one.does === "set" && one.name === track ? highestInOwn : highestIn),
    ),
  ];
  return Math.floor(Math.max(0, ...highest) + 0.5) + 1;
}
