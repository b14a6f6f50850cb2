// Who is ahead on the survival curves, and where they cross, in words.

import { bestLead, type Lead } from "../results/leads.js";
import type { Pairing } from "../results/pairings.js";
import { type Answer, distinct } from "../results/results.js";
import { listOf } from "../values/names.js";
import { plural } from "../values/write.js";
import { length } from "./words.js";

const leaderOf = ({ base, other }: Pairing, { sign }: Lead): string => (sign > 0 ? other : base).ruleset;

const sizeOf = ({ widest: { gap } }: Lead): string =>
  Math.abs(gap) < 0.01 ? "under a point" : `up to ${plural(Math.round(Math.abs(gap) * 100), "point")}`;

export function leadClause({ units }: Answer, pairing: Pairing, lead: Lead): string {
  const { from, to } = lead.widest;
  const where = Number.isFinite(to) ? `near ${length(to, units)}` : `beyond ${length(from, units)}`;
  return `${leaderOf(pairing, lead)} leads by ${sizeOf(lead)} ${where}`;
}

/** Follows "the curves cross". */
export function crossingClause(answer: Answer, pairing: Pairing): string {
  const { leads } = pairing;
  const [first, last] = [leads[0]!, leads.at(-1)!];
  const ends = distinct([first.to, last.from].sort((a, b) => a - b).map((yards) => length(yards, answer.units)));
  const where = ends.length === 1 ? `at ${ends[0]}` : `between ${listOf(ends)}`;
  if (leads.length === 2)
    return `${where}: ${leaderOf(pairing, first)} leads short of that, by ${sizeOf(first)}, and ${leaderOf(pairing, last)} beyond, by ${sizeOf(last)}`;
  const best = [first.sign, -first.sign].map((side) => leadClause(answer, pairing, bestLead(leads, side)));
  return `${leads.length === 3 ? "twice" : `${leads.length - 1} times`} ${where}: ${best.join(", and ")}`;
}
