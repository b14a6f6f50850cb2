// Which of two rulesets is the kinder, and where, as plain data.
import { type Charted, shareAt } from "./curves.js";
import { differenceOf, signOf } from "./intervals.js";

/** Survival less the base's, for a shore past `from` yards and up to `to`. */
export interface Gap {
  readonly from: number;
  readonly to: number;
  readonly gap: number;
}

/** A stretch of distance over which one side is ahead, and the other never is. */
export interface Lead {
  readonly sign: number;
  readonly from: number;
  readonly to: number;
  readonly widest: Gap;
}

export type Stance = "deadlier" | "kinder" | "mixed" | "alike";

/** Away from the scenario's own distances, a lead must be a point high and 1% of the distance long. */
const LEAST_LEAD = 0.01;

/** A sampled curve stays this near the truth all along, 99 times in 100 (Dvoretzky, Kiefer and Wolfowitz). */
const noiseOf = ({ swims }: Charted): number => (swims === null ? 0 : Math.sqrt(Math.log(200) / (2 * swims)));

/** Nearest first. The signs alternate, so the curves cross between each lead and the next. */
export function leadsOf(other: Charted, base: Charted): Lead[] {
  const beyondAll = Math.max(other.range.max, base.range.max);
  const asked = other.outcomes.flatMap((outcome, goal) => {
    const difference = differenceOf(outcome, base.outcomes[goal]!);
    const at = outcome.distance ?? beyondAll;
    return signOf(difference) === 0 ? [] : [leadOver({ from: at, to: at, gap: difference.difference })];
  });
  const least = LEAST_LEAD + noiseOf(other) + noiseOf(base);
  const steps = gapsOf(other, base).filter(({ gap }) => Math.abs(gap) > least);
  const stretches = joined(steps.map(leadOver), (last, next) => last.to === next.from).filter(
    ({ from, to }) => to > from * (1 + LEAST_LEAD),
  );
  return joined([...asked, ...stretches].sort((a, b) => a.from - b.from || a.to - b.to));
}

export function stanceOf(leads: readonly Lead[]): Stance {
  if (leads.length === 0) return "alike";
  if (leads.some(({ sign }) => sign !== leads[0]!.sign)) return "mixed";
  return leads[0]!.sign > 0 ? "kinder" : "deadlier";
}

export const largest = <Item>(items: readonly Item[], size: (item: Item) => number): Item =>
  items.reduce((most, item) => (Math.abs(size(item)) > Math.abs(size(most)) ? item : most));

/** The widest lead that one side has. */
export const bestLead = (leads: readonly Lead[], side: number): Lead =>
  largest(
    leads.filter(({ sign }) => sign === side),
    ({ widest }) => widest.gap,
  );

const leadOver = (widest: Gap): Lead => ({ sign: Math.sign(widest.gap), from: widest.from, to: widest.to, widest });

function gapsOf({ curves: other }: Charted, { curves: base }: Charted): Gap[] {
  const corners = [...other.survival, ...base.survival].map(([x]) => x);
  const ends = [...new Set([0, ...corners, Number.POSITIVE_INFINITY])].sort((a, b) => a - b);
  return ends.slice(1).map((to, index) => ({
    from: ends[index]!,
    to,
    gap: shareAt(other.survival, to) - shareAt(base.survival, to),
  }));
}

function joined(leads: readonly Lead[], meet = (_last: Lead, _next: Lead): boolean => true): Lead[] {
  const all: Lead[] = [];
  for (const next of leads) {
    const last = all.at(-1);
    if (last?.sign === next.sign && meet(last, next)) {
      const widest = largest([last.widest, next.widest], ({ gap }) => gap);
      all[all.length - 1] = { ...last, to: Math.max(last.to, next.to), widest };
    } else all.push(next);
  }
  return all;
}
