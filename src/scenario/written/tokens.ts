// The tokens that depend on what is round them: `d6!` but `d6 != 3`, `3 ft/s` but `3 ft/stride`.
import { ExternalTokenizer, type InputStream, type Stack } from "@lezer/lr";
import { findUnit } from "../../values/units.js";
import * as terms from "./generated/parser.terms.js";

const KEYWORD_TERMS = new Map([
  ["if", terms._if],
  ["then", terms.then],
  ["else", terms._else],
  ["and", terms.and],
  ["or", terms.or],
  ["not", terms.not],
  ["let", terms._let],
  ["drown", terms.drown],
  ["rescue", terms.rescue],
  ["surface", terms.surface],
]);

export const KEYWORDS = [...KEYWORD_TERMS.keys()];

export const keyword = (word: string, _stack?: Stack): number => KEYWORD_TERMS.get(word.toLowerCase()) ?? -1;

export const isRounds = (unit: string): boolean => /^(rounds?|rds?)$/i.test(unit);

const MODIFIER = String.raw`!(?!=)|r[ro]?(?:[<>]=)?\d+|cs ?[<>=]* ?\d*|(?:k[hl]?|d[hl]?)\d*|x\d+|-[lh]| (?:drop|keep) (?:the )?(?:low|high)(?:est)?(?: \d+)?`;
export const DICE = new RegExp(String.raw`^(?:(?:\d+ ?)?d(?:\d+|%)(?:${MODIFIER})*(?![a-z\d_])|\d+d\d+)`, "i");
const FRACTION_OF_UNIT = /^(?:\d+ )?\d+\/\d+(?![\d.]) ?(?=(%|\p{L}+(?![\p{L}\d%])))/u;
const WITH_COMMAS = /^\d+(?:,\d+)+(?:\.\d+)?/;
const NUMBER =
  /^(?:(?:\d+ ?)?[¼-¾⅐-⅞]|[1-9]\d{0,2}(?:[_ ]\d{3})+(?!\d)(?:\.\d+)?|(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)/i;
const UNIT = /^(?:%|(?:nautical )?\p{L}+(?![\p{L}\d_(])\.?)/iu;
const PER = /^(?:\/(\p{L}+)|(?: ?\/ ?| per | an? )(\p{L}{3,}))(?![\p{L}\d_(.])/iu;
const CAUSE = /^[\p{L}\d_][\p{L}\d_'-]*/u;

const SIGHT = 200;

function textAround(input: InputStream, step: 1 | -1): string {
  let text = "";
  for (let at = step === 1 ? 0 : -1; text.length < SIGHT && input.peek(at) >= 0; at += step) {
    const letter = String.fromCharCode(input.peek(at));
    text = step === 1 ? text + letter : letter + text;
  }
  return text;
}

/** Between a function's brackets, a comma parts values. */
function isInCall(before: string): boolean {
  const opened: string[] = [];
  for (const [bracket, name = ""] of before.matchAll(/(\w*) ?\(|\)/g)) {
    if (bracket === ")") opened.pop();
    else opened.push(name);
  }
  return !!opened.at(-1) && keyword(opened.at(-1)!) < 0;
}

function numberIn(text: string, input: InputStream): string | undefined {
  const [fraction, unit = ""] = FRACTION_OF_UNIT.exec(text) ?? [];
  if (fraction && keyword(unit) < 0) return fraction.trimEnd();
  const grouped = WITH_COMMAS.exec(text)?.[0];
  return grouped && !isInCall(textAround(input, -1)) ? grouped : NUMBER.exec(text)?.[0];
}

function unitIn(text: string): string | undefined {
  const [unit = ""] = UNIT.exec(text) ?? [];
  if (keyword(unit) >= 0) return undefined;
  const [per = "", short, time = short ?? ""] = PER.exec(text.slice(unit.length)) ?? [];
  return findUnit("distance", unit) && (findUnit("duration", time) || isRounds(time)) ? unit + per : unit;
}

export const literals = new ExternalTokenizer(
  (input, stack) => {
    const text = textAround(input, 1);
    const accepts = (term: number, found: string | undefined): boolean => {
      if (!found || !stack.canShift(term)) return false;
      input.acceptToken(term, found.length);
      return true;
    };
    accepts(terms.Cause, CAUSE.exec(text)?.[0]) ||
      accepts(terms.Dice, DICE.exec(text)?.[0]) ||
      accepts(terms.Number, numberIn(text, input)) ||
      accepts(terms.Unit, unitIn(text));
  },
  { contextual: true },
);
