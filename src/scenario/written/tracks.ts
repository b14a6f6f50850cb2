import { constant, type Formula, type Rule } from "../../rulesets/written/program.js";
import { surveyOf } from "../../rulesets/written/survey.js";
import type { Place } from "../../values/faults.js";
import { quote } from "../../values/problem.js";
import { settled } from "./fit.js";
import type { Track } from "./rulebook.js";
import type { Named, Scope } from "./scope.js";
import { formulaOf, unrolled, usable } from "./statements.js";
import { checkedValue } from "./tables.js";
import { kindOf, operation, type Type } from "./types.js";

export class Tracks {
  metUnitless = false;
  private readonly bounds = new Map<string, { op: "min" | "max"; formula: Formula; at: Place }[]>();
  private readonly unitless = new Set<Named>();

  /** `units` are those found so far for tracks that start at a bare 0. It is added to. */
  constructor(
    private readonly scope: Scope,
    private readonly units: Map<string, Type>,
    private readonly withoutUnit: Type,
  ) {}

  start({ name, start, words, min, max, at }: Track, named: Named, notStarted: readonly string[]): Rule {
    const { scope } = this;
    const { slips } = scope;
    const piece = words
      ? { formula: constant(scope.wordId(words[0]!)), type: { is: "word", words } as const }
      : settled(checkedValue(start, scope), scope);
    named.type = piece.type.is === "amount" ? { ...piece.type, dice: false } : piece.type;
    if (piece.type.is === "amount" && piece.type.zero) {
      named.type = this.units.get(name) ?? this.withoutUnit;
      if (!this.units.has(name)) this.unitless.add(named);
      this.metUnitless ||= !this.units.has(name);
    }
    const bounds = (
      [
        ["min", max, "`max`"],
        ["max", min, "`min`"],
      ] as const
    ).flatMap(([op, entry, key]) => {
      if (!entry) return [];
      if (named.type.is === "flag" || named.type.is === "word")
        slips.note(entry.at, `${quote(name)} is not a number, so it takes no ${key}`);
      const [piece, wanted] = [checkedValue(entry, scope, named.type), named.type];
      this.given(named, piece.type);
      return [
        {
          op,
          formula: unrolled(formulaOf(piece, wanted, key, "entry", scope), key, entry.at, scope),
          at: entry.at,
        },
      ];
    });
    const [high, low] = bounds.map(({ formula }) => (formula.op === "constant" ? formula.value : Number.NaN));
    if (low! > high!) slips.note(min!.at, "`min` is above `max`");
    this.bounds.set(name, bounds);

    const value = this.bounded(name, usable(piece.formula, "entry", start.at, scope));
    const early = surveyOf(value).reads.find((other) => notStarted.includes(other));
    if (early)
      slips.note(
        start.at,
        `${quote(name)} needs ${quote(early)}, which has not started yet; tracks start in order${early === name ? "" : `, so put ${quote(early)} first`}`,
      );
    return {
      name,
      at: "entry",
      startsTrack: true,
      do: [{ does: "set", name, kind: kindOf(named.type), value, at }],
    };
  }

  bounded(track: string, value: Formula): Formula {
    return this.bounds.get(track)!.reduce((held, { op, formula, at }) => operation(op, [held, formula], at), value);
  }

  given(track: Named, type: Type): void {
    if (!this.unitless.has(track) || type.is !== "amount" || type.zero) return;
    this.unitless.delete(track);
    this.units.set(track.name, { ...type, dice: false });
  }
}
