// Turns formulas into closures. Unless the dice are being told, they fall in as few ways as the formula can tell apart.
import { type Die, die, MAX_DICE, poolOf } from "../../values/dice/die.js";
import type { Distribution } from "../../values/dice/distribution.js";
import { at, fail } from "../../values/faults.js";
import { quote } from "../../values/problem.js";
import { roundDown } from "../../values/rounding.js";
import type { SettingValues } from "../contract.js";
import { exact, OPERATORS, rowOf } from "./arithmetic.js";
import type { Machine } from "./machine.js";
import { memo } from "./memo.js";
import { type Formula, read } from "./program.js";
import { answersTo, type Parts, spreadOf, yesOrNo } from "./spread.js";
import { statementsOf, surveyOf } from "./survey.js";

export type Value = () => number;
type Checker = (settings: readonly string[]) => (score: number) => boolean;

const ZERO: Value = () => 0;
const PERCENTILE = die("d100");

export class Formulas implements Parts {
  private readonly compiled = new Map<Formula, Value>();
  private readonly dice = new Map<string, Die>();
  /** The `let`s that name a roll. */
  private readonly rolls: ReadonlySet<string>;

  constructor(
    private readonly machine: Machine,
    private readonly settings: SettingValues,
    private readonly checker: Checker,
  ) {
    const lets = statementsOf(machine.program.rules).filter((one) => one.does === "let");
    this.rolls = new Set(lets.flatMap((one) => ("value" in one && surveyOf(one.value).rolls ? [one.name] : [])));
  }

  of(formula: Formula): Value {
    if (!this.compiled.has(formula)) this.compiled.set(formula, this.fewestWays(formula, this.stepByStep(formula)));
    return this.compiled.get(formula)!;
  }

  /** What the formula can give as things now stand; null where it has to be rolled a part at a time. */
  spread(formula: Formula): () => Distribution | null {
    const { rolls, checks, reads } = surveyOf(formula);
    if (!rolls || checks) return () => null;
    const remembered = memo(this.readers(reads), () => spreadOf(formula, this));
    return () => (this.machine.run ? null : remembered());
  }

  valueOf(formula: Formula): number {
    return this.of(formula)();
  }

  dieOf(formula: Formula, howMany: number): Die {
    if (formula.op === "given") return this.settings[formula.name] as unknown as Die;
    const { notation, args, at: place } = formula as Formula & { op: "dice" };
    const count = Math.max(0, roundDown(howMany));
    if (count > MAX_DICE) fail(place, `this comes to ${count} dice, and the limit is ${MAX_DICE}`);
    const name = args.length > 0 ? count + notation : notation;
    if (!this.dice.has(name))
      this.dice.set(
        name,
        at(place, () => (args.length > 0 ? poolOf(count, notation) : die(notation))),
      );
    return this.dice.get(name)!;
  }

  rowOf({ rows, args, by, at: place }: Formula & { op: "table" }, value: number): Formula {
    return (
      args[rowOf(rows, value) + 1] ??
      fail(
        place,
        `this table has no row for ${this.machine.show(by, value)}, which ${quote(by.name)} came to; add one, or an \`else\``,
      )
    );
  }

  private readers(names: readonly string[]): Value[] {
    return names.map((name) => this.stepByStep(read(name)));
  }

  private fewestWays(formula: Formula, stepByStep: Value): Value {
    const { rolls, reads } = surveyOf(formula);
    const named = reads.filter((name) => this.rolls.has(name));
    if (!rolls && named.length > 0 && formula.op !== "read") return this.asking(named[0]!, reads, stepByStep);
    if (!rolls) return this.seldomChanges(formula) ? memo(this.readers(reads), stepByStep) : stepByStep;
    if (named.length > 0 && formula.op === "if") return stepByStep;
    // Adding a track to a roll merges none of its ways, and would need a spread for each of the track's values.
    if (["+", "-"].includes(formula.op) && formula.args.some((arg) => !surveyOf(arg).rolls)) return stepByStep;
    const { machine } = this;
    const spread = this.spread(formula);
    return () => {
      const values = spread();
      return values ? machine.dice.draw(values) : stepByStep();
    };
  }

