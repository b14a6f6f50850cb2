// The answer in a sentence or two.
import { type Pairing, pairingsOf } from "../analysis/compare.js";
import { signOf } from "../analysis/intervals.js";
import { type Answer, type CaseResult, distinct, groupBy } from "../analysis/results.js";
import { goalsOf, situationName } from "./side-by-side.js";
import { longLength, percent, rounded } from "./words.js";

const MOST_VERDICTS = 3;

/** Each ruleset against the first, or, if there is only one, how it goes under that. */
export function verdictsOf(answer: Answer, cases: readonly CaseResult[]): string[] {
  const { ruleset, swims } = cases[0]!;
  const others = groupBy(pairingsOf(cases, ruleset), (pairing) => pairing.ruleset);
  if (others.length > 0) return others.slice(0, MOST_VERDICTS).map((pairings) => verdict(answer, pairings));

  const span = (figure: (one: CaseResult) => number, write: (value: number) => string): string =>
    distinct([Math.min, Math.max].map((end) => write(end(...cases.map(figure))))).join(" to ");
  const goals = goalsOf(answer);
  const survival =
    goals.length > 0 &&
    span(
      ({ outcomes }) => outcomes.at(-1)!.survival,
      (share) => percent(share, swims),
    );
  const range = span(
    (one) => one.range.p50,
    (yards) => longLength(yards, answer.units),
  );
  return [
    `Under ${ruleset}, ${survival ? `${survival} survive ${goals.at(-1)}, and ` : ""}the median swimmer gets ${range}.`,
  ];
}

/** Sums up one ruleset against the base, over all the swimmers and sweep cells. */
export function verdict(answer: Answer, pairings: readonly Pairing[]): string {
  const { ruleset, base } = pairings[0]!;
  const gaps = pairings
    .flatMap((pairing) => pairing.differences.map((gap, goal) => ({ pairing, goal, ...gap })))
    .filter((gap) => signOf(gap) !== 0);
  const byRange = pairings.map((one) => Math.sign(one.other.range.p50 - one.base.range.p50)).filter(Boolean);
  const signs = distinct(
    gaps.length > 0 ? gaps.map(signOf) : goalsOf(answer).length > 0 && answer.swims !== null ? [] : byRange,
  );
  const alike = answer.swims === null ? "gives the same survival as" : "cannot be told apart in this sample from";
  const stands =
    signs.length > 1
      ? "is in places deadlier, and in places kinder, than"
      : signs[0]
        ? `is ${signs[0] < 0 ? "deadlier" : "kinder"} than`
        : alike;
  const moves = pairings.some((one) => one.base.range.p50 > 0 || one.other.range.p50 > 0);
  const opening = `${ruleset} ${stands} ${base.ruleset}${moves ? `: ${rangeClause(answer, pairings)}` : ""}.`;

  const widest = gaps.reduce(
    (most, gap) => (Math.abs(gap.difference) > Math.abs(most!.difference) ? gap : most),
    gaps[0],
  );
  if (!widest) return opening;
  const { pairing, goal } = widest;
  const [theirs, ours] = [pairing.base, pairing.other].map(({ outcomes, swims }) =>
    percent(outcomes[goal]!.survival, swims),
  );
  const where = `${answer.distances.length > 0 ? ` at ${answer.distances[goal]}` : ""}${pairings.length > 1 ? ` for ${situationName(pairing)}` : ""}`;
  return `${opening} Survival ${gaps.length > 1 ? "differs most" : "differs"}${where}: ${ours} survive, against ${theirs}.`;
}

function rangeClause({ units }: Answer, pairings: readonly Pairing[]): string {
  if (pairings.every(({ base, other }) => base.range.p50 === other.range.p50))
    return "the median swimmer gets just as far";
  const ratios = pairings
    .map(({ base, other }) => other.range.p50 / base.range.p50)
    .filter((ratio) => ratio > 0 && Number.isFinite(ratio));
  // Told from the side that goes further, since "188 times" reads better than "1/188".
  const further = Math.max(...ratios) <= 1 ? "base" : "other";
  const times = ratios.map((ratio) => (further === "base" ? 1 / ratio : ratio));
  const span = distinct([Math.min(...times), Math.max(...times)].map(rounded)).join(" to ");

  const { base, other } = pairings[0]!;
  if (pairings.length === 1) {
    const gap = ratios.length > 0 ? `, a factor of ${span}` : "";
    return `the median swimmer gets ${longLength(other.range.p50, units)} against ${longLength(base.range.p50, units)}${gap}`;
  }
  if (ratios.length === 0) return "under one of them the median swimmer gets nowhere";
  return `the median swimmer gets ${span} times as far under ${pairings[0]![further].ruleset}`;
}
