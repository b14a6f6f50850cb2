// Works each setting out to one formula: its latest value that stands alone, then whatever builds on that.
import { AS_GIVEN, constant, type Formula, type VaryingSetting } from "../../rulesets/written/program.js";
import { surveyOf } from "../../rulesets/written/survey.js";
import { fail, type Place } from "../../values/faults.js";
import type { ScalarKind } from "../../values/kinds.js";
import { quote } from "../../values/problem.js";
import type { Entry, Text } from "../syntax/entry.js";
import { scalar } from "../syntax/readers.js";
import { alike, fitted, settled } from "./fit.js";
import type { Named, Scope } from "./scope.js";
import { checkedValue } from "./tables.js";
import { type Type, type Typed, typeOf } from "./types.js";

/** Settings that each use the last one twice would otherwise grow without bound. */
const LARGEST = { size: 20_000, depth: 1200 };

export function requireSmall(formula: Formula, at: Place): void {
  const { size, depth } = surveyOf(formula);
  if (size > LARGEST.size || depth > LARGEST.depth)
    fail(at, "with every setting that it uses spelt out, this is too large a formula; keep part of it in a track");
}

export class SettingValues {
  private readonly known = new Map<Named, Typed>();
  /** The settings being worked out, each with the value that it had before. */
  private readonly open: { named: Named; before: Typed | undefined }[] = [];

  constructor(
    private readonly scope: Scope,
    /** The latest value of each that stands alone, unless that is a constant of the base's or the declared one. */
    private readonly formulas: ReadonlyMap<string, Entry>,
  ) {}

  of(named: Named, usedAt: Place): Typed {
    const { open, known } = this;
    if (open.at(-1)?.named === named)
      return (
        open.at(-1)!.before ??
        fail(usedAt, `${quote(named.name)} is new here, so it has no earlier value to build on`)
      );
    const start = open.findIndex((one) => one.named === named);
    if (start >= 0) {
      const cycle = [...open.slice(start).map((one) => one.named.name), named.name];
      fail(usedAt, `settings go round in a cycle: ${cycle.join(" -> ")}`);
    }
    if (this.baseKind(named)?.type === "table")
      fail(usedAt, `${quote(named.name)} is a table of the base's, which a formula cannot use`);
    if (!known.has(named)) known.set(named, this.workOut(named));
    return known.get(named)!;
  }

  /** The base's settings that are not constants. */
  varying(): VaryingSetting[] {
    const { scope } = this;
    return Object.entries(scope.base.settings).flatMap(([name, { kind }]) => {
      const named = scope.find(name)!;
      const entries = this.entriesOf(name);
      if (entries.length === 0) return [];
      const { at } = entries.at(-1)!;
      const dice: string[] = [];
      const value =
        kind.type === "dice" ? this.placeAmongDice(named, dice) : scope.attempt(() => this.of(named, at)).formula;
      if (surveyOf(value).rolls)
        scope.slips.note(
          at,
          `${quote(name)} is one of the base's settings, which may not roll; roll in a rule, and keep the result in a track`,
        );
      return [{ name, value, dice, at }];
    });
  }

  private baseKind({ name, at }: Named) {
    return at ? undefined : this.scope.base.settings[name]!.kind;
  }

  private entriesOf(name: string): Entry[] {
    const own = this.formulas.get(name);
    return [...(own ? [own] : []), ...(this.scope.book.bonuses.get(name) ?? [])];
  }

  private workOut(named: Named): Typed {
    const { scope } = this;
    const { name } = named;
    const kind = this.baseKind(named) as ScalarKind | undefined;
    const frame = { named, before: undefined as Typed | undefined };
    this.open.push(frame);
    const declared = scope.book.settings.find((setting) => setting.name === name)?.value;
    frame.before = kind
      ? { formula: { op: "given", name, rolled: kind.type === "dice", args: [] }, type: typeOf(kind) }
      : scope.attempt(() => {
          const piece = checkedValue(declared!, scope);
          requireSmall(piece.formula, declared!.at);
          return piece;
        });
    for (const entry of this.entriesOf(name)) {
      const before = frame.before;
      frame.before = scope.attempt(() => {
        const value = kind ? this.forBase(entry, named, kind) : this.replacing(before, entry, named);
        requireSmall(value.formula, entry.at);
        return value;
      });
    }
    this.open.pop();
    return frame.before;
  }

  /** A new setting keeps the kind of its first value. */
  private replacing(before: Typed, entry: Entry, { name }: Named): Typed {
    const { scope } = this;
    const was = settled({ ...before, text: name, at: entry.at }, scope);
    const piece = checkedValue(entry, scope, was.type);
    if (was.type.is === "amount" && was.type.zero)
      return { ...piece, type: alike([was, piece], "be one setting", scope).type };
    const formula = fitted(piece, was.type, quote(name), scope);
    const isOwn = piece.type.is === "amount" && !piece.type.zero;
    return { formula, type: isOwn || was.type.is === "unknown" ? piece.type : was.type };
  }

  private forBase(entry: Entry, named: Named, kind: ScalarKind): Typed {
    const { scope } = this;
    const type: Type = typeOf(kind);
    // A lone word that names nothing is a slip in a constant.
    if ("text" in entry && /^\p{L}+$/u.test(entry.text) && !scope.find(entry.text)) scalar(kind).read(entry);
    const cell = (text: Text): Typed => {
      if (scope.find(text.text) === named) return this.of(named, text.at);
      const value = constantFor(named.name, kind, text);
      const formula: Formula =
        kind.type === "dice"
          ? { op: "dice", notation: text.text, args: [], at: text.at }
          : constant(scope.wordId(value as string));
      return { formula, type };
    };
    const piece = checkedValue(
      entry,
      scope,
      type,
      kind.type === "dice" || kind.type === "choice" ? cell : undefined,
    );
    return { formula: fitted(piece, type, quote(named.name), scope), type };
  }

  /** The base takes the dice themselves, and not a roll of them. */
  private placeAmongDice(named: Named, dice: string[]): Formula {
    const choose = (formula: Formula): Formula => {
      if (formula.op === "table")
        return { ...formula, args: [formula.args[0]!, ...formula.args.slice(1).map(choose)] };
      return constant(formula.op === "dice" ? dice.push(formula.notation) - 1 : AS_GIVEN);
    };
    return choose(this.scope.attempt(() => this.of(named, { file: named.name })).formula);
  }
}

function constantFor(name: string, kind: ScalarKind, text: Text): unknown {
  if (/^if\b|\(\D/i.test(text.text) || text.text.includes(name))
    fail(
      text.at,
      `${quote(name)} holds ${kind.type === "dice" ? "dice" : "a word"}, so it takes a constant or a table, and no formula`,
    );
  return scalar(kind).read(text);
}
