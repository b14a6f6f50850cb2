import { die } from "./dice/die.js";
import { doubtAbout, fractionOrThousands, hasDoubtfulMark } from "./doubts.js";
import type { Measure, NumericKind, ScalarKind, ValueOf } from "./kinds.js";
import { findName, listOf, nearestName, requireName } from "./names.js";
import { leadingNumber, plainText } from "./number.js";
import { Problem, quote } from "./problem.js";
import { SLACK } from "./rounding.js";
import { findUnit, UNITS } from "./units.js";
import { describeBounds } from "./write.js";

export const YES = ["true", "yes", "y", "on"];
export const NO = ["false", "no", "n", "off"];

const EXAMPLES: Record<Measure, string> = {
  number: "a number",
  share: "a share, such as 60%",
  distance: "a distance, such as 500 yd or 1 mi",
  duration: "a duration, such as 30 min or 2 h",
  speed: "a speed, such as 0.5 kn",
};

export function parseValue<K extends ScalarKind>(kind: K, written: string): ValueOf<K> {
  const text = plainText(written);
  if (text === "") throw new Problem("a value is missing here");
  const parse = (of: ScalarKind): unknown => {
    if (of.type === "flag") return parseFlag(text);
    if (of.type === "choice") return requireName("value", text, of.options);
    if (of.type === "dice") return die(text);
    const name = findName(text, Object.keys(of.names ?? {}));
    return name === undefined ? withinBounds(of, parseAmount(of, text), text) : of.names![name];
  };
  return parse(kind) as ValueOf<K>;
}

export const isFlag = (text: string): boolean => [...YES, ...NO].includes(text.toLowerCase());

function parseFlag(text: string): boolean {
  if (!isFlag(text)) throw new Problem(`${quote(text)} is neither yes nor no`);
  return YES.includes(text.toLowerCase());
}

export function isWithinBounds({ min, max, aboveMin }: NumericKind, value: number): boolean {
  return value <= max + SLACK && (aboveMin ? value > min + SLACK : value >= min - SLACK);
}

function withinBounds(kind: NumericKind, value: number, text: string): number {
  if (!isWithinBounds(kind, value))
    throw new Problem(`${quote(text)} is out of range; use ${describeBounds(kind)}`);
  const isWhole = kind.whole && !kind.open;
  if (isWhole && Math.abs(value - Math.round(value)) > 1e-6)
    throw new Problem(`${quote(text)} is not a whole number`);
  return isWhole ? Math.round(value) : Math.min(Math.max(value, kind.min), kind.max);
}

/** `below` is the unit of the part before, in a duration such as 17 h 30 min. */
function parseAmount(kind: NumericKind, text: string, below = Infinity): number {
  const doubt = doubtAbout(kind, text, () => expected(kind, text));
  if (doubt) throw new Problem(doubt);
  const amount = leadingNumber(text);
  if (!amount) throw new Problem(`${quote(text)} is not ${expected(kind, text)}`);
  const { number, rest } = amount;

  const [, first = rest, later] = (kind.type === "duration" && /^([a-z.]+)[, ]*(?:and )?(\d.*)$/i.exec(rest)) || [];
  const percent = kind.type === "number" && (!kind.whole || kind.open) ? findUnit("share", first) : undefined;
  const unit = rest === "" ? undefined : (findUnit(kind.type, first) ?? percent);
  if (rest !== "" && !unit) throw new Problem(wrongUnit(kind, first, text));
  if (hasDoubtfulMark(kind, text, unit)) {
    throw new Problem(fractionOrThousands(text));
  }
  if (!unit) return bare(kind, number, text);
  if (unit.size >= below)
    throw new Problem(`${quote(text)} is out of place; write one duration, its largest unit first`);
  return number * unit.size + (later ? (text.startsWith("-") ? -1 : 1) * parseAmount(kind, later, unit.size) : 0);
}

function bare(kind: NumericKind, number: number, text: string): number {
  if (
    kind.type === "number" ||
    number === 0 ||
    (kind.type === "share" && Math.abs(number) <= (kind.open ? 1 : kind.max))
  )
    return number;
  const examples = UNITS[kind.type].slice(0, 5).map(({ symbol }) => `${text}${symbol === "%" ? "" : " "}${symbol}`);
  throw new Problem(`${quote(text)} needs a unit: ${listOf(examples, "or")}`);
}

function wrongUnit(kind: NumericKind, unit: string, text: string): string {
  if (/(^|\W)(rounds?|rds?|turns?)\b/i.test(unit)) {
    return `${quote(text)}: a round is not a unit here, since the rulesets' rounds differ fivefold (1 min and 12 s); use s, min or h`;
  }
  if (kind.type === "number") return `${quote(text)} is not ${expected(kind, text)}`;
  const nearest =
    unit.length > 2 &&
    nearestName(
      unit,
      UNITS[kind.type].flatMap(({ spellings }) => spellings),
    );
  const advice = nearest
    ? `did you mean ${quote(nearest)}?`
    : `use ${listOf(
        UNITS[kind.type].map(({ symbol }) => symbol),
        "or",
      )}`;
  return `${quote(text)} is not ${EXAMPLES[kind.type]}: ${quote(unit)} is no unit of that; ${advice}`;
}

function expected(kind: NumericKind, text: string): string {
  const names = Object.keys(kind.names ?? {});
  const nearest = nearestName(text, names);
  const amount = kind.whole && !kind.open ? `a whole number, ${describeBounds(kind)}` : EXAMPLES[kind.type];
  if (nearest) return `${amount}; did you mean ${quote(nearest)}?`;
  return names.length > 0 ? `${amount}, or one of ${listOf(names.map(quote))}` : amount;
}
