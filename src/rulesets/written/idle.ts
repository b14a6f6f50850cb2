// No rule is in this file. It keeps reports from leaving out an assumption that written rules bring into play.
import type { Possible } from "../contract.js";
import { pacesSetBy } from "./hints.js";
import type { Formula, Program } from "./program.js";
import { formulasOf, namesSet, namesUsed } from "./survey.js";

/** Those of the base's settings and the abilities that stay idle whatever the rules do. */
export function idleUnder(
  { rules, varying }: Program,
  possible: Possible,
  idleWhere: (possible: Possible) => string[],
): string[] {
  // The base judges by its settings' constants, and only those of the check never bear on that.
  if (varying.some(({ name }) => !name.startsWith("check."))) return [];
  const changed = namesSet(rules);
  const values = varying.map(({ value }) => value);
  const used = [
    ...[...formulasOf(rules), ...values].flatMap(settingsIn),
    ...[...namesUsed(rules, values)].map((name) => `swimmer.${name}`),
  ];
  return idleWhere({
    can: (field, test) => changed.has(field) || possible.can(field, test),
    paces: [...possible.paces, ...pacesSetBy(rules)],
    rests: possible.rests,
  }).filter((name) => !used.includes(name));
}

const settingsIn = (formula: Formula): string[] =>
  formula.op === "given" ? [formula.name] : formula.args.flatMap(settingsIn);
