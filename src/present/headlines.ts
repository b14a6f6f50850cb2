// What a scenario asks, by the way it is set up, and the answer under each ruleset.
import { valuesOf } from "../results/across.js";
import { type Contest, type Entrant, furthestPlans, safestPlans } from "../results/best-plans.js";
import { type Deadline, deadlinesOf, SAFE_SHARE, secondsIn, type Wait } from "../results/deadlines.js";
import { isWhole } from "../results/figures.js";
import { goalsOf } from "../results/goals.js";
import { largest } from "../results/leads.js";
import type { PartyRow } from "../results/party.js";
import { type Answer, type CaseSurvival, describeCell, distinct, groupBy } from "../results/results.js";
import { RESCUE_KEY } from "../scenario/keys.js";
import { listOf } from "../values/names.js";
import { plural, withCommas } from "../values/write.js";
import { length, percent } from "./words.js";

export interface Headline {
  readonly question: string;
  /** One for each ruleset. */
  readonly answers: readonly string[];
}

type Run = Answer & { readonly cases: readonly CaseSurvival[]; readonly party?: readonly PartyRow[] };
type Place = { readonly swimmer?: string; readonly sweep: PartyRow["sweep"]; readonly goal?: number };

const MOST_NAMED = 6;
const MOST_LETTERS = 90;
const MOST_LISTED = 3;

export const headlinesOf = (run: Run): Headline[] =>
  [partyHeadline(run), rescueHeadline(run), planHeadline(run)].filter(({ answers }) => answers.length > 0);

const underEach = <Row extends { ruleset: string }>(rows: readonly Row[], say: (own: Row[]) => string): string[] =>
  groupBy(rows, ({ ruleset }) => ruleset).map((own) => `Under ${own[0]!.ruleset}, ${say(own)}.`);

/** Names some of the places by what tells them from the rest, or counts them if that would run long. */
function namer(run: Run, all: readonly Place[]): (some: Place | Place[]) => string {
  const goals = goalsOf(run);
  const partsOf = ({ swimmer, sweep, goal }: Place) => [swimmer, ...describeCell(sweep), goals[goal ?? -1]];
  const differ = (read: (one: Place) => unknown): boolean => all.some((one) => read(one) !== read(all[0]!));
  const varies = [
    differ(({ swimmer }) => swimmer),
    ...Object.keys(all[0]!.sweep).map((key) => differ(({ sweep }) => sweep[key])),
    differ(({ goal }) => goals[goal ?? -1]),
  ];
  const isOnly = (part: number): boolean => varies.every((does, index) => does === (index === part));
  const [by, noun] = isOnly(0)
    ? ["for", "swimmer"]
    : isOnly(varies.length - 1)
      ? ["at", "distance"]
      : ["in", "case"];
  return (asked) => {
    const some = [asked].flat();
    if (all.length === 1) return "";
    if (some.length === all.length)
      return ` ${by} ${all.length === 2 ? "both" : `all ${withCommas(all.length)}`} ${noun}s`;
    const names = some.slice(0, MOST_NAMED + 1).map((one) => partsOf(one).filter((_, index) => varies[index]));
    const whole = names.map(([first, ...rest]) => (rest.length > 0 ? `${first} (${rest.join(", ")})` : first!));
    // A key's name is said once, where its values come first.
    const key = Object.keys(all[0]!.sweep)[varies.indexOf(true) - 1];
    const list = listOf(whole.map((name, index) => (key && index > 0 ? name.slice(key.length + 1) : name)));
    return some.length === 1 || (some.length <= MOST_NAMED && list.length <= MOST_LETTERS)
      ? ` ${varies[0] ? "for" : "at"} ${list}`
      : ` ${by} ${withCommas(some.length)} of the ${plural(all.length, noun)}`;
  };
}

function partyHeadline(run: Run): Headline {
  const goals = goalsOf(run);
  const together = goals.length > 0 && distinct(run.cases.map(({ swimmer }) => swimmer)).length > 1;
  const rows = (together ? (run.party ?? []) : []).map(({ ruleset, sweep, allSurvive, noneSurvive }, index) => ({
    ruleset,
    sweep,
    allSurvive,
    noneSurvive,
    goal: index % goals.length,
  }));
  const chance = (share: number): string =>
    `${run.swims !== null && (share <= 0 || share >= 1) ? "about " : ""}${percent(share)}`;
  const answers = underEach(rows, (own) => {
    const where = namer(run, own);
    const told = (row: (typeof own)[number]): string => chance(row.allSurvive) + where(row);
    const sorted = own.toSorted((a, b) => a.allSurvive - b.allSurvive);
    const [least, most] = [sorted[0]!, sorted.at(-1)!];
    const opening = "the chance that all survive";
    if (own.length === 1) return `${opening} is ${told(least)}${losses(run, least, chance)}`;
    if (chance(least.allSurvive) === chance(most.allSurvive))
      return `${opening} is ${chance(least.allSurvive)}${where(own)}`;
    return own.length <= MOST_LISTED
      ? `${opening} is ${listOf(own.map(told))}`
      : `${opening} runs from ${told(least)} to ${told(most)}`;
  });
  return { question: `Does the whole party survive${goals.length === 1 ? ` ${goals[0]}` : ""}?`, answers };
}

