// Checks what a rule does, and that each statement can do something where it stands.
import { SCORES } from "../../rulesets/contract.js";
import { OUTCOME_NAMES, RESCUED } from "../../rulesets/play.js";
import { ABILITY, ABILITY_NAMES } from "../../rulesets/world.js";
import {
  type Assignment,
  constant,
  type Formula,
  type Occasion,
  read,
  type Statement,
} from "../../rulesets/written/program.js";
import { surveyOf } from "../../rulesets/written/survey.js";
import { fail, type Place } from "../../values/faults.js";
import { nearestName } from "../../values/names.js";
import { quote } from "../../values/problem.js";
import { formulaFor, pieceOf } from "./expressions.js";
import { fitted, type Piece } from "./fit.js";
import { unknownName } from "./names.js";
import { type Named, ROLES, type Scope } from "./scope.js";
import { requireSmall } from "./setting-values.js";
import type { Syntax } from "./syntax.js";
import { AMOUNTS, FLAG, kindOf, operation, type Type, UNKNOWN } from "./types.js";

export interface Surround {
  readonly scope: Scope;
  readonly at: Occasion;
  /** Whether the rule has a `surface`. */
  readonly surfaces: boolean;
  /** Holds a track's new value within its bounds. */
  bounded(track: string, value: Formula): Formula;
  /** Hears what is given to a track that starts at a bare 0, and so has no unit yet. */
  given(track: Named, type: Type): void;
}

/** Refuses what no formula may be, wherever it stands. */
export function usable(formula: Formula, occasion: Occasion, at: Place, { slips }: Scope): Formula {
  slips.attempt(() => requireSmall(formula, at));
  if (occasion !== "rest" && surveyOf(formula).reads.includes("rest"))
    slips.note(at, "`rest` is the length of a rest, so it can be used only in a rule that has `at: rest`");
  return formula;
}

/** The value of a rule's heading or a track's bound, under `key`. */
export function formulaOf(piece: Piece, wanted: Type, key: string, occasion: Occasion, scope: Scope): Formula {
  const formula = scope.slips.attempt(() => fitted(piece, wanted, key, scope)) ?? UNKNOWN.formula;
  return usable(formula, occasion, piece.at, scope);
}

export function unrolled(formula: Formula, key: string, at: Place, { slips }: Scope): Formula {
  if (surveyOf(formula).rolls) slips.note(at, `${key} may not roll; roll in a \`do\`, as in \`if d6 = 1 then …\``);
  return formula;
}

export function statementsIn(steps: Syntax, surround: Surround, inBranch = false): Statement[] {
  return steps.parts.flatMap(
    (step) => surround.scope.slips.attempt(() => statement(step, surround, inBranch)) ?? [],
  );
}

function statement({ is, parts, at }: Syntax, surround: Surround, inBranch: boolean): Statement {
  const { scope } = surround;
  const [first, second, third] = parts as [Syntax, Syntax, Syntax | undefined];
  switch (is) {
    case "Assign":
      return assignment(first, second, third!, surround);
    case "Let": {
      const { formula, type } = pieceOf(third!, scope);
      const { name } = scope.declare({ name: first.text, role: "let", meaning: "", type, at: first.at });
      if (inBranch) fail(at, "`let` cannot stand inside an `if`; put it on a line before");
      return { does: "let", name, kind: kindOf(type), value: usable(formula, surround.at, third!.at, scope), at };
    }
    case "Drown": {
      const ending = (first.is === "Quoted" ? first.text.slice(1, -1) : first.text).replace(/\s+/g, " ").trim();
      if (ending === "" || OUTCOME_NAMES.includes(ending.toLowerCase()))
        fail(
          first.at,
          `${quote(first.text)} cannot be a cause of drowning${ending && ", as it is an outcome's name"}; say what drowned them, as in \`drown cold\``,
        );
      return { does: "end", ending };
    }
    case "Rescue":
      return { does: "end", ending: RESCUED };
    case "Surface":
      scope.requireBase("`surface`", at);
      if (surround.at === "entry")
        fail(at, "`surface` can do nothing at entry, where the base has yet to sink anyone");
      return { does: "surface" };
    default: {
      const inner = second.parts.at(-1)!;
      if (inner.is === "Branch" && inner.parts.length > 2)
        fail(
          inner.at,
          "an `else` after two `if`s could belong to either; join their conditions with `and`, or use `else if`",
        );
      const test = usable(formulaFor(first, FLAG, "`if`", scope), surround.at, first.at, scope);
      const [yes, no] = [second, third].map((steps) => (steps ? statementsIn(steps, surround, true) : []));
      return { does: "branch", test, yes: yes!, no: no! };
    }
  }
}

