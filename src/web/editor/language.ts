// YAML, with the formulas of written rules parsed by their own grammar.
import { yamlLanguage } from "@codemirror/lang-yaml";
import { LanguageSupport } from "@codemirror/language";
import { type Input, parseMixed, type SyntaxNode } from "@lezer/common";
import { styleTags, tags } from "@lezer/highlight";
import { parser } from "../../scenario/written/generated/parser.js";

const styles = styleTags({
  "if then else and or not let drown rescue surface": tags.keyword,
  "Number Unit Dice": tags.number,
  "Quoted Cause": tags.string,
  Name: tags.variableName,
  'Plus Times Compare "(" ")"': tags.operator,
});

const PARSERS = {
  Formula: parser.configure({ top: "Formula", props: [styles] }),
  Statement: parser.configure({ top: "Statement", props: [styles] }),
};

/** What the value under these keys is written in, if anything. */
export function grammarUnder(keys: readonly string[]): keyof typeof PARSERS | undefined {
  const last = keys.at(-1) ?? "";
  if (keys.at(-2) === "rules")
    return last === "do" ? "Statement" : /^(while|every|after)$/.test(last) ? "Formula" : undefined;
  const holdsFormulas = keys.slice(0, -1).some((key) => /^(set|settings|tracks)$/.test(key));
  return holdsFormulas && last !== "meaning" && keys[0] !== "screen" ? "Formula" : undefined;
}

function keysAbove(node: SyntaxNode | null, input: Input): string[] {
  if (!node) return [];
  const key = node.name === "Pair" && node.getChild("Key");
  return [...keysAbove(node.parent, input), ...(key ? [input.read(key.from, key.to)] : [])];
}

const wrap = parseMixed(({ name, node, from, to }, input) => {
  if (!/^(Literal|QuotedLiteral|BlockLiteralContent)$/.test(name) || node.parent?.name === "Key") return null;
  const grammar = grammarUnder(keysAbove(node, input));
  const quote = Number(name === "QuotedLiteral");
  const overlay = [{ from: from + quote, to: to - quote }];
  return grammar && to - from > 2 * quote ? { parser: PARSERS[grammar], overlay } : null;
});

export const scenarioLanguage = new LanguageSupport(yamlLanguage.configure({ wrap }));
