// Checks a formula's kinds and units, and gives it as the program holds it.
import type { Operator } from "../../rulesets/written/arithmetic.js";
import { constant, type Formula, settingsOfCheck } from "../../rulesets/written/program.js";
import { die, poolOf } from "../../values/dice/die.js";
import { oneValueOrTwo } from "../../values/doubts.js";
import { at, fail } from "../../values/faults.js";
import { requireName } from "../../values/names.js";
import { quote } from "../../values/problem.js";
import { amountOf } from "./amounts.js";
import { alike, fitted, type Piece } from "./fit.js";
import { meaningOf } from "./names.js";
import { amount, comparison, inUnit, product, refuseSumInUnit, requireUnit, sum } from "./operations.js";
import type { Scope } from "./scope.js";
import type { Syntax } from "./syntax.js";
import { AMOUNTS, FLAG, operation, type Type, type Typed, UNKNOWN } from "./types.js";

export const FUNCTIONS = ["floor", "ceil", "abs", "min", "max", "chance", "check"] as const;

const SPELLINGS: Record<string, Operator> = {
  "−": "-",
  "–": "-",
  "×": "*",
  "÷": "/",
  "==": "=",
  "<>": "!=",
  "≠": "!=",
  "≤": "<=",
  "≥": ">=",
};
const operatorOf = ({ text }: Syntax): Operator => SPELLINGS[text] ?? (text as Operator);

export function pieceOf(syntax: Syntax, scope: Scope, hint?: Type): Piece {
  return { ...scope.attempt(() => typed(syntax, scope, hint)), text: syntax.text, at: syntax.at };
}

/** The formula, where `taker` wants a value of one kind. */
export function formulaFor(syntax: Syntax, wanted: Type, taker: string, scope: Scope): Formula {
  const piece = pieceOf(syntax, scope, wanted);
  return scope.slips.attempt(() => fitted(piece, wanted, taker, scope)) ?? UNKNOWN.formula;
}

function typed(syntax: Syntax, scope: Scope, hint: Type | undefined): Typed {
  const [first, second, third] = syntax.parts as [Syntax, Syntax, Syntax];
  const test = (part: Syntax): Formula => formulaFor(part, FLAG, quote(syntax.is.toLowerCase()), scope);
  switch (syntax.is) {
    case "Name":
    case "Quoted":
      return meaningOf(syntax, scope, hint);
    case "Brackets":
      return typed(first, scope, hint);
    case "Amount":
      if (second && !third && scope.find(second.text)) requireUnit(syntax, second, scope);
      return at((second ?? syntax).at, () => amountOf(syntax.text, scope.base.roundSeconds));
    case "Measured":
      return inUnit(
        { formula: formulaFor(first, AMOUNTS.number, "a unit", scope), type: AMOUNTS.number },
        second,
        scope,
      );
    case "Roll":
      return roll(syntax, scope);
    case "Call":
      return call(syntax, scope, hint);
    case "Signed": {
      const { formula, type } = amount(pieceOf(second, scope, hint), first.text, scope);
      return { formula: operation(operatorOf(first), [constant(0), formula], first.at), type };
    }
    case "Sum":
      refuseSumInUnit(syntax);
      return sum(operatorOf(second), meeting([first, third], scope, hint), scope);
    case "Product":
      return product(operatorOf(second), pieceOf(first, scope), pieceOf(third, scope), second, scope);
    case "Comparison":
      if (first.is === "Comparison")
        fail(second.at, "compare two things at a time, and join the comparisons with `and`");
      return comparison(operatorOf(second), meeting([first, third], scope), scope);
    case "Not":
      return { formula: operation("not", [test(first)], syntax.at), type: FLAG };
    case "And":
      return { formula: { op: "if", args: [test(first), test(second), constant(0)] }, type: FLAG };
    case "Or":
      return { formula: { op: "if", args: [test(first), constant(1), test(second)] }, type: FLAG };
    default: {
      const condition = test(first);
      const { formulas, type } = alike(
        meeting([second, third], scope, hint),
        "be the two sides of one `if`",
        scope,
      );
      return { formula: { op: "if", args: [condition, ...formulas] }, type };
    }
  }
}

