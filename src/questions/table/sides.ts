import { axisInFlag, listInFlag, override, splitFlag, withAxis } from "../../scenario/overrides.js";
import type { Scenario } from "../../scenario/scenario.js";
import { textOf } from "../../scenario/syntax/readers.js";
import { fail } from "../../values/faults.js";
import { findName } from "../../values/names.js";

/** What a table can be laid out by, besides a sweep's keys. */
const SELF_NAMING = ["distance", "ruleset", "swimmer"];

/** The key of the rows or the columns, and the scenario with its values in it. */
export function readSide(written: string, scenario: Scenario, flag: string): { key: string; scenario: Scenario } {
  const [name, values] = splitFlag(flag, written);
  const key = findName(name.replace(/s$/, ""), SELF_NAMING);
  if (key === undefined) {
    const axis = axisInFlag(flag, written, scenario);
    return { key: axis.key, scenario: withAxis(scenario, axis) };
  }
  if (values === undefined) return { key, scenario };
  if (key === "distance" && scenario.distances[0]?.at.file === "--distance")
    fail({ file: flag }, "--distance gives the distances too; keep one of the two");
  const wanted = key === "distance" ? [values] : listInFlag(flag, values).items.map(textOf);
  const narrowed = override(scenario, { [key]: wanted }, flag);
  const isKept = (rule: { name: string }): boolean => narrowed.rulesets.some(({ name }) => name === rule.name);
  if (scenario.listed && !scenario.rulesets.every(isKept))
    fail({ file: flag }, "this leaves out a ruleset that --ruleset names; keep one of the two");
  return { key, scenario: narrowed };
}
