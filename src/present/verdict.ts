// The answer in a few sentences.

import type { Results } from "../results/curves.js";
import { goalsOf } from "../results/goals.js";
import { signOf } from "../results/intervals.js";
import { bestLead, largest, type Stance, stanceOf } from "../results/leads.js";
import { type Pairing, pairingsOf } from "../results/pairings.js";
import { type Answer, type CaseName, type CaseResult, distinct, groupBy } from "../results/results.js";
import { listOf } from "../values/names.js";
import { plural, withCommas } from "../values/write.js";
import { crossingClause, leadClause } from "./leads.js";
import { situationName } from "./side-by-side.js";
import { capitalised, longLength, percent, rounded } from "./words.js";

type Pairings = readonly Pairing[];

const MOST_NAMED = 3;
const STANDS: Record<Stance, string> = {
  deadlier: "is deadlier than",
  kinder: "is kinder than",
  mixed: "is in places deadlier, and in places kinder, than",
  alike: "gives much the same survival as",
};

/** Each ruleset against the first, or, if there is only one, how it goes under that. The run must have curves. */
export function verdictsOf(answer: Answer, cases: Results["cases"]): string[] {
  const { ruleset, swims } = cases[0]!;
  const others = groupBy(pairingsOf(cases, ruleset), (pairing) => pairing.ruleset);
  if (others.length > 0) return others.map((pairings) => verdict(answer, pairings));

  const goal = goalsOf(answer).at(-1);
  const survival = span(
    cases.map(({ outcomes }) => outcomes.at(-1)!.survival),
    (share) => percent(share, swims),
  );
  const range = span(cases.map(medianOf), (yards) => longLength(yards, answer.units));
  const survive = goal ? `${survival} survive ${goal}, and ` : "";
  return [`Under ${ruleset}, ${survive}the median swimmer gets ${range}.${worstOff(cases)}`];
}

function worstOff(cases: readonly CaseResult[]): string {
  const survivalOf = ({ outcomes, swims }: CaseResult): string => percent(outcomes.at(-1)!.survival, swims);
  const lowest = survivalOf(largest(cases, ({ outcomes }) => 1 - outcomes.at(-1)!.survival));
  const worst = cases.filter((one) => survivalOf(one) === lowest);
  return worst.length < cases.length ? ` Survival is lowest for ${named(worst)}.` : "";
}

/** Sums up one ruleset against the base, over all the swimmers and sweep cells. */
export function verdict(answer: Answer, pairings: Pairings): string {
  const { ruleset, base } = pairings[0]!;
  const stance = stanceOf(pairings.flatMap(({ leads }) => leads));
  const stands =
    stance === "alike" && answer.swims !== null ? "cannot be told apart in this sample from" : STANDS[stance];
  const differing = pairings.filter(({ leads }) => leads.length > 0);
  const oneSided = stance === "deadlier" || stance === "kinder";
  const opening = `${ruleset} ${stands} ${base.ruleset}${oneSided ? inCases(differing, pairings) : ""}`;

  const [range, ...more] = rangeSentences(answer, pairings);
  // The median is given as the reason only where it points the same way.
  const against = pairings.some((one) => medianSign(one) === (stance === "kinder" ? -1 : 1));
  const agrees = oneSided && !against && pairings.some(medianSign);
  const unexplained = oneSided && !pairings.some(({ differences }) => differences.some(signOf));
  const sentences = agrees
    ? [`${opening}: ${range}`]
    : [
        unexplained ? `${opening}: ${widestLead(answer, differing, pairings)}` : opening,
        ...(stance === "mixed" ? mixedSentences(answer, pairings) : []),
        range && capitalised(oneSided && against ? `even so, ${range}` : range),
      ];
  return [...sentences, ...more.map(capitalised), ...survivalSentences(answer, pairings)]
    .flatMap((sentence) => (sentence ? [`${sentence}.`] : []))
    .join(" ");
}

const span = (values: readonly number[], write: (value: number) => string): string =>
  distinct([Math.min(...values), Math.max(...values)].map(write)).join(" to ");

const inCases = (some: Pairings, all: Pairings): string =>
  some.length < all.length ? ` in ${withCommas(some.length)} of the ${plural(all.length, "case")}` : "";

const forWhom = (one: Pairing, all: Pairings): string => (all.length > 1 ? ` for ${situationName(one)}` : "");

function named(cases: readonly CaseName[]): string {
  const fit = cases.length <= MOST_NAMED && Object.keys(cases[0]!.sweep).length === 0;
  const rest = cases.length > 1 ? [`(and ${plural(cases.length - 1, "more case")})`] : [];
  return fit ? listOf(cases.map(situationName)) : [situationName(cases[0]!), ...rest].join(" ");
}

