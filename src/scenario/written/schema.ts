// What an editor is told of a house rule's written parts.
import { STANDINGS } from "../../rulesets/contract.js";
import { OCCASIONS } from "../../rulesets/written/program.js";
import type { Schema } from "../syntax/schema.js";

const scalar: Schema = { type: ["string", "number", "boolean"] };
const TABLE: Schema = { type: "object", properties: { by: scalar }, required: ["by"] };
/** Not a lone word or number, which is more likely a slip in a constant. */
export const FORMULA: Schema = { anyOf: [{ type: "string", pattern: "[-+*/(<>=]|[a-zA-Z] |rounds?$" }, TABLE] };
const value: Schema = { anyOf: [scalar, TABLE] };

const keys = (properties: Record<string, Schema>, required: string[] = []): Schema => ({
  type: "object",
  properties: { ...properties, "<<": {} },
  required,
  additionalProperties: false,
});
const oneOrList = (item: Schema): Schema => ({ anyOf: [item, { type: ["array", "null"], items: item }] });
const named = (description: string, ...forms: Schema[]): Schema => ({
  description,
  type: ["object", "null"],
  additionalProperties: { anyOf: forms },
});

const words: Schema = { type: "array", items: scalar };
const rule = keys(
  {
    name: scalar,
    while: { description: "It runs only where this holds", ...value },
    every: { description: "It runs on a timer of this duration", ...value },
    after: { description: "It runs once, this long after `while` begins to hold", ...value },
    at: { enum: OCCASIONS },
    do: { description: "One statement, or a list", ...oneOrList(scalar) },
  },
  ["do"],
);

export const WRITTEN_PARTS = {
  fields: named(
    "New swimmer fields, and sea fields as sea.NAME, each with its default",
    scalar,
    words,
    keys({ default: {}, of: {}, meaning: scalar }),
    { type: "object" },
  ),
  settings: named(
    "New settings, each a constant, a formula or a table",
    value,
    keys({ value, meaning: scalar, standing: { enum: Object.keys(STANDINGS) } }, ["value"]),
  ),
  tracks: named(
    "What is remembered during a swim, each with its starting formula",
    value,
    words,
    keys({ start: {}, min: value, max: value }, ["start"]),
  ),
  rules: { description: "What happens, and when", ...oneOrList(rule) },
};
