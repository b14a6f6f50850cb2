// What a name or a word in a formula stands for.
import { constant, read } from "../../rulesets/written/program.js";
import { fail } from "../../values/faults.js";
import { findName, nearestName, suggest } from "../../values/names.js";
import { quote } from "../../values/problem.js";
import { findUnit } from "../../values/units.js";
import { fits, windAdvice } from "./fit.js";
import { type Scope, YES_OR_NO } from "./scope.js";
import type { Syntax } from "./syntax.js";
import { isRounds } from "./tokens.js";
import { AMOUNTS, FLAG, namedAmounts, type Type, type Typed } from "./types.js";

const wordsOf = (type: Type | undefined): readonly string[] =>
  type?.is === "word" ? type.words : type?.is === "amount" ? Object.keys(namedAmounts(type)) : [];

/** `hint` is the kind of what it is compared with or given to. */
export function meaningOf({ is, text, at }: Syntax, scope: Scope, hint: Type | undefined): Typed {
  const written = is === "Quoted" ? text.slice(1, -1) : text;
  const asWord = (word: string): Typed => ({
    formula: constant(scope.wordId(word)),
    type: { is: "word", words: [word], loose: true },
  });
  const hinted = findName(written, wordsOf(hint));
  const named = is === "Quoted" ? undefined : scope.find(written);
  if (named) {
    const value =
      named.role === "setting" ? scope.settingValue(named, at) : { formula: read(named.name), type: named.type };
    if (hinted && !fits(value.type, hint!)) return asWord(hinted);
    if (named.role === "play" && ["sunk", "speedFactor"].includes(named.name))
      scope.requireBase(quote(named.name), at);
    return value;
  }
  if (hinted) return asWord(hinted);
  const flag = YES_OR_NO.get(written.toLowerCase());
  if (flag !== undefined) return { formula: constant(flag), type: FLAG };

  const ofWind = windAdvice(written);
  if (ofWind && hint?.is === "amount" && hint.wind) fail(at, ofWind);
  const words = [...scope.choices.flat(), ...wordsOf(AMOUNTS.share), ...wordsOf(AMOUNTS.duration)];
  const word = findName(written, words);
  if (word) return asWord(word);
  if (ofWind) fail(at, ofWind);
  // Where a word is wanted, only a name that holds one can have been meant.
  const names = scope.all.flatMap(({ name, type }) => (hint?.is !== "word" || fits(type, hint) ? name : []));
  if (hint?.is === "word" && (nearestName(written, hint.words) || !nearestName(written, names)))
    fail(at, `unknown word ${quote(written)}; ${suggest(written, hint.words)}`);
  if (isRounds(written) || (hint?.is === "amount" && hint.seconds === 1 && findUnit("duration", written)))
    fail(at, `${quote(written)} is a unit, and needs a number before it, as in ${quote(`1 ${written}`)}`);
  const nearest = nearestName(written, [...wordsOf(hint), ...names, ...words, "yes", "no"]);
  return fail(at, unknownName(written, nearest));
}

export const unknownName = (written: string, nearest: string | undefined): string =>
  `unknown name ${quote(written)}; ${nearest ? `did you mean ${quote(nearest)}?` : "declare it under `fields`, `settings` or `tracks`"}`;
