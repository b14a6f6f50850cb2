import { isOutcome } from "../../results/figures.js";
import { SWIMMERS_LOST } from "../../scenario/expectations.js";
import { onlyRulesets, splitFlag } from "../../scenario/overrides.js";
import { DISTANCE } from "../../scenario/parts.js";
import {
  type HouseRule,
  isOfParty,
  OUTCOMES,
  PARTY_FIGURES,
  type PartyFigure,
  type Scenario,
  STATISTICS,
} from "../../scenario/scenario.js";
import { at, fail } from "../../values/faults.js";
import { kind, MINUTE } from "../../values/kinds.js";
import { findName, requireName } from "../../values/names.js";
import { leadingNumber, plainText } from "../../values/number.js";
import { parseValue } from "../../values/parse.js";
import { Problem } from "../../values/problem.js";
import { findUnit } from "../../values/units.js";
import { type Bounded, boundedBy } from "../check/expectations.js";
import { isShare } from "../check/findings.js";

export type Extreme = "max" | "min";

export interface Target {
  readonly figure: Bounded;
  readonly goal: number | Extreme | HouseRule;
}

const FLAG = { file: "--target" };

/** Reads `survival=75%`, `p50=1 mi`, `p50=2 h`, `time.p50=2 h`, `p50=1e-style` or `survival=max`. */
export function readTarget(written: string, scenario: Scenario): Target {
  const [key, text] = splitFlag(FLAG.file, written);
  if (!text)
    fail(FLAG, "give a figure and its value, as in `survival=75%`, `p50=1 mi`, `time.p50=2 h` or `survival=max`");
  const bare = key.replace(/^(time|range)[._ -]|[._ -](time|range|min)$/i, "").replace(/^median$/i, "p50");
  const names = [...OUTCOMES, ...STATISTICS, ...(Object.keys(PARTY_FIGURES) as PartyFigure[])];
  const name = at(FLAG, () => requireName("figure", bare, names));
  const known = [...scenario.rulesets, ...(scenario.listed ?? []), ...scenario.surroundings.rulesets].map(
    (ruleset) => ruleset.name,
  );
  const isKnown = findName(text, known) !== undefined;
  const isWord = isKnown || !/^[\d.+-]/.test(text);
  const extreme = /^(max|min)(imum)?$/i.exec(text)?.[1]?.toLowerCase() as Extreme | undefined;

  return at(FLAG, () => {
    const inTime =
      /time|min$/i.test(key) ||
      (!/range/i.test(key) &&
        !isWord &&
        findUnit("duration", /[a-z]+/i.exec(leadingNumber(plainText(text))?.rest ?? "")?.[0] ?? ""));
    if ((isOutcome(name) || isOfParty(name)) && bare !== key)
      throw new Problem(`\`${bare}\` is ${isOutcome(name) ? "a share" : "of the party"}, not a range or a time`);
    const usual = boundedBy(name);
    const figure: Bounded = usual.of === "range" && inTime ? { ...usual, of: "time" } : usual;
    if (extreme && !isKnown) return { figure, goal: extreme };
    if (isWord) {
      const [goal, another] = onlyRulesets(scenario, [text], FLAG.file);
      if (another) throw new Problem("name one ruleset to match");
      return { figure, goal: goal! };
    }
    if (figure.of === "time") return { figure, goal: parseValue(kind.duration(), text) / MINUTE };
    return {
      figure,
      goal: parseValue(isShare(figure) ? kind.share() : figure.of === "party" ? SWIMMERS_LOST : DISTANCE, text),
    };
  });
}
