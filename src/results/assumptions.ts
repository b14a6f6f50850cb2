import type { Case } from "../engine/play/case.js";
import type { Possible, Setting, Standing } from "../rulesets/contract.js";
import { idleUnder } from "../rulesets/written/idle.js";
import type { NamedCase } from "../scenario/cases.js";
import { labelOf, writtenOf } from "../scenario/syntax/entry.js";
import type { Distribution } from "../values/dice/distribution.js";
import { stage } from "../values/progress.js";

/** A default that the sources do not settle, and that the result can depend on. */
export interface Assumption {
  readonly ruleset: string;
  readonly setting: string;
  readonly value: string;
  readonly standing: Standing;
  readonly meaning: string;
}

export const isOpen = (standing: Standing): boolean => standing === "reading" || standing === "assumed";

export const isUnsettled = ({ standing, kind }: Setting): boolean => isOpen(standing) && kind.type !== "table";

function possibleIn({ swimmer, seas, plan }: Case): Possible {
  const drawn = [swimmer, ...seas.map(({ fields }) => fields)] as Partial<Record<string, Distribution<never>>>[];
  return {
    can: (field, test) => drawn.some((fields) => fields[field]?.values.some(test)),
    paces: plan.flatMap((leg) => ("pace" in leg ? [leg.pace] : [])),
    rests: plan.some((leg) => "rest" in leg),
  };
}

export function idleSettingsOf({ ruleset, swimCase }: NamedCase): string[] {
  const { settings, program } = swimCase;
  const idleWhere = (could: Possible): string[] => ruleset.base.idleSettings?.(settings, could) ?? [];
  return program ? idleUnder(program, possibleIn(swimCase), idleWhere) : idleWhere(possibleIn(swimCase));
}

/** Whether two cases that differ in one setting are known to play alike. */
export function playAlike(one: NamedCase, setting: string, changed: Case): boolean {
  const { ruleset, swimCase } = one;
  return (
    [swimCase, changed].every((each) => idleSettingsOf({ ...one, swimCase: each }).includes(setting)) ||
    (!swimCase.program &&
      !!ruleset.base.isIdleChange?.(setting, swimCase.settings, changed.settings, possibleIn(swimCase)))
  );
}

/** A setting that the scenario chooses is its author's decision, and no longer an assumption. */
export function assumptionsOf(cases: readonly NamedCase[]): Assumption[] {
  const inPlay = new Map<string, Assumption>();
  const advance = stage("Listing the assumptions");
  for (const [index, one] of cases.entries()) {
    advance(index / cases.length);
    const { name, base, book, set } = one.ruleset;
    const idle = idleSettingsOf(one);
    const ofBase = Object.entries(base.settings)
      .filter(([setting, about]) => isUnsettled(about) && !idle.includes(setting))
      .map(([setting, { default: value, standing, meaning }]) => ({
        ruleset: base.name,
        setting,
        value,
        standing,
        meaning,
      }));
    const written = book.settings.flatMap(({ name: setting, value, standing, meaning }) =>
      standing && isOpen(standing)
        ? { ruleset: name, setting, value: labelOf(writtenOf(value)), standing, meaning }
        : [],
    );
    for (const assumption of [...ofBase, ...written])
      if (!Object.hasOwn(set, assumption.setting))
        inPlay.set(`${assumption.ruleset} ${assumption.setting}`, assumption);
  }
  return [...inPlay.values()];
}
