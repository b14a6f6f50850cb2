import { die } from "../../values/dice/die.js";
import { fail } from "../../values/faults.js";
import { isNumeric } from "../../values/kinds.js";
import { isWithinBounds } from "../../values/parse.js";
import { quote } from "../../values/problem.js";
import { describeBounds } from "../../values/write.js";
import {
  type Condition,
  defineRuleset,
  type Ruleset,
  SCORES,
  type Score,
  type SettingValues,
  type UnderWater,
} from "../contract.js";
import { type Ending, NO_CHECKS, playOf } from "../play.js";
import type { Swimmer } from "../world.js";
import { exact } from "./arithmetic.js";
import { Formulas, type Value } from "./formulas.js";
import type { Machine } from "./machine.js";
import { memo } from "./memo.js";
import { AS_GIVEN, type VaryingSetting } from "./program.js";
import { surfaces } from "./survey.js";

type BasePlay = ReturnType<typeof playOf>;

/** Stands in for the base of a rulebook from scratch. */
export const noBase = (name: string, roundSeconds: number): Ruleset =>
  defineRuleset({
    name,
    summary: "A rulebook from scratch: no one moves, tires or sinks unless a rule says so.",
    roundSeconds,
    ignores: [
      "str",
      "con",
      "wis",
      "move",
      "trained",
      "encumbrance",
      "metalArmour",
      "greased",
      "fins",
      "gills",
      "wind",
      "depth",
    ],
    settings: {},
    hintsHoldFor: () => true,
    rules: () => ({ enter: () => ({}), round: () => 0, simplify: (sea) => ({ ...sea, wind: 0, depth: "deep" }) }),
  });

/** The ruleset under the written rules, as they see it. */
export class Base {
  readonly formulas: Formulas;
  /** Under the case's constants, for whatever no varying setting bears on. */
  readonly plain: BasePlay;
  /** Under the settings as they now work out. */
  readonly now: () => BasePlay;
  /** The values of the varying settings. */
  readonly values: readonly Value[];
  /** The track that says whether they have ever surfaced, where the speed hints need to know. */
  readonly surfacedSlot: number | undefined;
  private readonly scores: readonly { name: Score; write: (value: number) => void }[];
  private readonly presentFields: readonly [string, () => unknown][];

  constructor(
    private readonly machine: Machine,
    readonly ruleset: Ruleset,
    private readonly settings: SettingValues,
  ) {
    const { varying, rules } = machine.program;
    this.plain = playOf(ruleset, settings);
    if (this.plain.rules.stoppedClock && surfaces(rules)) this.surfacedSlot = machine.newSlot("surfaced");
    this.formulas = new Formulas(machine, settings, (names) => {
      const play = this.playUnder(varying.filter(({ name }) => names.includes(name)));
      return (score) => play().rules.check!(machine.dice, machine.label(), score);
    });
    this.values = varying.map(({ value }) => this.formulas.of(value));
    this.now = this.playUnder(varying);
    const scores = this.plain.rules.score ? SCORES.filter((name) => machine.slotOf(name) !== undefined) : [];
    this.scores = scores.map((name) => ({ name, write: machine.writer(name) }));
    this.presentFields = machine.fields.map(({ name, kind }) => {
      const value = machine.reader(name);
      return [name, () => machine.valueFor(kind, value())];
    });
  }

  playUnder(
    varying: readonly VaryingSetting[],
    formulas = varying.map(({ value }) => this.formulas.of(value)),
  ): () => BasePlay {
    if (varying.length === 0) return () => this.plain;
    return memo(formulas, (values) => {
      const changed = varying.map((setting, at) => [setting.name, this.settingValue(setting, exact(values[at]!))]);
      return playOf(this.ruleset, { ...this.settings, ...Object.fromEntries(changed) });
    });
  }

  /** Fields that the program does not hold are read from `drawn`, and so drawn only if the base needs them. */
  enter(drawn: Partial<Swimmer>): Ending | undefined {
    const { body, sea, dice } = this.machine;
    const present = new Map(this.presentFields);
    const swimmer = new Proxy(drawn, {
      has: (_, name: string) => present.has(name) || name in drawn,
      get: (_, name: string) => (present.has(name) ? present.get(name)!() : drawn[name as keyof Swimmer]),
    });
    const ending = this.now().enter(body, swimmer as Swimmer, sea, dice);
    if (!body.sunkFrom) this.readScores(body.condition!);
    return ending;
  }

  /** Returns whether they came up. If not, they stay as they were. */
  surface(): boolean {
    const { body } = this.machine;
    const { sunkFrom, condition } = body;
    // A program that can surface holds every field that the base looks at.
    this.enter({});
    if (body.sunkFrom) {
      [body.sunkFrom, body.condition] = [sunkFrom, condition];
      return false;
    }
    if (this.surfacedSlot !== undefined) body.tracks[this.surfacedSlot] = 1;
    return true;
  }

  /** Shows the rules what the base has taken or restored. */
  readScores(condition: Condition): void {
    const { scores } = this;
    for (let at = 0; at < scores.length; at++)
      scores[at]!.write(this.plain.rules.score!(condition, scores[at]!.name));
  }

  setScore(name: Score, value: number): void {
    const { sunkFrom, condition } = this.machine.body;
    if (!sunkFrom) this.plain.rules.setScore?.(condition!, name, value);
    else if (name === "con" && (condition as UnderWater).con !== NO_CHECKS) (condition as UnderWater).con = value;
  }

  private settingValue({ name, dice, at }: VaryingSetting, value: number): unknown {
    const { kind } = this.ruleset.settings[name]!;
    if (kind.type === "dice") return value === AS_GIVEN ? this.settings[name] : die(dice[value]!);
    if (!isNumeric(kind) || Object.values(kind.names ?? {}).includes(value))
      return this.machine.valueFor(kind, value);
    const cameTo = `${quote(name)} came to ${this.machine.show({ name, kind }, value)}`;
    if (!isWithinBounds(kind, value))
      fail(at, `${cameTo}, outside ${describeBounds(kind)}; hold it in with \`min\` or \`max\``);
    if (kind.whole && !Number.isInteger(value))
      fail(at, `${cameTo}, but it takes a whole number; round it with \`floor\` or \`ceil\``);
    return value;
  }
}
