// The values that a control offers, and the steps between them.
import { isNumeric, type Kind, type Measure, type NumericKind } from "../../values/kinds.js";
import { findName } from "../../values/names.js";
import { leadingNumber } from "../../values/number.js";
import { isWithinBounds, parseValue } from "../../values/parse.js";
import { Problem } from "../../values/problem.js";
import { readRange, stepKind, stepsFrom } from "../../values/range.js";
import { findUnit } from "../../values/units.js";
import { writeAmount, writeValue } from "../../values/write.js";
import type { Knob } from "../messages.js";

type Stepped = Pick<Knob, "kind" | "step" | "default">;

const STEPS_TO_THE_DEFAULT = 8;
const STEPS_FROM_NOTHING: Record<Measure, string> = {
  number: "1",
  share: "5%",
  distance: "10 yd",
  duration: "5 min",
  speed: "0.25 kn",
};

export function wordsOf(kind: Kind | undefined): readonly string[] {
  if (kind?.type === "flag") return ["yes", "no"];
  if (kind?.type === "choice") return kind.options;
  return kind && isNumeric(kind) ? Object.keys(kind.names ?? {}) : [];
}

/** Undefined for dice, a formula, or a fault. */
export function plainValue(kind: Kind | undefined, text: string): unknown {
  try {
    return kind && kind.type !== "table" ? parseValue(kind, text) : undefined;
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

/** Every keystroke asks again for what these work out for each key, and few keys ever change. */
function remembered<Result>(work: (knob: Stepped) => Result): (knob: Stepped) => Result {
  const known = new Map<string, Result>();
  return (knob) => {
    const key = JSON.stringify([knob.kind, knob.step, knob.default]);
    return known.get(key) ?? known.set(key, work(knob)).get(key)!;
  };
}

/** It hangs on the default and never on the present value, so that a step down undoes a step up. */
const stepOf = remembered((knob): number => {
  const kind = knob.kind as NumericKind;
  const size = Math.abs(plainValue(kind, knob.default ?? "") as number);
  const upToDefault = (): string | undefined => {
    const open = { type: kind.type, min: 0, max: size * 2 };
    return readRange(open, `0..${writeValue(open, size)}`, { aimFor: STEPS_TO_THE_DEFAULT }).values()[1];
  };
  const step = knob.step ?? (kind.whole ? "1" : size > 0 && Number.isFinite(size) ? upToDefault() : undefined);
  return parseValue(stepKind(kind), step ?? STEPS_FROM_NOTHING[kind.type]);
});

/** So many steps up or down, in the unit that it is written in. Undefined where there is no such value. */
export function stepped(knob: Stepped, text: string, steps: number): string | undefined {
  const { kind } = knob;
  if (!kind || !isNumeric(kind)) return undefined;
  const value = plainValue(kind, text) as number;
  if (!Number.isFinite(value)) return undefined;
  const names = wordsOf(kind);
  const name = findName(text, names);
  if (name && !kind.whole) return names[names.indexOf(name) + steps];

  const step = stepOf(knob);
  const moved = stepsFrom(value, steps, step);
  if (!isWithinBounds(kind, moved)) return undefined;
  const unit = findUnit(kind.type, leadingNumber(text)?.rest || "?");
  return unit && step / unit.size > 0.001 && kind.type !== "duration"
    ? writeAmount(moved, unit)
    : writeValue(kind, moved);
}

/** Values to start a sweep with, as a flag would list them. */
export const worthTrying = remembered((knob): string => {
  const { kind, default: usual = "" } = knob;
  const words = wordsOf(kind);
  if (words.length > 0 && !words.includes("never")) return words.join(", ");
  const isWhole = kind?.type === "number" && kind.whole;
  if (isWhole && usual === "3d6") return "3..18";
  const around = (isWhole ? [-3, -2, -1, 0, 4, 8] : [-2, -1, 0, 1, 2]).flatMap(
    (steps) => stepped(knob, usual, steps) ?? [],
  );
  if (around.length < 2) return kind?.type === "duration" ? "1 min, 5 min, 15 min, 1 h" : usual;
  return isWhole ? `${around[0]}..${around.at(-1)}` : around.join(", ");
});