function assignment(target: Syntax, sign: Syntax, source: Syntax, surround: Surround): Assignment {
  const { scope } = surround;
  const named = scope.find(target.text);
  if (named && named.type.is !== "flag" && source.is === "And")
    fail(source.parts[1]!.at, "`and` joins conditions; to do one thing and then another, part them with a comma");
  const piece = pieceOf(source, scope, sign.text === "*=" ? undefined : named?.type);
  if (!named)
    return fail(
      target.at,
      unknownName(
        target.text,
        nearestName(
          target.text,
          scope.all.map(({ name }) => name),
        ),
      ),
    );
  const { name, type } = named;
  scope.slips.attempt(() => requireChangeable(named, target.at, surround));
  if (named.role === "track" && sign.text !== "*=") surround.given(named, piece.type);
  if (sign.text !== "=" && (type.is === "flag" || type.is === "word"))
    fail(sign.at, `${quote(name)} is not a number, so it takes \`=\` and not ${quote(sign.text)}`);

  const operand =
    sign.text === "*=" ? fitted(piece, AMOUNTS.number, "`*=`", scope) : fitted(piece, type, quote(name), scope);
  const value =
    sign.text === "=" ? operand : operation(sign.text[0] as "+" | "-" | "*", [read(name), operand], sign.at);
  const held = named.role === "track" ? surround.bounded(name, value) : withinRange(name, value, target.at);
  return {
    does: "set",
    name,
    kind: kindOf(type),
    value: usable(held, surround.at, source.at, scope),
    at: target.at,
  };
}

/** A standard field stays one that a base can play. */
function withinRange(name: string, value: Formula, at: Place): Formula {
  const between = (most: number, formula: Formula): Formula =>
    operation("max", [operation("min", [formula, constant(most)], at), constant(0)], at);
  if (Object.hasOwn(ABILITY_NAMES, name)) return between(ABILITY.max, operation("floor", [value], at));
  return name === "encumbrance" ? between(1, value) : value;
}

function requireChangeable(
  { name, role, at: declaredAt }: Named,
  at: Place,
  { scope, at: occasion, surfaces }: Surround,
): void {
  if (role === "sea" || role === "setting" || role === "let" || name === "sunk" || name === "rest")
    fail(at, `${quote(name)} is ${ROLES[role]}, which a rule cannot change; keep what changes in a track`);
  if (role === "play") {
    if (name === "speedFactor") scope.requireBase(quote(name), at);
    if (occasion === "entry" || occasion === "rest")
      fail(at, `setting ${quote(name)} can do nothing at ${occasion}: it lasts for one round`);
    if (name === "pace" && occasion !== "round")
      fail(at, "setting `pace` can do nothing at a check: the base has already played the round");
  }
  if (role !== "swimmer" || declaredAt || scope.book.round || occasion === "entry" || surfaces) return;
  if (!SCORES.includes(name as never))
    fail(
      at,
      `the base sees ${quote(name)} only at entry, so change it \`at: entry\`, or in a rule that has \`surface\``,
    );
  if (!scope.baseOffers("setScore"))
    fail(
      at,
      `the plug-in ${scope.base.name} offers no \`setScore\`, so ${quote(name)} can be changed only \`at: entry\`, or in a rule that has \`surface\``,
    );
}
