import { plainName } from "../../values/names.js";
import type { Pair } from "./entry.js";
import type { Schema } from "./schema.js";

/** Turns `check: { modifier: 2 }` into `check.modifier: 2`, wherever that leads towards one of the names. */
export function dotted(pairs: readonly Pair[], names: readonly string[]): Pair[] {
  return pairs.flatMap(([key, value]): Pair[] => {
    const isGroup = "pairs" in value && names.some((name) => plainName(name).startsWith(`${plainName(key.text)}.`));
    if (!isGroup) return [[key, value]];
    return dotted(
      value.pairs.map(([inner, held]) => [{ ...inner, text: `${key.text}.${inner.text}` }, held]),
      names,
    );
  });
}

/** Allows each name dotted or nested. */
export function dottedSchema(named: readonly (readonly [string, Schema])[]): Schema {
  const groups = new Set(
    named.flatMap(([name]) => [...name.matchAll(/\./g)].map(({ index }) => name.slice(0, index))),
  );
  const within = (group: string): [string, Schema][] =>
    named.flatMap(([name, schema]) =>
      name.startsWith(`${group}.`) ? [[name.slice(group.length + 1), schema]] : [],
    );
  const nested = [...groups].map((group) => [group, dottedSchema(within(group))]);
  return {
    type: "object",
    properties: Object.fromEntries([...named, ...nested, ["<<", {}]]),
    additionalProperties: false,
  };
}
