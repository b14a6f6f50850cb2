import { Problem } from "./problem.js";

/** Where something was written: a place in a file, or the name of a flag. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Fault extends Place {
  readonly message: string;
}

export const describePlace = ({ file, line, column }: Place): string =>
  [file, line, column].filter(Boolean).join(":");

/** Bad input: every fault that was found, each with its place. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    // An anchor that is used twice would report its faults twice.
    const lines = new Map(faults.map((fault) => [`${describePlace(fault)}: ${fault.message}`, fault]));
    super([...lines.keys()].join("\n"));
    this.faults = [...lines.values()];
  }
}

export function fail({ file, line, column }: Place, message: string): never {
  throw new InputError([{ file, line, column, message }]);
}

/** Gives a place to whatever problem `work` meets. */
export function at<T>(place: Place, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem) fail(place, error.message);
    throw error;
  }
}

/** Gathers faults while the work goes on round them, for a reader that must give what it can. */
export class Slips {
  readonly faults: Fault[] = [];

  note({ file, line, column }: Place, message: string): void {
    this.faults.push({ file, line, column, message });
  }

  /** Undefined if the work fails. */
  attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const fault of error.faults) this.faults.push(fault);
      return undefined;
    }
  }

  throwAll(): void {
    if (this.faults.length > 0) throw new InputError(this.faults);
  }
}

/** Maps every item even after one has failed, so that the user hears of all the faults at once. */
export function collect<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
): Result[] {
  const slips = new Slips();
  const results = items.map((item, index) => slips.attempt(() => work(item, index)) as Result);
  slips.throwAll();
  return results;
}

/** `collect`, for jobs of different kinds. */
export function together<Results extends unknown[]>(
  ...jobs: { [Index in keyof Results]: () => Results[Index] }
): Results {
  return collect(jobs, (job) => job()) as Results;
}
