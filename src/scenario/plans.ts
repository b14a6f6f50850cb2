// Readers for a plan, and for the plans that a scenario names.

import type { Leg } from "../engine/play/case.js";
import { PACES } from "../rulesets/world.js";
import { at, collect, fail, type Slips } from "../values/faults.js";
import { type ChoiceKind, kind } from "../values/kinds.js";
import { findName } from "../values/names.js";
import { Problem, quote } from "../values/problem.js";
import { DISTANCE } from "./parts.js";
import { LIMITS, type Plans } from "./scenario.js";
import type { Entry, Text } from "./syntax/entry.js";
import {
  claimKey,
  described,
  fields,
  type Given,
  given,
  itemsOf,
  list,
  pairsOf,
  type Reader,
  refined,
  requireAtMost,
  scalar,
  text,
} from "./syntax/readers.js";
import type { Schema } from "./syntax/schema.js";

export type PlanReader = Reader<Given<Leg[]>>;

export const paceOrPlan = (names: Iterable<string>): ChoiceKind => kind.choice(...PACES, ...names);

/** A name stands for all the legs of its plan. `pace` reads a pace or a name. */
function planReader(pace: Reader<string>, legsOf: (name: string) => readonly Leg[] | undefined): PlanReader {
  const swum = (name: string, ends = {}): readonly Leg[] => {
    const legs = legsOf(name);
    if (legs && Object.keys(ends).length > 0)
      throw new Problem(
        `${quote(name)} is a whole plan, so it takes no \`for\` or \`to\`; write out the legs wanted`,
      );
    return legs ?? [{ pace: name, ...ends } as Leg];
  };
  const leg = refined(
    fields({
      pace,
      for: described("Ends the leg after this long", scalar(kind.duration())),
      to: described("Ends the leg at this distance from the start", scalar(DISTANCE)),
      rest: described("Time spent out of the water", scalar(kind.duration({ aboveMin: true }))),
    }),
    ({ rest, pace, ...ends }) => {
      if (rest === undefined && pace) return swum(pace, ends);
      if (rest !== undefined && !pace && Object.keys(ends).length === 0) return [{ rest }];
      throw new Problem(
        "a leg is either a pace, such as `{ pace: fast, for: 1 h }`, or a rest, such as `{ rest: 1 day }`",
      );
    },
  );
  const word = refined(pace, (name) => swum(name));
  const step: Reader<readonly Leg[]> = {
    schema: { anyOf: [word.schema, leg.schema] },
    read: (entry) => ("text" in entry ? word : leg).read(entry),
  };
  const steps = refined(list("legs", LIMITS.legs, step), (all, entry) => {
    if (all.length === 0) throw new Problem("a plan needs a pace, such as `steady`");
    const lastLegs = all.map((legs) => legs.at(-1)!);
    collect(itemsOf(entry), (item, index) =>
      at(item.at, () => checkOrder(lastLegs, index, all[index]!.length > 1)),
    );
    requireAtMost(LIMITS.legs, all.flat().length, "legs", entry.at);
    return all.flat();
  });
  return given(described("One pace, one of the `plans`, or a list of legs (default: steady)", steps));
}

function checkOrder(legs: readonly Leg[], index: number, isWholePlan: boolean): void {
  const [before, leg, after] = [legs[index - 1], legs[index]!, legs[index + 1]];
  if ("rest" in leg) {
    if (!before || !after) throw new Problem("a plan's first and last legs must be paces, not rests");
    if ("rest" in before) throw new Problem("two rests cannot follow each other; add them up");
    return;
  }
  const ends = leg.for !== undefined || leg.to !== undefined;
  if (after && isWholePlan) throw new Problem("a named plan goes on until the swim ends, so it can only come last");
  if (after && !ends) throw new Problem("this leg never ends, so the next cannot start; give it `for` or `to`");
  if (!after && ends)
    throw new Problem(
      "the last leg goes on until the swim ends, so it takes no `for` or `to`; add a leg after it, or put the shore under `distances`",
    );
}

export const NO_PLANS: Plans = new Map();

export const planWith = (plans: Plans): PlanReader =>
  planReader(scalar(paceOrPlan(plans.keys())), (name) => plans.get(name)?.value);

/** For the schema, which cannot see what a scenario's plans are called. */
export const ANY_PLAN = planReader({ ...text, schema: { ...text.schema, examples: PACES } }, () => undefined);

export const PLANS_SCHEMA: Schema = {
  description:
    "Plans by name, such as dash: [{ pace: sprint, for: 2 min }, steady]. A name goes wherever a pace does",
  type: ["object", "null"],
  additionalProperties: ANY_PLAN.schema,
};

/** One plan may end with another. One that has a fault keeps its name, so that the fault is all that is reported. */
export function readPlans(entry: Entry, slips: Slips): Plans {
  const pairs = pairsOf(entry, "dash: [{ pace: sprint, for: 2 min }, steady]");
  requireAtMost(LIMITS.plans, pairs.length, "plans", entry.at);
  const seen = new Map<string, Text>();
  const nameIn = (key: Text): string => {
    const name = text.read(key);
    if (findName(name, PACES)) fail(key.at, `${quote(name)} is a pace already; give this plan another name`);
    return claimKey(seen, key, findName(name, [...seen.keys()]) ?? name);
  };
  const written = new Map<string, Entry>();
  for (const [key, legs] of pairs) slips.attempt(() => written.set(nameIn(key), legs));

  const [read, begun] = [new Map<string, Given<Leg[]>>(), new Set<string>()];
  const reader = planReader(scalar(paceOrPlan(written.keys())), (name) =>
    written.has(name) ? named(name).value : undefined,
  );
  function named(name: string): Given<Leg[]> {
    if (read.has(name)) return read.get(name)!;
    if (begun.has(name)) throw new Problem(`${quote(name)} would be a leg of itself, which is a cycle`);
    begun.add(name);
    const plan = slips.attempt(() => reader.read(written.get(name)!));
    return read.set(name, plan ?? reader.read({ at: entry.at, text: "steady" })).get(name)!;
  }
  return new Map([...written.keys()].map((name) => [name, named(name)]));
}
