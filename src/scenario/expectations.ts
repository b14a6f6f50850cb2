import { at } from "../values/faults.js";
import { kind, type NumericKind } from "../values/kinds.js";
import { findName } from "../values/names.js";
import { leadingNumber, plainText } from "../values/number.js";
import { Problem } from "../values/problem.js";
import { DISTANCE } from "./parts.js";
import {
  type Bound,
  type Expectation,
  isOfParty,
  LIMITS,
  OUTCOMES,
  PARTY_FIGURES,
  STATISTICS,
  type Tolerance,
} from "./scenario.js";
import { type Entry, labelOf, writtenOf } from "./syntax/entry.js";
import {
  described,
  fields,
  type Given,
  given,
  list,
  type Reader,
  raw,
  refined,
  scalar,
  text,
  textOf,
} from "./syntax/readers.js";

type Limits = Omit<Bound, "figure">;

function limits(of: NumericKind): Reader<Limits> {
  return refined(fields({ min: scalar(of), max: scalar(of) }), ({ min, max }) => {
    if (min === undefined && max === undefined) throw new Problem("give `min`, `max` or both");
    if (min !== undefined && max !== undefined && min > max) throw new Problem("`min` is above `max`");
    return { min, max };
  });
}

export const SWIMMERS_LOST = kind.number(0, LIMITS.cases);

/** As a number, 25% would be a quarter of one swimmer, and not of the party. */
const swimmersLost = refined(limits(SWIMMERS_LOST), (ends, entry) => {
  if (labelOf(writtenOf(entry)).includes("%"))
    throw new Problem("this is a number of swimmers, such as 0.5, not a share");
  return ends;
});

const figures = Object.fromEntries([
  ...OUTCOMES.map((name) => [name, limits(kind.share())]),
  ...STATISTICS.map((name) => [name, described("Of the range", limits(DISTANCE))]),
  [PARTY_FIGURES.allSurvive, described("The chance that every swimmer survives, in one sea", limits(kind.share()))],
  [PARTY_FIGURES.noneSurvive, described("The chance that no swimmer does", limits(kind.share()))],
  [PARTY_FIGURES.expectedLost, described("How many do not survive, on average", swimmersLost)],
]) as Record<Bound["figure"], Reader<Limits>>;

const where: Reader<Entry> = {
  ...raw,
  schema: { type: ["object", "null"], description: "Sweep keys, each with one of its values" },
};

const expectation: Reader<Expectation> = refined(
  fields({ ruleset: text, swimmer: text, distance: given(scalar(DISTANCE)), where, ...figures }),
  ({ ruleset, swimmer, distance, where, ...limited }) => {
    const bounds = Object.entries(limited).map(
      ([name, ends]) => ({ figure: findName(name, Object.keys(PARTY_FIGURES)) ?? name, ...ends }) as Bound,
    );
    if (swimmer !== undefined && bounds.some(({ figure }) => isOfParty(figure)))
      throw new Problem("the party's figures are of every swimmer; bound them in an expectation with no `swimmer`");
    if (bounds.length === 0)
      throw new Problem("this expects nothing; add a bound, such as `survival: { min: 60% }`");
    return { ruleset, swimmer, distance, where, bounds };
  },
);

export const expectations: Reader<Given<Expectation>[]> = list("expectations", LIMITS.cases, given(expectation));

export const DEFAULT_TOLERANCE: Tolerance = { shares: 0.001, means: 0.001 };

/** A bare 0.5 might mean half a point or half of everything, and the second would let any change through. */
const slack: Reader<number> = {
  schema: { type: ["string", "number"], examples: ["0.1%"] },
  read: (entry) =>
    at(entry.at, () => {
      const amount = leadingNumber(plainText(textOf(entry)));
      if (amount?.rest === "" && amount.number !== 0)
        throw new Problem(`a tolerance needs a unit: write ${amount.number}%`);
      return scalar(kind.share()).read(entry);
    }),
};

const apart = fields({ shares: slack, means: slack });

export const tolerance: Reader<Tolerance> = {
  schema: { anyOf: [slack.schema, apart.schema] },
  read: (entry) =>
    "text" in entry
      ? { shares: slack.read(entry), means: slack.read(entry) }
      : { ...DEFAULT_TOLERANCE, ...apart.read(entry) },
};
