import type { SyntaxNode } from "@lezer/common";
import { fail, type Place } from "../../values/faults.js";
import { withCommas } from "../../values/write.js";
import { placeIn, type Text } from "../syntax/entry.js";
import { parser } from "./generated/parser.js";
import { slipBetween, type Top } from "./unparsed.js";

const LONGEST = 2000;
const DEEPEST = 50;
const NESTING = ["Brackets", "Call", "Signed", "Not", "If", "Branch"];
const PUNCTUATION = ["(", ")", "if", "then", "else", "and", "or", "not", "let", "drown"];

/** A piece of a formula, named as in formula.grammar, without its brackets and keywords. */
export interface Syntax {
  readonly is: string;
  readonly text: string;
  readonly at: Place;
  readonly parts: readonly Syntax[];
}

const parsers = {
  Formula: parser.configure({ top: "Formula" }),
  Statement: parser.configure({ top: "Statement" }),
};
const parsed = { Formula: new WeakMap<Text, Syntax>(), Statement: new WeakMap<Text, Syntax>() };

export function syntaxOf(entry: Text, top: Top): Syntax {
  if (!parsed[top].has(entry)) parsed[top].set(entry, parse(entry, top));
  return parsed[top].get(entry)!;
}

function parse(entry: Text, top: Top): Syntax {
  const { text } = entry;
  const tooDeep = (): never => fail(entry.at, `this nests more than ${DEEPEST} levels deep, which is the limit`);
  if (text === "") fail(entry.at, `a ${top.toLowerCase()} is missing here`);
  if (text.length > LONGEST)
    fail(
      entry.at,
      `${withCommas(text.length)} characters in a formula are past the limit of ${withCommas(LONGEST)}`,
    );

  const open: number[] = [];
  for (const { 0: mark, index } of text.matchAll(/["“][^"”]*["”]|[()]/g)) {
    if (mark === "(" && open.push(index) > DEEPEST) tooDeep();
    if (mark === ")" && open.pop() === undefined) fail(placeIn(entry, index), "this `)` closes no `(`");
  }
  if (open.length > 0) fail(placeIn(entry, open.at(-1)!), "this `(` is never closed");

  const tree = parsers[top].parse(text);
  tree.iterate({
    enter({ type, from }) {
      if (!type.isError) return;
      const offset = from + text.slice(from).search(/\S|$/);
      fail(placeIn(entry, offset), slipBetween(text.slice(0, offset).trimEnd(), text.slice(offset), top));
    },
  });

  function convert(node: SyntaxNode, depth: number): Syntax {
    // A chain of `else if` is one level, however long.
    const continues =
      node.prevSibling?.name === "else" || (node.name === "Branch" && node.parent?.prevSibling?.name === "else");
    const level = depth + (NESTING.includes(node.name) && !continues ? 1 : 0);
    if (level > DEEPEST) tooDeep();
    const parts: Syntax[] = [];
    for (let child = node.firstChild; child; child = child.nextSibling)
      if (!PUNCTUATION.includes(child.name)) parts.push(convert(child, level));
    return { is: node.name, text: text.slice(node.from, node.to), at: placeIn(entry, node.from), parts };
  }
  return convert(tree.topNode.firstChild!, 0);
}

/** Every name in it but those of functions. */
export const namesIn = ({ is, text, parts }: Syntax): string[] =>
  is === "Name" ? [text] : parts.slice(is === "Call" ? 1 : 0).flatMap(namesIn);
