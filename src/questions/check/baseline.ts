import { type FigureName, type Figures, figureIn } from "../../results/figures.js";
import { EXACT_PRECISION, type Interval } from "../../results/intervals.js";
import type { CaseName } from "../../results/results.js";
import { DEFAULT_TOLERANCE } from "../../scenario/expectations.js";
import { keysOf } from "../../scenario/keys.js";
import { OUTCOMES, type Scenario, STATISTICS, type Tolerance } from "../../scenario/scenario.js";
import { readYaml } from "../../scenario/syntax/yaml.js";
import { InputError } from "../../values/faults.js";
import { tidy } from "../../values/rounding.js";
import { meanInterval, meansDiffer, shareInterval } from "./noise.js";

/** A case, and for a share the distance, in yards, that it is about. */
export interface Where extends CaseName {
  readonly distance: number | null;
}

/** One recorded figure: a share, yards or minutes. */
export interface Reading {
  /** One of `FIGURES`, so that it can be compared by identity. */
  readonly figure: FigureName;
  readonly value: number;
  readonly swims: number | null;
  /** For a sampled mean. */
  readonly sd: number | null;
}

export interface Drift extends Where {
  readonly figure: FigureName;
  readonly before: Reading;
  readonly now: Reading;
  /** In points for a share, and as a part of the old value otherwise. */
  readonly size: number;
  /** Within the tolerance, but a rare outcome whose odds have changed too much. */
  readonly rare: boolean;
}

export const RARE_ODDS = { factor: 2, floor: 1e-6 };

const SHARES = OUTCOMES.map((name): FigureName => ({ of: "share", name }));
const SPREADS = (["range", "time"] as const).flatMap((of) => STATISTICS.map((name): FigureName => ({ of, name })));
export const FIGURES = [...SHARES, ...SPREADS];

/** The shares at each distance, and then the range and time, which have none. */
export function readingsOf(figures: Figures): [distance: number | null, readings: Reading[]][] {
  const { swims } = figures;
  const reading = (figure: FigureName, index?: number): Reading => {
    const sd = figure.of !== "share" && figure.name === "mean" && swims !== null ? figures[figure.of].sd : null;
    return { figure, value: figureIn(figures, figure, index), swims, sd };
  };
  return [...figures.outcomes, undefined].map((outcome, index) => [
    outcome?.distance ?? null,
    (outcome ? SHARES : SPREADS).map((figure) => reading(figure, index)),
  ]);
}

/** The order of a sweep's keys is no part of what a case is. */
export const caseKey = ({ ruleset, swimmer, sweep }: CaseName): string =>
  JSON.stringify([ruleset, swimmer, Object.entries(sweep).sort()]);

/** Distances match to eight digits, which survives a trip through a spreadsheet. */
export const distanceKey = (distance: number | null): number | null => distance && Number(distance.toPrecision(8));

export const placeKey = (where: Where): string => `${caseKey(where)} ${distanceKey(where.distance)}`;

/** The same for two values of a key, however each was written. */
export const identity = (value: unknown): string =>
  JSON.stringify(value, (key, part) =>
    key === "notation" ? undefined : typeof part === "number" ? tidy(part) : part,
  );

/** A `caseKey` that takes each sweep value as the scenario spells it, so that `10.00%` is `10%`. */
export function caseKeyIn(scenario: Scenario): (name: CaseName) => string {
  const spellings = new Map(
    scenario.sweep.map(({ key, values }) => [key, new Map(values.map(({ label }) => [label, label]))]),
  );
  function respelt(key: string, label: string): string {
    try {
      // A comma that the scenario does not have there is a spreadsheet's decimal comma.
      const written = readYaml(label.replace(/^(-?\d+),(\d+%?)$/, "$1.$2"), scenario.at.file, false);
      const meant = identity(keysOf(scenario).get(key)!.assign(written).value);
      const { values } = scenario.sweep.find((axis) => axis.key === key)!;
      return values.find(({ value }) => identity(value) === meant)?.label ?? label;
    } catch (error) {
      if (error instanceof InputError) return label;
      throw error;
    }
  }
  const spelt = ([key, label]: [string, string]): [string, string] => {
    const known = spellings.get(key);
    if (known && !known.has(label)) known.set(label, respelt(key, label));
    return [key, known?.get(label) ?? label];
  };
  return (name) => caseKey({ ...name, sweep: Object.fromEntries(Object.entries(name.sweep).map(spelt)) });
}

/** Percentiles move in steps, so the smallest change can move one a long way. */
export const isGated = ({ of, name }: FigureName): boolean => of === "share" || name === "mean";

/** How a figure has moved, if by more than the tolerance and the noise on both sides. `figures` are those of `now`. */
export function moveOf(
  before: Reading,
  now: Reading,
  figures: Figures,
  tolerance: Tolerance,
  caution: number,
): Omit<Drift, keyof Where> | undefined {
  const { figure } = now;
  const scale = figure.of === "share" ? 1 : before.value || now.value || 1;
  const allowed = (tolerance[figure.of === "share" ? "shares" : "means"] + EXACT_PRECISION) * scale;
  const gap = Math.abs(now.value - before.value);

  const beyondNoise = (): boolean => {
    if (!isGated(figure)) return true;
    if (figure.of !== "share" && before.swims && now.swims) return meansDiffer(before, now, allowed, caution);
    const interval = ({ value, swims, sd }: Reading): Interval =>
      figure.of === "share"
        ? shareInterval(value, swims, caution)
        : meanInterval(value, sd ?? 0, figures[figure.of].max, swims, caution);
    const [old, fresh] = [interval(before), interval(now)];
    return Math.max(fresh.low - old.high, old.low - fresh.high) > allowed;
  };
  const rare = gap <= allowed;
  const moved = rare ? tolerance.shares <= DEFAULT_TOLERANCE.shares && oddsJumped(before, now) : beyondNoise();
  return moved ? { figure, before, now, size: gap / scale, rare } : undefined;
}

/** The chance of a share's outcome, or of its opposite if that is rarer. */
export const rarerSide = ({ value }: Reading): number => Math.min(value, 1 - value);

function oddsJumped(before: Reading, now: Reading): boolean {
  if (now.figure.of !== "share" || before.swims || now.swims) return false;
  const likelier = Math.max(rarerSide(before), rarerSide(now));
  return likelier >= RARE_ODDS.floor && likelier > RARE_ODDS.factor * Math.min(rarerSide(before), rarerSide(now));
}