/** Checks values that meet. Words go last, so that the others can give them their meaning. */
function meeting(parts: readonly Syntax[], scope: Scope, hint?: Type): Piece[] {
  const isWord = ({ is, text }: Syntax): boolean => is === "Quoted" || (is === "Name" && !scope.find(text));
  const leader = parts.find((part) => !isWord(part)) ?? parts[0]!;
  const led = pieceOf(leader, scope, hint);
  const leads = led.type.is !== "unknown" && !(led.type.is === "word" && led.type.loose);
  return parts.map((part) => (part === leader ? led : pieceOf(part, scope, leads ? led.type : hint)));
}

function roll({ parts }: Syntax, scope: Scope): Typed {
  const { text: notation, at: place } = parts.find(({ is }) => is === "Dice")!;
  const count = parts[0]!.is === "Dice" ? undefined : parts[0]!;
  if (count && /^\d|x/i.test(notation)) fail(place, `a \`*\` is missing here, or a number of dice is given twice`);
  const [, letter = ""] = /-([lh])/i.exec(notation) ?? [];
  if (letter && scope.find(letter))
    fail(
      place,
      `${quote(notation)} could drop a die or subtract ${quote(letter)}; write \`d${letter.toLowerCase()}1\` to drop, or put spaces round the \`-\``,
    );
  const args = count ? [formulaFor(count, AMOUNTS.number, "a number of dice", scope)] : [];
  at(place, () => (count ? poolOf(1, notation) : die(notation)));
  const rolled: Typed = {
    formula: { op: "dice", notation, args, at: place },
    type: { ...AMOUNTS.number, dice: true },
  };
  return parts.at(-1)!.is === "Unit" ? inUnit(rolled, parts.at(-1)!, scope) : rolled;
}

function call({ parts: [callee, ...args], text, at: place }: Syntax, scope: Scope, hint: Type | undefined): Typed {
  const name = at(place, () => requireName("function", callee!.text, FUNCTIONS));
  const takesMany = name === "min" || name === "max";
  const split = args
    .slice(1)
    .map((arg, index) => `${args[index]!.text},${arg.text}`)
    .find((pair) => /\b[1-9]\d{0,2},\d{3}\b/.test(pair) && text.includes(pair));
  if (split && (!takesMany || args.length > 2)) fail(place, oneValueOrTwo(split));
  if (takesMany ? args.length < 2 : args.length !== 1)
    fail(
      place,
      `${quote(name)} takes ${takesMany ? "two values or more" : "one value"}, and this has ${args.length}`,
    );
  if (takesMany) return sum(name, meeting(args, scope, hint), scope);

  if (name === "abs") {
    const { formula, type } = amount(pieceOf(args[0]!, scope, hint), name, scope);
    return { formula: operation(name, [formula], place), type };
  }
  const value = formulaFor(args[0]!, name === "chance" ? AMOUNTS.share : AMOUNTS.number, quote(name), scope);
  if (name === "chance") {
    if (args[0]!.is === "Amount" && value.op === "constant" && value.value > 1)
      fail(args[0]!.at, "`chance` takes a share from 0% to 100%, as in `chance(25%)`");
    return { formula: { op: name, args: [value] }, type: FLAG };
  }
  if (name !== "check") return { formula: operation(name, [value], place), type: AMOUNTS.number };

  scope.requireCheck("`check`", place);
  const settings = settingsOfCheck(
    Object.keys(scope.base.settings).filter((one) => scope.base.settings[one]!.kind.type !== "table"),
  );
  const restsOn = settings.map((setting) => scope.settingValue(scope.find(setting)!, place).formula);
  return { formula: { op: name, args: [value, ...restsOn], settings }, type: FLAG };
}
