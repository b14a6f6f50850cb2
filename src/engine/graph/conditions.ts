import type { Condition } from "../../rulesets/contract.js";
import { Tuples } from "./tuples.js";

/**
 * Stores a ruleset's conditions as numbers, and loads them into one record that it reuses. Copies of the record would
 * each get a hidden class of their own, and make every line of the rules several times slower.
 */
export class Conditions {
  private readonly names: string[];
  private readonly isFlag: Uint8Array;
  private readonly tuples: Tuples;

  constructor(readonly record: Condition) {
    this.names = Object.keys(record);
    this.isFlag = Uint8Array.from(Object.values(record), (value) => (typeof value === "boolean" ? 1 : 0));
    this.tuples = new Tuples(this.names.length);
  }

  get held(): number {
    return this.tuples.held;
  }

  /** Keeps one condition aside, with no id, until the next call. */
  hold(condition: Condition): void {
    const { isFlag, names } = this;
    const { key } = this.tuples;
    let at = 0;
    for (const name in condition) {
      const value = condition[name];
      if (typeof value === "number" && isFlag[at] === 0) key[at++] = value + 0;
      else if (typeof value === "boolean" && isFlag[at] === 1) key[at++] = value ? 1 : 0;
      else throw badField(name);
    }
    if (at < names.length) throw badField(names[at]!);
  }

  idOfHeld(): number {
    return this.tuples.idOfKey();
  }

  loadHeld(): Condition {
    return this.loadFrom(this.tuples.key, 0);
  }

  load(id: number): Condition {
    return this.loadFrom(this.tuples.values, id * this.names.length);
  }

  private loadFrom(numbers: Float64Array, first: number): Condition {
    const { record, isFlag } = this;
    let at = 0;
    for (const name in record) {
      const number = numbers[first + at]!;
      const old = record[name];
      // Writing a field by name is slow, and most are unchanged. `| 0` keeps a whole number a small integer.
      if (isFlag[at++] === 1) {
        if (old !== (number === 1)) record[name] = number === 1;
      } else if (old !== number) {
        record[name] = (number | 0) === number ? number | 0 : number;
      }
    }
    return record;
  }
}

function badField(name: string): Error {
  return new Error(
    `a ruleset's condition must keep the same fields, each a number or a boolean, but \`${name}\` does not`,
  );
}
