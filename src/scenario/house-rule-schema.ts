// What an editor is told of `rulesets`.
import { ROUND } from "./house-rules.js";
import { shelfOf } from "./rule-files.js";
import type { Surroundings } from "./scenario.js";
import { settingReader } from "./settings.js";
import { dottedSchema } from "./syntax/dotted.js";
import { text } from "./syntax/readers.js";
import type { Schema } from "./syntax/schema.js";
import { FORMULA, WRITTEN_PARTS } from "./written/schema.js";

/** With `isOpen`, `set` may name settings that only the scenario's own files can tell of. */
export function houseRulesSchema(surroundings: Surroundings, isOpen: boolean): Schema {
  const shelved = (isAddOn: boolean): string[] =>
    shelfOf(surroundings).flatMap((one) => (one.isAddOn === isAddOn ? one.name : []));
  const name = { ...text.schema, examples: [...surroundings.rulesets.map((one) => one.name), ...shelved(false)] };
  const settings = surroundings.rulesets.flatMap((ruleset) => Object.entries(ruleset.settings));
  const set = dottedSchema(
    settings.map(([key, setting]) => {
      const { description, ...constant } = settingReader(setting, surroundings).schema;
      return [key, { description, anyOf: [constant, FORMULA] }];
    }),
  );
  const parts = {
    name: text.schema,
    summary: { description: "What `swimlab rules` says of it", ...text.schema },
    ...WRITTEN_PARTS,
    set: { description: "Settings to change; `swimlab rules` lists them", ...set, additionalProperties: isOpen },
    "<<": {},
  };
  const mapping = (properties: object): Schema => ({ type: "object", properties, additionalProperties: false });
  const oneOrList = (one: Schema): Schema => ({ anyOf: [{ type: "array", items: one }, one] });
  const addOns = {
    description: "Add-ons: from the shelf, by path or in place",
    ...oneOrList({ anyOf: [{ type: "string", examples: shelved(true) }, mapping({ ...parts, with: {} })] }),
  };
  const round = { description: "The round's length, for a rulebook from scratch", ...ROUND.schema };
  const startsFrom = ["extends", "round"].map((key) => ({ properties: { [key]: {} }, required: [key] }));
  return oneOrList({
    anyOf: [name, { ...mapping({ extends: name, round, with: addOns, ...parts }), anyOf: startsFrom }],
  });
}
