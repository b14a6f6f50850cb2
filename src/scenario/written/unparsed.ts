// Says why a formula or a statement cannot be read, and what to write.
import { quote } from "../../values/problem.js";
import { findUnit } from "../../values/units.js";
import { DICE, isRounds } from "./tokens.js";

export type Top = "Formula" | "Statement";

const ANY = /(?:)/;

/** Habits from prose and from programming, each known by the text on both sides of where reading stopped. */
const HABITS: readonly (readonly [before: RegExp, after: RegExp, advice: string])[] = [
  [/,$/, /^else\b/i, "leave out the comma before `else`"],
  [/\b(elif|elseif|elsif)$/i, ANY, "write `else if`, as two words"],
  [/\botherwise$/i, ANY, "write `else` for `otherwise`"],
  [ANY, /^(elif|elseif|elsif)\b/i, "write `else if`, as two words"],
  [ANY, /^otherwise\b/i, "write `else` for `otherwise`"],
  [ANY, /^is\b/i, "write `=` for `is`, and `!=` for `is not`"],
  [ANY, /^;/, "part two statements with a comma"],
  [ANY, /^(\+\+|--)$/, "to count up or down, write `+= 1` or `-= 1`"],
  [ANY, /^\/=/, "there is no `/=`; to halve, write `*= 1/2`"],
  [ANY, /^[−–]=/, "this dash is not the keyboard's; type `-=` afresh"],
  [/[\d)] ?x$/i, ANY, "to multiply, write `*`"],
  [ANY, /^x /i, "to multiply, write `*`"],
  [/\d$/, /^d ?\(/i, "a die's sides must be a number; for several sizes of die, use a table"],
  [
    /\b(check|chance|floor|ceil|abs)$/i,
    /^[\p{L}\d]/u,
    "a function takes its value in brackets, as in `check(con)`",
  ],
];

const isUnit = (word: string): boolean =>
  isRounds(word) || (["distance", "duration", "speed"] as const).some((measure) => findUnit(measure, word));

/** What is wrong, given what could be read and what is left. */
export function slipBetween(before: string, after: string, top: Top): string {
  const count = (word: string): number => before.match(new RegExp(`\\b${word}\\b`, "gi"))?.length ?? 0;
  const [next = ""] = /^(?:[\p{L}\d_.]+|[^\p{L}\d\s(]+|.)/u.exec(after) ?? [];
  const [last = ""] = /(?:[\p{L}\d_.]+|[^\p{L}\d\s]+)$/u.exec(before) ?? [];

  if (/\bdrown( \S+)?$/i.test(before))
    return 'give `drown` one word as its cause, or several in quotes: `drown cold` or `drown "cold water"`';
  const habit = HABITS.find(([left, right]) => left.test(before) && right.test(after));
  if (habit) return habit[2];
  if (
    top === "Statement" &&
    /(^|,|\bthen|\belse) ?[\p{L}\d_.]*$/iu.test(before) &&
    !/^if\b[^=]*$/i.test(before.split(/\bthen\b/).at(-1)!) &&
    !/= ?if\b/i.test(before)
  )
    return "a statement changes something, as in `con -= 1`, or is `let`, `drown`, `rescue`, `surface` or `if … then …`";
  if (/^(&|\||!$)/.test(next)) return `${quote(next)} is not known here; write \`and\`, \`or\` or \`not\``;
  if (/=$/.test(before) && /^[<>]/.test(next)) return `write ${quote(`${next[0]}=`)}, with the \`=\` last`;
  if (DICE.test(after) && /\p{L}$/u.test(before)) return `for so many dice, write ${quote(`(${last})${next}`)}`;
  if (/^["“'‘]/.test(after) && !/.["”'’]/.test(after)) return "this quotation mark is never closed";
  const isWhole = /[\p{L}\d_)%!"”]$/u.test(before) && !/\b(if|then|else|and|or|not|let)$/i.test(before);
  if (!isWhole)
    return before ? `a value is missing after ${quote(last)}` : `a formula cannot start with ${quote(next)}`;
  if (/\p{L}$/u.test(before) && isUnit(next)) return `for so many, write ${quote(`${last} * 1 ${next}`)}`;
  if (count("if") > count("then")) return "`then` is missing here: write `if … then …`";
  if (count("then") > count("else") && /^($|[),])/.test(after))
    return "`else` is missing here: an `if` that gives a value needs one for each case";
  if (after === "") return "this stops short; a value or a unit is missing";
  const advice =
    top === "Statement"
      ? "is a sign missing before it, or a comma between two statements?"
      : "is a sign missing before it?";
  return `${quote(next)} is not expected here${/^[\p{L}\d(]/u.test(next) ? `; ${advice}` : ""}`;
}
