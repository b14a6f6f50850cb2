// Readers describe each name as the manual spells it, which is what an editor should offer. They take other spellings too.
import { plainName } from "../../values/names.js";

export type Schema = Record<string, unknown>;

/** A pattern for every spelling that `findName` takes. JSON Schema has no flag to ignore case. */
export function spellingsOf(name: string): string {
  const letters = [...plainName(name)].map((letter) =>
    letter === letter.toUpperCase()
      ? letter.replace(/[$()*+.?[\\\]^{|}]/, "\\$&")
      : `[${letter}${letter.toUpperCase()}]`,
  );
  const silentU = plainName(name).indexOf("armour");
  if (silentU >= 0) letters[silentU + 4] += "?";
  return ["", ...letters, ""].join("[ _-]*");
}

export const anySpelling = (names: readonly string[]): Schema => ({
  type: "string",
  pattern: `^(${names.map(spellingsOf).join("|")})\\.?$`,
});

/** The same schema, but each mapping in it takes keys besides those that it lists. */
export const withOtherKeys = (schema: Schema): Schema =>
  JSON.parse(
    JSON.stringify(schema, (key, value) => (key === "additionalProperties" && value === false ? undefined : value)),
  );

/** Lets keys and words be spelt in any way. A key's schema is then needed twice, so each goes under `definitions`. */
export function withAnySpelling(root: Schema): Schema {
  const ids = new Map<string, number>();
  const shared = (schema: Schema): Schema => {
    const text = JSON.stringify(loosened(schema));
    if (!ids.has(text)) ids.set(text, ids.size);
    return { $ref: `#/definitions/${ids.get(text)}` };
  };

  function loosened(schema: Schema): Schema {
    const { enum: words, properties, required = [], ...rest } = schema;
    for (const keyword of ["items", "additionalProperties"])
      if (typeof rest[keyword] === "object") rest[keyword] = shared(rest[keyword] as Schema);
    if (rest.anyOf) rest.anyOf = (rest.anyOf as Schema[]).map(loosened);
    if (words) return { ...rest, anyOf: [{ enum: words }, anySpelling((words as unknown[]).map(String))] };
    if (!properties) return rest;

    const keys = Object.entries(properties).map(([name, held]) => [name, shared(held)] as const);
    const needs = (required as string[]).map((name) => ({
      anyOf: [{ required: [name] }, { not: { propertyNames: { not: anySpelling([name, "<<"]) } } }],
    }));
    return {
      ...rest,
      ...(needs.length > 0 ? { allOf: needs } : { type: ["object", "null"] }),
      properties: Object.fromEntries(keys),
      patternProperties: {
        ...(rest.patternProperties as Schema),
        ...Object.fromEntries(keys.map(([name, held]) => [`^(?!${name}$)${spellingsOf(name)}$`, held])),
      },
    };
  }

  const top = loosened(root);
  return { ...top, definitions: Object.fromEntries([...ids].map(([text, id]) => [id, JSON.parse(text)])) };
}
