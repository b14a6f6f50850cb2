// The changes that `sensitivity` tries to what written rules declare, and to settings that are formulas.
import { isOpen, isUnsettled } from "../../results/assumptions.js";
import type { Setting } from "../../rulesets/contract.js";
import type { Formula } from "../../rulesets/written/program.js";
import type { NamedCase } from "../../scenario/cases.js";
import type { HouseRule, Surroundings } from "../../scenario/scenario.js";
import {
  baseSetting,
  checked,
  newSetting,
  programOf,
  readChange,
  settingValues,
  withChange,
} from "../../scenario/settings.js";
import { labelOf } from "../../scenario/syntax/entry.js";
import { isNumeric, type ScalarKind } from "../../values/kinds.js";
import { writeValue } from "../../values/write.js";
import type { Variation } from "./variation.js";

type Changed = [direction: string, formula: string];

export const isFormula = ({ set }: HouseRule, name: string): boolean =>
  Object.hasOwn(set, name) && !!set[name]!.formula;

/** A new setting is tried unless its author says that a source settles it. */
export function formulaVariations({ ruleset, swimCase }: NamedCase, surroundings: Surroundings): Variation[] {
  const ofBase = Object.entries(ruleset.base.settings)
    .filter(([name, setting]) => isUnsettled(setting) && isFormula(ruleset, name))
    .map(([name, { standing }]) => ({ name, standing }));
  const declared = ruleset.book.settings.filter(({ standing }) => !standing || isOpen(standing));

  return [...ofBase, ...declared].flatMap(({ name, standing }) => {
    const own = baseSetting(ruleset, name);
    const setting = own ?? newSetting(ruleset, name, surroundings);
    const formula = own ? undefined : checked(ruleset, surroundings).settings.get(name)!.formula;
    const constantIn = (rule: HouseRule): string | undefined =>
      own ? undefined : constantOf(rule, name, setting, surroundings);
    const written = isFormula(ruleset, name) ? labelOf(ruleset.set[name]!.written) : setting.default;
    const from = constantIn(ruleset) ?? (written.startsWith("{") ? "by its table" : written);

    return changesTo(name, setting, !formula || givesWholes(formula)).flatMap(([direction, text]) => {
      const change = readChange({ at: { file: "sensitivity" }, text }, own, surroundings);
      const rule = withChange(ruleset, name, change, "sweep");
      const to = constantIn(rule) ?? text.replace(name, "that");
      // From scratch, a cost of 0 may leave nothing to end a swim, and a million such swims take minutes.
      if (to === from || (to === "0" && ruleset.book.round)) return [];
      const changed = {
        ...swimCase,
        settings: settingValues(rule, surroundings),
        program: programOf(rule, surroundings),
      };
      return {
        setting: name,
        standing: standing ?? "house rule",
        from,
        to,
        id: `${name} ${direction}`,
        swimCase: changed,
      };
    });
  });
}

function constantOf(
  rule: HouseRule,
  name: string,
  { kind }: Setting,
  surroundings: Surroundings,
): string | undefined {
  const { formula, type } = checked(rule, surroundings).settings.get(name)!;
  if (formula.op !== "constant") return undefined;
  if (type.is === "word") return programOf(rule, surroundings)!.words[formula.value];
  if (type.is === "flag") return formula.value === 1 ? "yes" : "no";
  return writeValue(kind as ScalarKind, formula.value);
}

/** A number moves as a built-in one does, on top of whatever it works out to. */
function changesTo(name: string, { kind, alternatives, step }: Setting, mayBeWhole: boolean): Changed[] {
  const named = alternatives ?? (kind.type === "choice" ? kind.options : undefined);
  if (named) return named.map((text) => [text, text]);
  if (kind.type === "flag") return [["other", `not ${name}`]];
  if (!isNumeric(kind)) return [];
  const by = step ?? (kind.whole && mayBeWhole ? "1" : undefined);
  return [
    ["down", by ? `${name} - ${by}` : `${name} * 0.75`],
    ["up", by ? `${name} + ${by}` : `${name} * 1.25`],
  ];
}

function givesWholes(formula: Formula): boolean {
  if (formula.op === "constant") return Number.isInteger(formula.value);
  if (["floor", "ceil", "dice"].includes(formula.op)) return true;
  const values = formula.op === "if" || formula.op === "table" ? formula.args.slice(1) : formula.args;
  return formula.op !== "/" && values.every(givesWholes);
}
