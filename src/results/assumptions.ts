import type { Possible, Setting, Standing } from "../rulesets/contract.js";
import { idleUnder } from "../rulesets/written/idle.js";
import type { NamedCase } from "../scenario/cases.js";
import type { Distribution } from "../values/dice/distribution.js";

/** A default that the sources do not settle, and that the result can depend on. */
export interface Assumption {
  readonly ruleset: string;
  readonly setting: string;
  readonly value: string;
  readonly standing: Standing;
  readonly meaning: string;
}

export const isUnsettled = ({ standing, kind }: Setting): boolean =>
  (standing === "reading" || standing === "assumed") && kind.type !== "table";

export function idleSettingsOf({
  ruleset,
  swimCase: { settings, swimmer, seas, plan, program },
}: NamedCase): string[] {
  const drawn = [swimmer, ...seas.map(({ fields }) => fields)] as Partial<Record<string, Distribution<never>>>[];
  const possible: Possible = {
    can: (field, test) => drawn.some((fields) => fields[field]?.values.some(test)),
    paces: plan.flatMap((leg) => ("pace" in leg ? [leg.pace] : [])),
    rests: plan.some((leg) => "rest" in leg),
  };
  const idleWhere = (could: Possible): string[] => ruleset.base.idleSettings?.(settings, could) ?? [];
  return program ? idleUnder(program, possible, idleWhere) : idleWhere(possible);
}

/** A setting that the scenario chooses is its author's decision, and no longer an assumption. */
export function assumptionsOf(cases: readonly NamedCase[]): Assumption[] {
  const inPlay = new Map<string, Assumption>();
  for (const one of cases) {
    const { base, set } = one.ruleset;
    const idle = idleSettingsOf(one);
    for (const [name, setting] of Object.entries(base.settings)) {
      if (!isUnsettled(setting) || name in set || idle.includes(name)) continue;
      inPlay.set(`${base.name} ${name}`, {
        ruleset: base.name,
        setting: name,
        value: setting.default,
        standing: setting.standing,
        meaning: setting.meaning,
      });
    }
  }
  return [...inPlay.values()];
}
