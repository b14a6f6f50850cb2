// Checks a whole rulebook, and gives the program that plays it.
import type { Ruleset } from "../../rulesets/contract.js";
import { constant, type Formula, type Program, type Rule, type Variable } from "../../rulesets/written/program.js";
import { formulasOf, statementsOf, surveyOf } from "../../rulesets/written/survey.js";
import { type Fault, type Place, Slips } from "../../values/faults.js";
import { quote } from "../../values/problem.js";
import type { Entry } from "../syntax/entry.js";
import { requireAtMost } from "../syntax/readers.js";
import { settled } from "./fit.js";
import type { Rulebook, RuleText } from "./rulebook.js";
import { type Named, Scope } from "./scope.js";
import { SettingValues } from "./setting-values.js";
import { formulaOf, type Surround, statementsIn, unrolled, usable } from "./statements.js";
import { type Syntax, syntaxOf } from "./syntax.js";
import { checkedValue } from "./tables.js";
import { Tracks } from "./tracks.js";
import { AMOUNTS, FLAG, kindOf, operation, type Type, type Typed, typeOf, UNKNOWN } from "./types.js";

const MOST_STATEMENTS = 1000;
/** Of all the formulas together, with their settings spelt out. */
const LARGEST_PROGRAM = 500_000;

export interface Checked {
  readonly program: Program;
  readonly faults: readonly Fault[];
  /** All that its formulas can name, for an editor to offer. */
  readonly names: readonly Named[];
  /** The value of each setting that it declares. */
  readonly settings: ReadonlyMap<string, Typed>;
}

export interface Subject {
  readonly base: Ruleset;
  readonly book: Rulebook;
  readonly formulas: ReadonlyMap<string, Entry>;
  readonly baseOffers: Scope["baseOffers"];
}

/** A track that starts at a bare 0 has the unit of what is given to it, which trial checks find first. */
export function checkRulebook(subject: Subject): Checked {
  const units = new Map<string, Type>();
  for (;;) {
    const known = units.size;
    const trial = new Check(subject, units, UNKNOWN.type);
    const checked = trial.whole();
    if (!trial.tracks.metUnitless) return checked;
    if (units.size === known) return new Check(subject, units, AMOUNTS.number).whole();
  }
}

class Check {
  readonly tracks: Tracks;
  private readonly slips = new Slips();
  private readonly scope: Scope;
  private readonly settings: SettingValues;

  constructor({ base, book, formulas, baseOffers }: Subject, units: Map<string, Type>, withoutUnit: Type) {
    this.scope = new Scope(base, book, baseOffers, this.slips);
    this.tracks = new Tracks(this.scope, units, withoutUnit);
    this.settings = new SettingValues(this.scope, formulas);
    this.scope.settingValue = (named, usedAt) => this.settings.of(named, usedAt);
  }

  whole(): Checked {
    const { scope, slips } = this;
    const { book, base } = scope;
    const declare = (named: Named & { at: Place }): Named[] =>
      [slips.attempt(() => scope.declare(named)) ?? []].flat();
    for (const { name, role, kind, meaning, at } of book.fields)
      declare({ name, role, meaning, at, type: kind ? typeOf(kind) : UNKNOWN.type });
    const own = book.settings.flatMap(({ name, meaning, at }) =>
      declare({ name, meaning, at, role: "setting", type: UNKNOWN.type }),
    );
    const tracks = book.tracks.flatMap((track) =>
      declare({ name: track.name, at: track.at, meaning: "", role: "track", type: UNKNOWN.type }).map((named) => ({
        track,
        named,
      })),
    );

    const starts = tracks.map(({ track, named }, index) =>
      this.tracks.start(
        track,
        named,
        tracks.slice(index).map((later) => later.named.name),
      ),
    );
    const settings = new Map(
      own.map((named) => [
        named.name,
        settled({ ...this.settings.of(named, named.at!), text: named.name, at: named.at! }, scope),
      ]),
    );
    const varying = this.settings.varying();
    for (const { value, at } of varying) usable(value, "round", at, scope);
    const rules = book.rules.map((rule, index) => this.rule(rule, index));

    const at = book.rules.at(-1)?.at ?? { file: base.name };
    const actions = statementsOf(rules).filter(({ does }) => does !== "branch");
    slips.attempt(() => requireAtMost(MOST_STATEMENTS, actions.length, "statements", at));
    if (formulasOf(rules).reduce((size, formula) => size + surveyOf(formula).size, 0) > LARGEST_PROGRAM)
      slips.note(at, "with every setting that they use spelt out, these rules are too large; keep more in tracks");

    const variables = scope.all.flatMap(({ name, role, type }): Variable[] =>
      role === "swimmer" || role === "sea" || role === "track" ? [{ name, role, kind: kindOf(type) }] : [],
    );
    for (const word of scope.choices.flat()) scope.wordId(word);
    const program = {
      roundSeconds: base.roundSeconds,
      words: scope.words,
      variables,
      varying,
      rules: [...starts, ...rules],
    };
    return { program, faults: slips.faults, names: scope.all, settings };
  }

  private rule(text: RuleText, index: number): Rule {
    const { scope, slips } = this;
    const { occasion } = text;
    if (occasion.endsWith("check")) slips.attempt(() => scope.requireCheck(`\`at: ${occasion}\``, text.occasionAt));
    const formula = (entry: Entry, wanted: Type, key: string): Formula =>
      formulaOf(checkedValue(entry, scope, wanted), wanted, key, occasion, scope);
    const rounds = (key: "after" | "every"): Formula | undefined => {
      const entry = text[key];
      if (!entry) return undefined;
      if (occasion !== "round")
        slips.note(entry.at, `a rule with \`at\` takes no timer; leave out \`at\` or \`${key}\``);
      const duration = formula(entry, AMOUNTS.duration, quote(key));
      if (duration.op === "constant" && duration.value < 0)
        slips.note(entry.at, `${quote(key)} takes a duration of 0 or more`);
      return operation("ceil", [operation("/", [duration, constant(scope.base.roundSeconds)], entry.at)], entry.at);
    };
    const heading = {
      while: text.while && unrolled(formula(text.while, FLAG, "`while`"), "`while`", text.while.at, scope),
      after: rounds("after"),
      every: rounds("every"),
    };

    const lines = text.do.map((line) => ({ line, steps: slips.attempt(() => syntaxOf(line, "Statement")) }));
    const hasSurface = (syntax: Syntax): boolean => syntax.is === "Surface" || syntax.parts.some(hasSurface);
    const surround: Surround = {
      scope,
      at: occasion,
      surfaces: lines.some(({ line, steps }) => (steps ? hasSurface(steps) : /\bsurface\b/.test(line.text))),
      bounded: (track, value) => this.tracks.bounded(track, value),
      given: (track, type) => this.tracks.given(track, type),
    };
    const statements = lines.flatMap(({ line, steps }) => {
      if (steps) return statementsIn(steps, surround);
      // A `let` with a slip in it still gives its name, or every use of that would be a fault too.
      const [, name] = /^let (\w+)/i.exec(line.text) ?? [];
      if (name && !scope.find(name))
        slips.attempt(() => scope.declare({ name, role: "let", meaning: "", type: UNKNOWN.type, at: line.at }));
      return [];
    });
    scope.endLets();
    return { name: text.name ?? `rule ${index + 1}`, at: occasion, ...heading, do: statements };
  }
}
