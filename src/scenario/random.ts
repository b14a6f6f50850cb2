import { die } from "../values/dice/die.js";
import {
  certain,
  choicesOf,
  type Distribution,
  MAX_VALUES,
  requireFewValues,
  weighted,
} from "../values/dice/distribution.js";
import { normalChance } from "../values/dice/normal.js";
import { hasDice } from "../values/doubts.js";
import { at, collect, fail, together } from "../values/faults.js";
import { isNumeric, kind as kinds, type NumericKind, type ScalarKind } from "../values/kinds.js";
import { findName, listOf, suggest } from "../values/names.js";
import { plainText } from "../values/number.js";
import { isFlag, isWithinBounds, parseValue } from "../values/parse.js";
import { Problem, quote } from "../values/problem.js";
import { isRange, stepKind, stepsFrom } from "../values/range.js";
import { roundDown, roundUp } from "../values/rounding.js";
import { describeBounds, writeValue } from "../values/write.js";
import type { Entry } from "./syntax/entry.js";
import {
  described,
  fields,
  list,
  pairsOf,
  type Reader,
  refined,
  requireAtMost,
  scalar,
  text,
} from "./syntax/readers.js";

type Form = Reader<Distribution<unknown>>;

const WEIGHT = kinds.number(0, 1e15);
const ANY_WHOLE = kinds.whole(-1e9, 1e9);

const takesDice = (kind: ScalarKind): kind is NumericKind =>
  isNumeric(kind) && (kind.whole || kind.open || kind.type === "duration");

/** Reads a field that may be drawn once a swim: a value, dice, a chance of yes, or one of the longer forms. */
export function random(kind: ScalarKind): Form {
  const forms: Record<string, Form> = { weights: weightsForm(kind) };
  if (isNumeric(kind)) Object.assign(forms, { uniform: uniformForm(kind), normal: normalForm(kind) });
  if (takesDice(kind)) forms.dice = diceForm(kind);
  const names = Object.keys(forms);
  const chance = kind.type === "flag" ? [scalar(kinds.share()).schema] : [];

  return {
    schema: { anyOf: [scalar(kind).schema, ...chance, ...Object.values(forms).map((form) => form.schema)] },
    read(entry) {
      if ("text" in entry) return at(entry.at, () => shortForm(kind, plainText(entry.text)));
      if ("items" in entry)
        fail(
          entry.at,
          "a list is not a value; to try each, put it under `sweep`; to draw one, use `{ weights: ... }`",
        );
      const form = entry.pairs.map(([key]) => findName(key.text, names)).find(Boolean);
      if (form) return forms[form]!.read(entry);
      const [key] = entry.pairs.find(([{ text }]) => !["min", "max", "step"].includes(text)) ?? [];
      if (key) fail(key.at, `unknown key ${quote(key.text)}; ${suggest(key.text, names)}`);
      return fail(entry.at, `a random value needs ${listOf(names.map(quote), "or")}`);
    },
  };
}

function shortForm(kind: ScalarKind, written: string): Distribution<unknown> {
  if (kind.type === "flag" && !isFlag(written) && /\d/.test(written)) {
    const chance = parseValue(kinds.share(), written);
    return weighted([
      [true, chance],
      [false, 1 - chance],
    ]);
  }
  if (isNumeric(kind) && isRange(written)) {
    throw new Problem(
      `${quote(written)} is a range; to try each value, put it under \`sweep\`; to draw one, use \`{ uniform: [from, to] }\``,
    );
  }
  if (takesDice(kind) && hasDice(kind.whole ? written.replaceAll(" ", "") : written)) return rolled(kind, written);
  return certain(parseValue(kind, written));
}

/** Splits `1d3+9 min` into its dice and what each pip is worth. */
function diceAndUnit(kind: NumericKind, written: string): [dice: string, size: number] {
  if (kind.whole) return [written, 1];
  const [, dice, unit] = /^\(?(.+?)\)? ?([a-z/]+\.?|%)$/i.exec(written) ?? [];
  if (!dice) throw new Problem(`${quote(written)} needs one unit, at its end, as in \`2d6 min\` or \`1d3+9 min\``);
  return [dice, parseValue(kind, `1 ${unit}`)];
}