function losses(
  { cases }: Run,
  row: Pick<PartyRow, "ruleset" | "allSurvive" | "noneSurvive">,
  chance: (share: number) => string,
): string {
  if (row.allSurvive >= 1) return "";
  const members = cases.filter(({ ruleset }) => ruleset === row.ruleset);
  const survival = ({ outcomes }: CaseSurvival): string => chance(outcomes[0]!.survival);
  const worst = survival(largest(members, ({ outcomes }) => 1 - outcomes[0]!.survival));
  const weakest = members.filter((one) => survival(one) === worst).map(({ swimmer }) => swimmer);
  const danger =
    weakest.length < members.length ? `. Least likely to survive: ${listOf(weakest)}, at ${worst}` : "";
  return `, and that none do, ${chance(row.noneSurvive)}${danger}`;
}

function rescueHeadline(run: Run): Headline {
  const deadlines = deadlinesOf(run.cases);
  const never = ({ label }: Wait): boolean => secondsIn(label) === Number.POSITIVE_INFINITY;
  const told = ({ safe, late }: Deadline, figure: (wait: Wait) => string): string => {
    if (!safe) return `even ${late!.label} is too late${figure(late!)}`;
    if (!late) return (never(safe) ? "no rescue is needed" : `even ${safe.label} is soon enough`) + figure(safe);
    const worse = never(late) ? "going without is not safe" : `${late.label} is too late`;
    return `${safe.label} is soon enough${figure(safe)} but ${worse}${figure(late)}`;
  };
  const answers = underEach(deadlines, (own) => {
    const where = namer(run, own);
    const seconds = ([first]: Deadline[]): number => (first!.safe ? secondsIn(first!.safe.label)! : -1);
    const figure = ({ survival, swims }: Wait): string =>
      own.length === 1 ? ` (${percent(survival, swims)} survive)` : "";
    return groupBy(own, ({ safe }) => safe?.label)
      .sort((a, b) => seconds(a) - seconds(b))
      .map((alike) => told(alike[0]!, figure) + where(alike))
      .join("; ");
  });
  const shore = run.distances.length > 1 ? " with the shore at its furthest" : "";
  const random = valuesOf(run.cases, RESCUE_KEY).filter((label) => secondsIn(label) === undefined);
  const aside = random.length > 0 ? ` (Of the fixed waits, so not ${listOf(random, "or")}.)` : "";
  return {
    question: `How soon must rescue come, for ${percent(SAFE_SHARE, null, 0)} to survive${shore}?${aside}`,
    answers,
  };
}

function planHeadline(run: Run): Headline {
  const goals = goalsOf(run);
  const surviving = goals.length > 0;
  const contests = surviving ? safestPlans(run.cases) : furthestPlans(run.cases.filter(isWhole));
  const level = run.swims === null ? "the plan makes no difference" : "the plans are too close to tell";
  const plansOf = ({ best }: Contest): string[] => best.map(({ plan }) => plan);
  const figure = ({ score, swims }: Entrant): string =>
    surviving ? percent(score, swims) : length(score, run.units);
  const ends = ({ best, worse }: Contest): [Entrant, Entrant] => [
    largest(best, ({ score }) => score),
    worse.reduce((least, one) => (one.score < least.score ? one : least)),
  ];
  const answers = underEach(contests, (own) => {
    const where = namer(run, own);
    const decided = own.filter(({ worse }) => worse.length > 0);
    if (decided.length === 0) return level;

    const winners = groupBy(decided, plansOf).sort((a, b) => b.length - a.length);
    const wins = winners.slice(0, MOST_LISTED).map((alike) => {
      const { best, worse } = alike[0]!;
      const rank = best.length > 1 ? "tie for best" : worse.length > 1 ? "is best" : "is better";
      return `${listOf(plansOf(alike[0]!))} ${rank}${where(alike)}`;
    });
    if (winners.length > MOST_LISTED) wins.push(`other plans lead${where(winners.slice(MOST_LISTED).flat())}`);
    const elsewhere = decided.length < own.length ? `; elsewhere ${level}` : "";

    const widest = largest(decided, (one) => ends(one)[0].score - ends(one)[1].score);
    const [top, bottom] = ends(widest);
    const gap =
      figure(top) === figure(bottom)
        ? `${top.plan} leads ${bottom.plan} by a hair`
        : `${figure(top)}${surviving ? " survive" : ""} with ${top.plan}, against ${figure(bottom)} with ${bottom.plan}`;
    return decided.length === 1
      ? `${wins[0]} (${gap})${elsewhere}`
      : `${wins.join("; ")}${elsewhere}. The gap is widest${where(widest)}: ${gap}`;
  });
  const safest = `Which plan is safest${goals.length === 1 ? `, to survive ${goals[0]}` : ""}?`;
  return { question: surviving ? safest : "Which plan has the longest median range?", answers };
}
