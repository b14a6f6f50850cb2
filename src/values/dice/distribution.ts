import { Problem } from "../problem.js";

export const MAX_VALUES = 1000;

/** Distinct values, each with a chance above 0. The chances add up to 1. */
export interface Distribution<T = number> {
  readonly values: readonly T[];
  readonly chances: readonly number[];
}

export function certain<T>(value: T): Distribution<T> {
  return { values: [value], chances: [1] };
}

/** Values are sorted, so that the order in which they were written never changes a seeded result. */
export function weighted<T>(choices: Iterable<readonly [value: T, weight: number]>): Distribution<T> {
  const weights = new Map<T, number>();
  for (const [value, weight] of choices) if (weight > 0) weights.set(value, (weights.get(value) ?? 0) + weight);
  requireFewValues(weights.size);
  const values = [...weights.keys()].sort((a, b) => (a < b ? -1 : 1));
  const total = values.reduce((sum, value) => sum + weights.get(value)!, 0);
  return { values, chances: values.map((value) => weights.get(value)! / total) };
}

export function choicesOf<T>({ values, chances }: Distribution<T>): [value: T, chance: number][] {
  return values.map((value, index) => [value, chances[index]!]);
}

export function requireFewValues(count: number): void {
  if (count > MAX_VALUES) throw new Problem("this gives more than 1,000 different values, which is the limit");
}
