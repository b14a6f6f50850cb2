import type { Condition } from "../rulesets/contract.js";
import { Tuples } from "./tuples.js";

/**
 * Stores a ruleset's conditions as numbers, and loads them into one record that it reuses. Copies of the record would
 * each get a hidden class of their own, and make every line of the rules several times slower.
 */
export class Conditions {
  private readonly names: string[];
  private readonly isFlag: boolean[];
  private readonly tuples: Tuples;

  constructor(readonly record: Condition) {
    this.names = Object.keys(record);
    this.isFlag = Object.values(record).map((value) => typeof value === "boolean");
    this.tuples = new Tuples(this.names.length);
  }

  /** Keeps one condition aside, with no id, until the next call. */
  hold(condition: Condition): void {
    const { key } = this.tuples;
    let at = 0;
    for (const name in condition) {
      const value = condition[name];
      if (typeof value !== (this.isFlag[at] ? "boolean" : "number") || name !== this.names[at])
        throw badField(name);
      key[at++] = value === true ? 1 : value === false ? 0 : value! + 0;
    }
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
      // `| 0` keeps a whole number a small integer. Reading a field is far cheaper than writing one by name.
      const value = isFlag[at++] ? number === 1 : (number | 0) === number ? number | 0 : number;
      if (record[name] !== value) record[name] = value;
    }
    return record;
  }
}

function badField(name: string): Error {
  return new Error(
    `a ruleset's condition must keep the same fields, each a number or a boolean, but \`${name}\` does not`,
  );
}