  /** Whether it reads only the swimmer and the sea, and is long enough to be worth remembering. */
  private seldomChanges(formula: Formula): boolean {
    const { reads, depth } = surveyOf(formula);
    const fields = this.machine.program.variables.filter(({ role }) => role === "swimmer" || role === "sea");
    return depth > 2 && reads.every((name) => fields.some((field) => field.name === name));
  }

  /** A named roll falls only as far as this formula needs: `margin >= 0` settles which side of 0 it is, and no more. */
  private asking(name: string, reads: readonly string[], stepByStep: Value): Value {
    const { machine } = this;
    const { unrolled, scratch } = machine;
    const place = machine.scratchOf(name);
    const others = this.readers(reads.filter((other) => other !== name));
    const answers = memo<unknown, ReturnType<typeof answersTo>>([() => unrolled[place], ...others], () =>
      answersTo(unrolled[place]!, (value) => {
        [unrolled[place], scratch[place]] = [undefined, value];
        return stepByStep();
      }),
    );
    return () => {
      if (!unrolled[place]) return stepByStep();
      const { answer, roll } = machine.dice.draw(answers());
      unrolled[place] = roll;
      return answer;
    };
  }

  private stepByStep(formula: Formula): Value {
    const { machine } = this;
    const [a = ZERO, b = ZERO, c = ZERO] = formula.args.slice(0, 3).map((arg) => this.of(arg));
    const roll = (): number => {
      const dice = this.dieOf(formula, a());
      return dice.values.length === 1 ? dice.lowest : machine.dice.roll(machine.label(), dice);
    };
    switch (formula.op) {
      case "constant":
      case "given": {
        if (formula.op === "given" && formula.rolled) return roll;
        const value = formula.op === "constant" ? formula.value : machine.numberFor(this.settings[formula.name]);
        return () => value;
      }
      case "read":
        return this.rolls.has(formula.name) ? this.namedRoll(formula.name) : machine.reader(formula.name);
      case "dice":
        return roll;
      case "if":
        return () => (a() === 1 ? b() : c());
      case "table": {
        const values = formula.args.slice(1).map((arg) => this.of(arg));
        return () => {
          const by = a();
          return (values[rowOf(formula.rows, by)] ?? this.of(this.rowOf(formula, by)))();
        };
      }
      case "chance":
        return () => this.chance(a());
      case "check": {
        const passes = this.checker(formula.settings);
        return () => (passes(exact(a())) ? 1 : 0);
      }
      case "+":
        return () => a() + b();
      case "-":
        return () => a() - b();
      default: {
        const [operate, place] = [OPERATORS[formula.op], formula.at];
        return () => operate(a(), b(), place);
      }
    }
  }

  private namedRoll(name: string): Value {
    const { machine } = this;
    const { unrolled, scratch } = machine;
    const place = machine.scratchOf(name);
    return () => {
      if (unrolled[place]) scratch[place] = machine.dice.draw(unrolled[place]);
      unrolled[place] = undefined;
      return scratch[place]!;
    };
  }

  /** Told as d100 where that is exact, and otherwise as a die that gives 1 for yes and 0 for no. */
  private chance(share: number): number {
    const { dice, run } = this.machine;
    const odds = yesOrNo(share);
    if (!run || odds.values.length === 1) return dice.draw(odds);
    const percent = exact(share * 100);
    if (Number.isInteger(percent)) {
      const notation = `d100, where up to ${percent} is yes`;
      return dice.roll(this.machine.label(), { ...PERCENTILE, notation }) <= percent ? 1 : 0;
    }
    const notation = `a chance of ${Number(percent.toPrecision(4))}%, where 1 is yes`;
    return dice.roll(this.machine.label(), {
      ...odds,
      notation,
      lowest: 0,
      highest: 1,
      cumulative: [odds.chances[0]!, 1],
    });
  }
}