function rolled(kind: NumericKind, notation: string, min = -Infinity, max = Infinity): Distribution {
  const [dice, size] = diceAndUnit(kind, notation);
  const totals = choicesOf(die(dice))
    .map(([total, chance]) => [total * size, chance] as const)
    .filter(([total]) => isWithinBounds({ type: kind.type, min, max }, total));
  if (totals.length === 0) throw new Problem(`${quote(notation)} can never fall between \`min\` and \`max\``);
  const stray = totals.find(([total]) => !isWithinBounds(kind, total));
  if (stray) {
    const [given, low, high] = [stray[0], Math.max(min, kind.min), Math.min(max, kind.max)].map((value) =>
      writeValue(kind, value),
    );
    throw new Problem(
      `${quote(notation)} can give ${given}, outside ${describeBounds(kind)}; bound it: { dice: ${notation}, min: ${low}, max: ${high} }`,
    );
  }
  return weighted(totals);
}

function diceForm(kind: NumericKind): Form {
  const bound = scalar(kind.whole ? { ...ANY_WHOLE, names: kind.names } : kind);
  const form = fields({ dice: described("Rolled again until within min and max", text), min: bound, max: bound }, [
    "dice",
  ]);
  return refined(form, ({ dice, min, max }) => rolled(kind, plainText(dice), min, max));
}

function weightsForm(kind: ScalarKind): Form {
  const weights: Reader<Distribution<unknown>> = {
    schema: {
      description: "Each value with its weight",
      type: "object",
      additionalProperties: scalar(WEIGHT).schema,
    },
    read(entry: Entry) {
      const pairs = pairsOf(entry, "value: weight");
      requireAtMost(MAX_VALUES, pairs.length, "values", entry.at);
      const choices = collect(pairs, ([value, weight]) => {
        return together(
          () => scalar(kind).read(value),
          () => scalar(WEIGHT).read(weight),
        );
      });
      if (!choices.some(([, weight]) => weight > 0))
        fail(entry.at, "the weights are all zero; at least one must be above 0");
      return weighted<unknown>(choices);
    },
  };
  return refined(fields({ weights }, ["weights"]), (form) => form.weights);
}

function stepFor(kind: NumericKind, step: number | undefined): number {
  if (step === undefined && !kind.whole)
    throw new Problem("`step` is missing here; only whole numbers can do without one");
  return step ?? 1;
}

function uniformForm(kind: NumericKind): Form {
  const uniform = described(
    "Equal chances from the first to the second, both included",
    list("ends", 2, scalar(kind)),
  );
  return refined(fields({ uniform, step: scalar(stepKind(kind)) }, ["uniform"]), (form) => {
    const [from, to] = form.uniform;
    if (from === undefined || to === undefined || from > to)
      throw new Problem("`uniform` takes two ends, the lower first: `[from, to]`");
    const step = stepFor(kind, form.step);
    const steps = roundDown((to - from) / step);
    requireFewValues(steps + 1);
    if (steps !== roundUp((to - from) / step))
      throw new Problem("the `step` does not land on the upper end; change one of them");
    return weighted(Array.from({ length: steps + 1 }, (_, index) => [stepsFrom(from, index, step), 1]));
  });
}

function normalForm(kind: NumericKind): Form {
  const fractional = { ...kind, whole: false };
  const normal = fields({ mean: scalar(fractional), sd: scalar(stepKind(fractional)) }, ["mean", "sd"]);
  const form = fields({ normal, min: scalar(kind), max: scalar(kind), step: scalar(stepKind(kind)) }, ["normal"]);
  return refined(form, ({ normal: { mean, sd }, min, max, ...rest }) => {
    if (min === undefined || max === undefined) {
      const within =
        kind.type === "speed"
          ? ""
          : `, such as \`min: ${writeValue(kind, kind.min)}, max: ${writeValue(kind, kind.max)}\``;
      throw new Problem(`a normal distribution has no ends; bound it with \`min\` and \`max\`${within}`);
    }
    const step = stepFor(kind, rest.step);
    const first = roundUp(min / step);
    const count = Math.max(0, roundDown(max / step) - first + 1);
    requireFewValues(count);
    const choices = Array.from({ length: count }, (_, index): [number, number] => {
      const value = (first + index) * step;
      return [value, normalChance((value - step / 2 - mean) / sd, (value + step / 2 - mean) / sd)];
    });
    if (!choices.some(([, chance]) => chance > 0)) throw new Problem("this can never fall between `min` and `max`");
    return weighted(choices);
  });
}
