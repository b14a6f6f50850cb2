import { mayCome } from "../engine/case.js";
import { ticksToReach, toTicks } from "../engine/units.js";
import type { NamedCase } from "../scenario/cases.js";
import { DISTANCE } from "../scenario/parts.js";
import type { Scenario } from "../scenario/scenario.js";
import { listOf } from "../values/names.js";
import { plural, withCommas, writeValue } from "../values/write.js";
import type { Figures } from "./figures.js";
import type { Method } from "./measure.js";

/** A rescue that finds fewer than this still afloat leaves the reported percentiles as good as they were. */
const ENOUGH_RESCUED = 0.001;

const NO_ONE_CAN_SURVIVE =
  "There is neither a distance nor a rescue, so no one can survive; add `distances` or `rescueAfter`.";

/** What a reader must know to trust the figures, one line each. `figures` go with `cases`, in order. */
export function noticesFor(
  scenario: Scenario,
  method: Method,
  cases: readonly NamedCase[],
  figures: readonly Figures[],
): string[] {
  const sampled = figures.filter(({ swims }) => swims !== null).length;
  const notices = [
    method === "exact if affordable" &&
      sampled > 0 &&
      `${sampled} of ${plural(figures.length, "case")} had too many possibilities to work out exactly, and ${sampled === 1 ? "was" : "were"} sampled with ${withCommas(scenario.swims)} swims.`,
    ...caveatsOf(cases),
    ...ignoredFields(scenario, cases),
    cases.every(({ swimCase }) => swimCase.distances.length === 0 && !mayCome(swimCase.rescueAfter)) &&
      NO_ONE_CAN_SURVIVE,
    figures.some(({ atTheEnd }) => atTheEnd.rescued >= ENOUGH_RESCUED) &&
      "`rescueAfter` cuts the range and time percentiles short: some are picked up while they could still go on.",
    unreachedLegs(cases, figures),
  ];
  return notices.filter((notice) => typeof notice === "string");
}

export function caveatsOf(cases: readonly NamedCase[]): string[] {
  return [...new Set(cases.flatMap(({ ruleset, swimCase }) => ruleset.base.caveat?.(swimCase.settings) ?? []))];
}

function ignoredFields({ sea, changes, swimmers, sweep }: Scenario, cases: readonly NamedCase[]): string[] {
  const given = new Set([
    ...[sea, ...changes.map(({ value }) => value.fields), ...swimmers.map(({ fields }) => fields)].flatMap(
      Object.keys,
    ),
    ...sweep.map(({ key }) => key.replace(/^(swimmer|sea)\./, "")),
  ]);
  return [...new Set(cases.map(({ ruleset }) => ruleset.base))].flatMap(({ name, ignores = [] }) => {
    const ignored = ignores.filter((field) => given.has(field));
    return ignored.length > 0 ? [`${name} ignores ${listOf(ignored.map((field) => `\`${field}\``))}.`] : [];
  });
}

function unreachedLegs(cases: readonly NamedCase[], figures: readonly Figures[]): string | undefined {
  // By ruleset, then by each `to` in its plans: whether anyone gets there.
  const reached = new Map<string, Map<number, boolean>>();
  for (const [index, { ruleset, swimCase }] of cases.entries()) {
    const marks = reached.get(ruleset.name) ?? reached.set(ruleset.name, new Map()).get(ruleset.name)!;
    for (const leg of swimCase.plan) {
      if (!("to" in leg) || leg.to === undefined) continue;
      marks.set(leg.to, marks.get(leg.to) || toTicks(figures[index]!.range.max) >= ticksToReach(leg.to));
    }
  }
  const missed = [...reached].flatMap(([ruleset, marks]) => {
    const [mark] = [...marks].find(([, anyone]) => !anyone) ?? [];
    return mark === undefined ? [] : [`${writeValue(DISTANCE, Math.round(mark))} under ${ruleset}`];
  });
  return missed.length > 0
    ? `No one reaches a leg's \`to\`, so the legs after it are never played: ${listOf(missed)}.`
    : undefined;
}
