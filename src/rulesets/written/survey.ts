// What formulas and rules touch, found without playing them.
import { RESCUED } from "../play.js";
import type { Formula, Program, Rule, Statement } from "./program.js";

export interface Survey {
  readonly reads: readonly string[];
  /** It has dice, a chance or a check. */
  readonly rolls: boolean;
  readonly checks: boolean;
  /** Some values of what it reads would stop the run. */
  readonly mayFail: boolean;
  readonly size: number;
  readonly depth: number;
}

const surveys = new WeakMap<Formula, Survey>();

export function surveyOf(formula: Formula): Survey {
  const known = surveys.get(formula);
  if (known) return known;
  const parts = formula.args.map(surveyOf);
  const any = (trait: "rolls" | "checks" | "mayFail"): boolean => parts.some((part) => part[trait]);
  const { op, args } = formula;
  const survey: Survey = {
    reads: op === "read" ? [formula.name] : [...new Set(parts.flatMap(({ reads }) => reads))],
    rolls: ["dice", "chance", "check"].includes(op) || (op === "given" && formula.rolled) || any("rolls"),
    checks: op === "check" || any("checks"),
    mayFail:
      ["table", "check"].includes(op) ||
      (op === "dice" && args.length > 0) ||
      (op === "/" && args[1]!.op !== "constant") ||
      any("mayFail"),
    size: parts.reduce((size, part) => size + part.size, 1),
    depth: parts.reduce((depth, part) => Math.max(depth, part.depth + 1), 1),
  };
  surveys.set(formula, survey);
  return survey;
}

/** Those inside branches too. */
const everyStatement = (statements: readonly Statement[]): Statement[] =>
  statements.flatMap((one) => (one.does === "branch" ? [one, ...everyStatement([...one.yes, ...one.no])] : [one]));

export const statementsOf = (rules: readonly Rule[]): Statement[] =>
  everyStatement(rules.flatMap((rule) => rule.do));

export const formulaOf = (statement: Statement): Formula[] =>
  "value" in statement ? [statement.value] : "test" in statement ? [statement.test] : [];

export const headingOf = (rule: Rule): Formula[] => [rule.while, rule.after, rule.every].filter((one) => !!one);

export const formulasOf = (rules: readonly Rule[]): Formula[] => [
  ...rules.flatMap(headingOf),
  ...statementsOf(rules).flatMap(formulaOf),
];

export const namesRead = (formulas: readonly Formula[]): Set<string> =>
  new Set(formulas.flatMap((formula) => surveyOf(formula).reads));

export const namesSet = (rules: readonly Rule[]): Set<string> =>
  new Set(statementsOf(rules).flatMap((one) => (one.does === "set" ? [one.name] : [])));

export const surfaces = (rules: readonly Rule[]): boolean =>
  statementsOf(rules).some(({ does }) => does === "surface");

export const rescues = (program: Program | undefined): boolean =>
  statementsOf(program?.rules ?? []).some((one) => one.does === "end" && one.ending === RESCUED);

/** Every name that the rules, and these formulas, read or set. */
export const namesUsed = (rules: readonly Rule[], formulas: readonly Formula[]): Set<string> =>
  new Set([...namesRead([...formulasOf(rules), ...formulas]), ...namesSet(rules)]);
