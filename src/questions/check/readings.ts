import type { CaseName } from "../../results/results.js";
import { FIGURES, type Reading } from "./baseline.js";

export type ByDistance = Map<number | null, Reading[]>;

const WIDTH = 5;

const orNull = (value: number): number | null => (Number.isNaN(value) ? null : value);

/** A case's recorded figures, by `distanceKey`. A baseline may hold millions, so they are packed as numbers until wanted. */
export class Readings {
  private held: ByDistance | Float64Array = new Map();
  private isReopened = false;

  all(): ByDistance {
    if (this.held instanceof Map) return this.held;
    const all: ByDistance = new Map();
    for (let at = 0; at < this.held.length; at += WIDTH) {
      const distance = orNull(this.held[at]!);
      (all.get(distance) ?? all.set(distance, []).get(distance)!).push({
        figure: FIGURES[this.held[at + 1]!]!,
        value: this.held[at + 2]!,
        swims: orNull(this.held[at + 3]!),
        sd: orNull(this.held[at + 4]!),
      });
    }
    return all;
  }

  /** To add to. */
  open(): ByDistance {
    this.isReopened ||= !(this.held instanceof Map);
    this.held = this.all();
    return this.held;
  }

  /** Only once, since a sorted file may come back to the case on every line. */
  pack(): void {
    if (this.isReopened) return;
    const numbers: number[] = [];
    for (const [distance, readings] of this.all())
      for (const { figure, value, swims, sd } of readings)
        numbers.push(distance ?? Number.NaN, FIGURES.indexOf(figure), value, swims ?? Number.NaN, sd ?? Number.NaN);
    this.held = new Float64Array(numbers);
  }
}

/** What a baseline holds of one case. */
export interface RecordedCase extends CaseName {
  readonly readings: Readings;
}
