// What may pass between the engine and a plug-in.
import type { Die } from "../../values/dice/die.js";
import { Problem, quote } from "../../values/problem.js";
import type { Condition, Sinking } from "../contract.js";
import { OUTCOME_NAMES } from "../play.js";

const shown = (value: unknown): string =>
  typeof value === "string" ? quote(`"${value}"`) : Object(value) === value ? "an object" : String(value);

const isNumber = (value: unknown): value is number => typeof value === "number" && !Number.isNaN(value);

export const isSinking = (result: unknown): result is Sinking =>
  typeof result === "object" && result !== null && "sinksFrom" in result;

/** Reads a field of `fields`, and refuses one that is not there. */
export function fieldOf(fields: object, name: string | symbol, owner: string): unknown {
  // JSON.stringify asks every object for toJSON.
  if (name in fields || typeof name === "symbol" || name === "toJSON") return Reflect.get(fields, name);
  throw new Problem(
    `it reads ${quote(name)} of ${owner}, but there is only ${Object.keys(fields).join(", ") || "nothing"}`,
  );
}

/** A copy on which a misspelt field is refused, and a real one costs no more than it did. */
export function strictCopy<Fields extends object>(fields: Fields, owner: string): Fields {
  const missing = new Proxy({}, { get: (_, name) => fieldOf(fields, name, owner) });
  return Object.setPrototypeOf({ ...fields }, missing);
}

export function requireDie(label: string, die: Die): void {
  if (!die?.cumulative)
    throw new Problem(
      `${quote(String(label))} rolls ${shown(die)}; give it a label, then a die such as die("1d20")`,
    );
}

export function requireTarget(label: string, target: number): void {
  if (!isNumber(target))
    throw new Problem(`the target of ${quote(String(label))} is ${shown(target)}; make it a number`);
}

export function requireSinking(sinking: Sinking): Sinking {
  const { sinksFrom: cause, breath, walks } = sinking;
  if (typeof cause !== "string" || !cause.trim() || OUTCOME_NAMES.includes(cause.trim().toLowerCase()))
    throw new Problem(`${shown(cause)} cannot be a cause of drowning; name what sank them, as in drowns("cold")`);
  if (!isNumber(breath) || breath < 0)
    throw new Problem(`the breath in goesUnder() is ${shown(breath)}; give a number of rounds, 0 or more`);
  if (!Number.isFinite(walks)) throw new Problem(`the walk in goesUnder() is ${shown(walks)}; give yards a round`);
  return sinking;
}

export function requireYards(result: number | Sinking): number | Sinking {
  if (Number.isFinite(result)) return result;
  if (isSinking(result)) return requireSinking(result);
  throw new Problem(`it returns ${shown(result)}; return the yards swum, drowns() or goesUnder()`);
}

export function requireAfloat(result: unknown): void {
  if (isSinking(result))
    throw new Problem("no one can sink in a rest; note it in the condition, and sink them in `round`");
}

export function requireFigures(figures: Record<string, number>): Record<string, number> {
  for (const [name, value] of Object.entries(figures ?? {})) {
    if (!isNumber(value) && typeof value !== "boolean")
      throw new Problem(`${quote(name)} is ${shown(value)}; make it a number`);
  }
  return figures;
}

/** Holds every condition to the fields of the first, and puts them in its order: the engine stores them by position. */
export class Shape {
  private readonly names: string[];
  private readonly isFlag: boolean[];

  constructor(first: Condition) {
    this.names = Object.keys(first);
    this.isFlag = Object.values(first).map((value) => typeof value === "boolean");
  }

  /** A new condition, since `enter` may hand out the same object each time. */
  copy(self: Condition): Condition {
    if (typeof self !== "object" || self === null || self instanceof Promise)
      throw new Problem(`it returns ${shown(self)}; return the condition, such as { fatigue: 0 }`);
    const copy = { ...self };
    this.restore(copy);
    return copy;
  }

  restore(self: Condition): void {
    let at = 0;
    let inOrder = true;
    for (const name in self) {
      const value = self[name];
      inOrder &&= name === this.names[at] && this.fits(value, at++);
    }
    if (!inOrder || at < this.names.length) this.reorder(self);
  }

  private fits(value: unknown, at: number): boolean {
    return this.isFlag[at] ? typeof value === "boolean" : isNumber(value);
  }

  private reorder(self: Condition): void {
    const odd = [...Object.keys(self), ...this.names].find((name) => !(name in self && this.names.includes(name)));
    if (odd !== undefined)
      throw new Problem(
        `${quote(odd)} is in some conditions and not in others; have \`enter\` always give every field`,
      );
    for (const [at, name] of this.names.entries()) {
      const value = self[name]!;
      if (!this.fits(value, at))
        throw new Problem(
          `${quote(name)} in the condition is ${shown(value)}; keep it a ${this.isFlag[at] ? "boolean" : "number"}`,
        );
      delete self[name];
      self[name] = value;
    }
  }
}
