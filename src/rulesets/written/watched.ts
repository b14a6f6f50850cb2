// No rule is in this file. It helps to tell whether a rule can ever run.
import type { Distribution } from "../../values/dice/distribution.js";
import { SCORES } from "../contract.js";
import { OPERATORS } from "./arithmetic.js";
import { Machine } from "./machine.js";
import { constant, type Formula, type Program, type Rule } from "./program.js";
import { namesSet } from "./survey.js";

/** No designer can write this name. */
export const markOf = (rule: number): string => `ran ${rule}`;

export const ownRules = ({ rules }: Program): Rule[] => rules.filter(({ startsTrack }) => !startsTrack);

/** The same program, in which each of the designer's rules sets a track of its own to 1 as it runs. */
export function withMarks(program: Program): Program {
  const own = ownRules(program);
  const marked = (rule: Rule): Rule => {
    const name = markOf(own.indexOf(rule));
    return { ...rule, do: [{ does: "set", name, value: constant(1), at: { file: name } }, ...rule.do] };
  };
  return {
    ...program,
    variables: [...program.variables, ...own.map((_, index) => ({ name: markOf(index), role: "track" as const }))],
    rules: program.rules.map((rule) => (rule.startsTrack ? rule : marked(rule))),
  };
}

const MOST_PAIRS = 10_000;

/** Gives a test of whether a rule's `while` is no for all that the swimmer and the sea can be drawn as. */
export function ruledOutBy(
  program: Program,
  drawn: readonly Partial<Record<string, Distribution<unknown>>>[],
): (rule: Rule) => boolean {
  const machine = new Machine(program, undefined);
  const changing = new Set([...namesSet(program.rules), ...SCORES]);

  /** Undefined where it could be anything. */
  function valuesOf(formula: Formula): number[] | undefined {
    if (formula.op === "constant") return [formula.value];
    if (formula.op === "read") {
      const values = drawn.flatMap((fields) =>
        Object.hasOwn(fields, formula.name) ? fields[formula.name]!.values : [],
      );
      return changing.has(formula.name) || values.length === 0
        ? undefined
        : values.map((one) => machine.numberFor(one));
    }
    const parts = formula.args.map(valuesOf);
    if (formula.op === "if") {
      const taken = (parts[0] ?? [0, 1]).map((test) => parts[test === 1 ? 1 : 2]);
      return taken.includes(undefined) ? undefined : [...new Set(taken.flatMap((values) => values!))];
    }
    // A division could be by 0.
    if (!Object.hasOwn(OPERATORS, formula.op) || formula.op === "/" || parts.includes(undefined)) return undefined;
    const [left = [], right = [0]] = parts;
    if (left.length * right.length > MOST_PAIRS) return undefined;
    const { op, at } = formula as Formula & { op: keyof typeof OPERATORS };
    return [...new Set(left.flatMap((a) => right.map((b) => OPERATORS[op](a, b, at))))];
  }

  return (rule) => !!rule.while && valuesOf(rule.while)?.includes(1) === false;
}
