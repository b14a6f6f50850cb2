import type { Leg } from "../engine/play/case.js";
import { ticksToReach, toTicks } from "../engine/play/units.js";
import { rescues } from "../rulesets/written/survey.js";
import type { NamedCase } from "../scenario/cases.js";
import { keysOf, PLAN_KEY } from "../scenario/keys.js";
import { ignoredAmong } from "../scenario/new-fields.js";
import { DISTANCE } from "../scenario/parts.js";
import type { Scenario } from "../scenario/scenario.js";
import { DAY, LONGEST_SWIM } from "../values/kinds.js";
import { listOf } from "../values/names.js";
import { plural, withCommas, writeValue } from "../values/write.js";
import { isWhole, type Survival } from "./figures.js";
import { canBeSurvived } from "./goals.js";
import type { Method } from "./lab.js";
import { becauseOf } from "./measure.js";
import { unrunRules } from "./unrun.js";

/** Fewer than this rescued or stranded leave the reported figures as good as they were. */
const ENOUGH_TO_TELL = 0.001;

const NO_ONE_CAN_SURVIVE =
  "There is neither a distance nor a rescue, so no one can survive; add `distances` or `rescueAfter`.";
const STRANDED = `Some are stranded: alive after ${LONGEST_SWIM / DAY} days, but neither ashore nor rescued. They do not count as surviving.`;
const REST_AT_SEA =
  "A `rest` that follows no `to` takes the swimmer out of the open sea, as if into a boat; to pause in the water, use `tread`.";

/** What a reader must know to trust the figures, one line each. `figures` go with `cases`, in order. */
export function noticesFor(
  scenario: Scenario,
  method: Method,
  cases: readonly NamedCase[],
  figures: readonly Survival[],
): string[] {
  const sampled = figures.filter(({ swims }) => swims !== null).length;
  const tracks = [...new Set(figures.flatMap(({ outgrownBy = [] }) => outgrownBy))];
  const notices = [
    method === "exact if affordable" &&
      sampled > 0 &&
      `${sampled} of ${plural(figures.length, "case")} had too many possibilities to work out exactly${becauseOf(tracks)}, and ${sampled === 1 ? "was" : "were"} sampled with ${withCommas(scenario.swims)} swims.`,
    ...caveatsOf(cases),
    ...ignoredFields(scenario, cases),
    ...unrunRules(cases, scenario.surroundings.rulesets).map((rule) => `${rule} never runs in any of these cases.`),
    cases.every(({ swimCase }) => !canBeSurvived(swimCase)) && NO_ONE_CAN_SURVIVE,
    figures.some((one) => isWhole(one) && one.atTheEnd.rescued >= ENOUGH_TO_TELL) &&
      `${cases.some(({ swimCase }) => rescues(swimCase.program)) ? "Rescue" : "`rescueAfter`"} cuts the range and time percentiles short: some are picked up while they could still go on.`,
    figures.some(({ outcomes }) => outcomes.some(({ stranded }) => stranded >= ENOUGH_TO_TELL)) && STRANDED,
    unreachedLegs(cases, figures),
    unsweptPlans(scenario, cases),
    cases.some(({ swimCase }) => restsAtSea(swimCase.plan)) && REST_AT_SEA,
  ];
  return notices.filter((notice) => typeof notice === "string");
}

export function caveatsOf(cases: readonly NamedCase[]): string[] {
  return [...new Set(cases.flatMap(({ ruleset, swimCase }) => ruleset.base.caveat?.(swimCase.settings) ?? []))];
}

function ignoredFields(scenario: Scenario, cases: readonly NamedCase[]): string[] {
  const { sea, changes, swimmers, sweep } = scenario;
  const swept = sweep.flatMap(({ key }) => keysOf(scenario).get(key) ?? []);
  const given = new Set([
    ...[sea, ...changes.map(({ value }) => value.fields), ...swimmers.map(({ fields }) => fields)].flatMap(
      Object.keys,
    ),
    ...swept.flatMap(({ group, field }) => (group === "swimmer" || group === "sea" ? field : [])),
  ]);
  const byName = new Map(
    cases.map((one) => [one.swimCase.program ? one.ruleset.name : one.ruleset.base.name, one]),
  );
  return [...byName].flatMap(([name, { ruleset, swimCase }]) => {
    const ignored = ignoredAmong([...given], ruleset, swimCase.program);
    return ignored.length > 0 ? [`${name} ignores ${listOf(ignored.map((field) => `\`${field}\``))}.`] : [];
  });
}

function unsweptPlans({ sweep }: Scenario, cases: readonly NamedCase[]): string | undefined {
  const own = new Set(cases.flatMap(({ swimmer }) => (swimmer.plan ? [swimmer.name] : [])));
  return own.size > 0 && sweep.some(({ key }) => key === PLAN_KEY)
    ? `Varying \`plan\` changes nothing for ${listOf([...own])}: a swimmer's own plan comes first. Vary \`swimmer.plan\` to replace that.`
    : undefined;
}

const restsAtSea = (plan: readonly Leg[]): boolean =>
  plan.some((leg, index) => "pace" in leg && leg.to === undefined && "rest" in (plan[index + 1] ?? leg));

/** Where swims stop at the shore, all that is known is that no one passes a distance that no one reaches. */
function mayReach(figures: Survival, yards: number): boolean {
  if (isWhole(figures)) return toTicks(figures.range.max) >= ticksToReach(yards);
  return !figures.outcomes.some(({ distance, reached }) => distance !== null && distance <= yards && reached === 0);
}

function unreachedLegs(cases: readonly NamedCase[], figures: readonly Survival[]): string | undefined {
  // By ruleset, then by each `to` in its plans: whether anyone gets there.
  const reached = new Map<string, Map<number, boolean>>();
  for (const [index, { ruleset, swimCase }] of cases.entries()) {
    const marks = reached.get(ruleset.name) ?? reached.set(ruleset.name, new Map()).get(ruleset.name)!;
    for (const leg of swimCase.plan) {
      // A leg with a `for` ends whether or not they get there.
      if (!("to" in leg) || leg.to === undefined || leg.for !== undefined) continue;
      marks.set(leg.to, marks.get(leg.to) || mayReach(figures[index]!, leg.to));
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
