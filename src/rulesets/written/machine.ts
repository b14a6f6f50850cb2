import type { Distribution } from "../../values/dice/distribution.js";
import type { Kind } from "../../values/kinds.js";
import { findName } from "../../values/names.js";
import { writeValue } from "../../values/write.js";
import type { Ruleset } from "../contract.js";
import type { Chance, RuleRun } from "../odds.js";
import type { Body } from "../play.js";
import { type Sea, SWIMMER_FIELDS } from "../world.js";
import { PASSING, type Program, type Shown, type Variable } from "./program.js";
import { namesUsed, statementsOf, surfaces } from "./survey.js";

/** What a program's closures work on: the swim in hand, and where each name's value is kept. */
export class Machine {
  body!: Body;
  sea!: Sea;
  dice!: Chance;
  /** The rule that is running, while the dice are being told. */
  run: RuleRun | undefined = undefined;
  /** What each of the body's tracks is called. */
  readonly slots: string[] = [];
  /** The swimmer's fields that the program needs. */
  readonly fields: readonly Variable[];
  /** Values that no later round needs, starting with `PASSING`. */
  readonly scratch: Float64Array;
  /** For each `let` in `scratch` whose dice have not yet had to fall: what it can still be. */
  readonly unrolled: (Distribution | undefined)[];
  private readonly slotByName = new Map<string, number>();
  private readonly scratchNames: string[];
  private readonly wordIds = new Map<unknown, number>();

  constructor(
    readonly program: Program,
    base: Ruleset | undefined,
  ) {
    const { variables, rules, varying } = program;
    const settings = varying.map(({ value }) => value);
    const used = namesUsed(rules, settings);
    const usedLater = namesUsed(
      rules.filter(({ at }) => at !== "entry"),
      settings,
    );
    for (const name of base && surfaces(rules) ? fieldsSeenBy(base) : []) usedLater.add(name);

    this.fields = variables.filter(
      ({ name, role }) => role === "swimmer" && (used.has(name) || usedLater.has(name)),
    );
    for (const { name, role } of variables)
      if (role === "track" || (role === "swimmer" && usedLater.has(name)))
        this.slotByName.set(name, this.newSlot(name));
    const lets = statementsOf(rules).flatMap((one) => (one.does === "let" ? [one.name] : []));
    this.scratchNames = [...new Set([...PASSING, ...this.fields.map(({ name }) => name), ...lets])];
    this.scratch = new Float64Array(this.scratchNames.length);
    this.unrolled = this.scratchNames.map(() => undefined);
  }

  begin(body: Body, sea: Sea, dice: Chance, pace: number): void {
    this.body = body;
    this.sea = sea;
    this.dice = dice;
    this.scratch[PACE] = pace;
    this.scratch[SPEED_FACTOR] = 1;
    this.scratch[GAIN] = 0;
  }

  /** For a roll that is about to be made. */
  label(): string {
    if (this.run) this.run.rolled = true;
    return this.run?.name ?? "";
  }

  newSlot(name: string): number {
    return this.slots.push(name) - 1;
  }

  slotOf(name: string): number | undefined {
    return this.slotByName.get(name);
  }

  scratchOf(name: string): number {
    return this.scratchNames.indexOf(name);
  }

  reader(name: string): () => number {
    if (name === "sunk") return () => (this.body.sunkFrom === "" ? 0 : 1);
    if (this.program.variables.some((one) => one.name === name && one.role === "sea"))
      return () => this.numberFor(this.sea[name as keyof Sea]);
    const [slot, at, { scratch }] = [this.slotOf(name), this.scratchOf(name), this];
    return slot === undefined ? () => scratch[at]! : () => this.body.tracks[slot]!;
  }

  writer(name: string): (value: number) => void {
    const [slot, at, { scratch }] = [this.slotOf(name), this.scratchOf(name), this];
    return slot === undefined
      ? (value) => {
          scratch[at] = value;
        }
      : (value) => {
          this.body.tracks[slot] = value;
        };
  }

  /** A field's or a setting's value, as formulas hold it. */
  numberFor(value: unknown): number {
    if (typeof value === "number") return value;
    if (typeof value === "boolean") return value ? 1 : 0;
    const { words } = this.program;
    if (!this.wordIds.has(value)) this.wordIds.set(value, words.indexOf(findName(value as string, words)!));
    return this.wordIds.get(value)!;
  }

  valueFor(kind: Kind | undefined, number: number): unknown {
    if (kind?.type === "choice") return findName(this.program.words[number]!, kind.options);
    return kind?.type === "flag" ? number === 1 : number;
  }

  show({ kind = { type: "number", min: 0, max: 0 } }: Shown, number: number): string {
    return kind.type === "flag" ? (number === 1 ? "yes" : "no") : writeValue(kind, this.valueFor(kind, number));
  }
}

export const [PACE, SPEED_FACTOR, GAIN, REST] = [0, 1, 2, 3];

export const fieldsSeenBy = ({ ignores }: Ruleset): string[] =>
  Object.keys(SWIMMER_FIELDS).filter((name) => !ignores?.includes(name as never));