/** Who gains, who loses, and where the curves cross. */
function mixedSentences(answer: Answer, pairings: Pairings): string[] {
  const having = (stance: Stance): Pairings => pairings.filter(({ leads }) => stanceOf(leads) === stance);
  const sides = (["kinder", "deadlier"] as const).flatMap((stance) =>
    having(stance).length > 0 ? [`It is ${stance} for ${named(having(stance))}`] : [],
  );
  const crossed = having("mixed");
  if (crossed.length === 0) return sides;
  const plainest = largest(crossed, ({ leads }) =>
    Math.min(...[-1, 1].map((sign) => Math.abs(bestLead(leads, sign).widest.gap))),
  );
  const others = crossed.filter((one) => one !== plainest);
  return [
    ...sides,
    `The survival curves${forWhom(plainest, pairings)} cross ${crossingClause(answer, plainest)}`,
    others.length > 0 ? `They also cross for ${named(others)}` : "",
  ];
}

function widestLead(answer: Answer, some: Pairings, all: Pairings): string {
  const one = largest(some, ({ leads }) => leads[0]!.widest.gap);
  return `${leadClause(answer, one, one.leads[0]!)}${forWhom(one, all)}`;
}

/** The widest gap each way, at the scenario's own distances. */
function survivalSentences(answer: Answer, pairings: Pairings): string[] {
  const goals = goalsOf(answer).map((goal) => (answer.distances.length > 0 ? `at ${goal}` : goal));
  const gaps = pairings.flatMap((pairing) =>
    pairing.differences.flatMap((gap, goal) => (signOf(gap) === 0 ? [] : { pairing, goal, gap })),
  );
  if (goals.length > 0 && gaps.length === 0) {
    const where = goals.length > 1 ? "at each of the scenario's distances" : goals[0];
    return [`Survival ${where} is ${answer.swims === null ? "the same" : "too close to tell"}`];
  }
  const sides = groupBy(gaps, ({ gap }) => signOf(gap));
  return sides.map((side) => {
    const { pairing, goal, gap } = largest(side, (one) => one.gap.difference);
    const [ours, theirs] = [pairing.other, pairing.base].map(({ outcomes, swims }) =>
      percent(outcomes[goal]!.survival, swims),
    );
    const verb = sides.length === 1 ? "differs" : gap.difference > 0 ? "rises" : "falls";
    const moves = side.length > 1 ? `${verb} most` : verb;
    const words = answer.distances.length > 0 ? [moves, goals[goal]] : [goals[goal], moves];
    const by = ours === theirs ? ", by under 0.1 points" : `: ${ours} survive, against ${theirs}`;
    return `Survival ${words.join(" ")}${forWhom(pairing, pairings)}${by}`;
  });
}

const medianOf = ({ range }: CaseResult): number => range.p50;

/** How many times the longer median holds the shorter. */
function factorOf({ base, other }: Pairing): number {
  const medians = [base, other].map(medianOf);
  return medians[0] === medians[1] ? 1 : Math.max(...medians) / Math.min(...medians);
}

/** 0 where the factor would be written as 1. */
const medianSign = (one: Pairing): number =>
  factorOf(one) < 1.005 ? 0 : Math.sign(medianOf(one.other) - medianOf(one.base));

function rangeSentences({ units }: Answer, pairings: Pairings): string[] {
  const apart = pairings.filter(medianSign);
  if (pairings.every(({ base, other }) => medianOf(base) + medianOf(other) === 0)) return [];
  if (apart.length === 0)
    return [`the median swimmer gets ${pairings.every((one) => factorOf(one) === 1) ? "just" : "about"} as far`];

  const far = (one: CaseResult): string => longLength(medianOf(one), units);
  const finite = (one: Pairing): boolean => Number.isFinite(factorOf(one));
  if (pairings.length === 1) {
    const one = pairings[0]!;
    const factor = finite(one) ? `, a factor of ${rounded(factorOf(one))}` : "";
    return [`the median swimmer gets ${far(one.other)} against ${far(one.base)}${factor}`];
  }

  // Told from the side that goes further, since "188 times" reads better than "1/188".
  const ahead = (one: Pairing): CaseResult => (medianSign(one) > 0 ? one.other : one.base);
  const factors = groupBy(apart.filter(finite), medianSign).map(
    (side) =>
      `${span(side.map(factorOf), rounded)} times as far under ${ahead(side[0]!).ruleset}${inCases(side, pairings)}`,
  );
  const stuck = apart.filter((one) => !finite(one));
  const nowhere = groupBy(stuck, medianSign).map((side) => {
    const widest = largest(side, (one) => medianOf(ahead(one)));
    const behind = ahead(widest) === widest.base ? widest.other : widest.base;
    const more = side.length > 1 ? `, and 0 ${units} in ${plural(side.length - 1, "more case")}` : "";
    return `for ${situationName(widest)}, the median is 0 ${units} under ${behind.ruleset} against ${far(ahead(widest))}${more}`;
  });
  return [...(factors.length > 0 ? [`the median swimmer gets ${factors.join(", and ")}`] : []), ...nowhere];
}
