import { Document, isCollection, visit } from "yaml";
import type { Written } from "../scenario/syntax/entry.js";

/** A scenario, or a part of one, laid out as people write it. */
export function yamlOf(written: Written): string {
  const parts = written as Record<string, Written>;
  const swimmers = (parts.swimmers as { name: string }[] | undefined)?.map(
    ({ name, ...fields }) => [name, fields] as const,
  );
  const document = new Document(
    { ...parts, ...(swimmers && { swimmers: new Map(swimmers) }) },
    { schema: "failsafe", aliasDuplicateObjects: false },
  );
  visit(document, {
    Collection(_, node, path) {
      const nests = node.items.some(
        (item) => isCollection(item) || isCollection((item as { value?: unknown }).value),
      );
      node.flow = path.length > 1 && !nests && String(node).length < 90;
    },
  });
  return document.toString({ lineWidth: 0 }).replace(/\[ (.*) \]$/gm, "[$1]");
}

/** One value on one line, such that it reads back the same. */
export function flowOf(written: Written): string {
  return new Document(written, { schema: "failsafe", flow: true, aliasDuplicateObjects: false })
    .toString({ lineWidth: 0 })
    .trim()
    .replace(/\[ /g, "[")
    .replace(/ \]/g, "]");
}
