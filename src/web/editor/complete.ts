// Completes keys and words from the scenario's schema, and names from the scenario itself.
import type { Completion, CompletionSource } from "@codemirror/autocomplete";
import { isPair, isSeq, visit } from "yaml";
import type { Schema } from "../../scenario/syntax/schema.js";
import { findName } from "../../values/names.js";
import type { Outline } from "../messages.js";
import { parsed, wordOf } from "../text/find.js";
import { grammarUnder } from "./language.js";

export interface Vocabulary {
  readonly schema: Schema;
  /** Any other file is a house rule. */
  readonly isScenario: boolean;
  outline(): Outline | undefined;
}

const CURSOR = "\ue000";
const ITEM = "[]";

/** The keys that lead to the cursor. A half-typed line is read as a key, since that is how most lines begin. */
function pathTo(before: string, after: string): { path: string[]; isKey: boolean } | undefined {
  const startsLine = /(^|\n) *$/.test(before) && !/^[\w.]*:/.test(after);
  let found: ReturnType<typeof pathTo>;
  visit(parsed(before + CURSOR + (startsLine ? ": " : "") + after), {
    Scalar(role, node, ancestors) {
      if (!wordOf(node).includes(CURSOR)) return;
      const path = ancestors.flatMap((one) => (isPair(one) ? wordOf(one.key) : isSeq(one) ? ITEM : []));
      found = { path: role === "key" ? path.slice(0, -1) : path, isKey: role === "key" };
      return visit.BREAK;
    },
  });
  return found;
}

/** A schema with all that it refers to, or allows in its place. */
function formsOf(schema: Schema, root: Schema): Schema[] {
  const referred =
    schema.$ref && (root.definitions as Record<string, Schema>)[String(schema.$ref).split("/").at(-1)!];
  const others = [...(referred ? [referred as Schema] : []), ...((schema.anyOf as Schema[]) ?? [])];
  return [schema, ...others.flatMap((one) => formsOf(one, root))];
}

const keysOf = (schema: Schema): Record<string, Schema> => (schema.properties as Record<string, Schema>) ?? {};

function schemasAt(path: readonly string[], root: Schema): Schema[] {
  const within = (schema: Schema, step: string): unknown =>
    step === ITEM
      ? schema.items
      : (keysOf(schema)[findName(step, Object.keys(keysOf(schema))) ?? ""] ?? schema.additionalProperties);
  return path.reduce(
    (schemas, step) =>
      schemas
        .map((schema) => within(schema, step))
        .flatMap((inner) => (typeof inner === "object" ? formsOf(inner as Schema, root) : [])),
    formsOf(root, root),
  );
}

function ownNames(path: readonly string[], isKey: boolean, outline: Outline): readonly Completion[] {
  const keys = path.filter((step) => step !== ITEM);
  const last = keys.at(-1);
  if (grammarUnder(keys) && (!isKey || last === "do")) return outline.words;
  const fieldsOf = (knobs: Outline["sea"]): Completion[] =>
    knobs.map(({ path, meaning }) => ({ label: String(path.at(-1)), detail: meaning }));
  const named = (all: readonly { name: string }[]): Completion[] => all.map(({ name }) => ({ label: name }));
  if (!isKey) {
    if (last === "ruleset" || last === "extends") return named(outline.rulesets);
    return last === "swimmer" ? named(outline.swimmers) : [];
  }
  if (last === "set") return fieldsOf(outline.rulesets.flatMap(({ knobs }) => knobs));
  if (last === "sweep" || last === "where") return named(outline.keys);
  if (last === "sea") return fieldsOf(outline.sea);
  return path[0] === "swimmers" && path.length === 2 ? fieldsOf(outline.swimmers[0]!.knobs) : [];
}

export function completing({ schema, isScenario, outline }: Vocabulary): CompletionSource {
  return (context) => {
    const word = context.matchBefore(/(?<![\w.])[a-z][\w.]*/i);
    if (!word && !context.explicit) return null;
    const from = word?.from ?? context.pos;
    const after = context.state.sliceDoc(context.pos);
    const place = pathTo(context.state.sliceDoc(0, from), after);
    if (!place) return null;

    const path = isScenario ? place.path : ["rulesets", ITEM, ...place.path];
    const schemas = schemasAt(path, schema);
    const keys = schemas.flatMap((one) =>
      Object.entries(keysOf(one)).map(([label, held]) => ({
        label,
        detail: formsOf(held, schema).find((form) => form.description)?.description as string | undefined,
      })),
    );
    const words = schemas
      .flatMap((one) => [one.enum ?? [], one.examples ?? []].flat())
      .flatMap((label) => (typeof label === "string" ? { label } : []));
    const known = outline();
    const all = [...(place.isKey ? keys : words), ...(known ? ownNames(path, place.isKey, known) : [])];
    const options = [...new Map(all.toReversed().map((one) => [one.label, one])).values()]
      .filter(({ label }) => label !== "<<")
      .map((one) => (place.isKey && !after.startsWith(":") ? { ...one, apply: `${one.label}: ` } : one));
    return { from, options, validFor: /^[\w.]*$/ };
  };
}
