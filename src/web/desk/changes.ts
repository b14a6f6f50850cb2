// What a change has done, in figures: before, now, and the difference.
import { note, tableOf } from "../../present/charts/layout.js";
import { length, percent, points } from "../../present/words.js";
import { caseKey, placeKey } from "../../questions/check/baseline.js";
import type { ShoreResult } from "../../questions/run/answer.js";
import { isWhole } from "../../results/figures.js";
import { goalsOf } from "../../results/goals.js";
import { differenceOf, EXACT_PRECISION, signOf } from "../../results/intervals.js";
import type { PartyRow } from "../../results/party.js";
import { type CaseName, type CaseResult, type CaseSurvival, describeCase } from "../../results/results.js";
import { plural } from "../../values/write.js";

const MOST_ROWS = 5;

interface Move {
  /** Survival comes first, largest first, and then range. */
  readonly rank: number;
  readonly cells: readonly [what: string, figure: string, before: string, now: string, difference: string];
}

function survivalMoves(old: CaseSurvival, now: CaseSurvival, goals: readonly string[]): Move[] {
  return goals.flatMap((goal, index) => {
    const to = now.outcomes[index]!;
    const from = old.outcomes.find(({ distance }) => distance === to.distance);
    const gap = from && differenceOf(to, from);
    if (!gap || signOf(gap) === 0) return [];
    const [before, after] = [percent(from.survival, old.swims), percent(to.survival, now.swims)];
    const cells = [
      describeCase(now),
      `Survive ${goal}`,
      before,
      after,
      `${points(gap.difference)} points`,
    ] as const;
    return [{ rank: 1 + Math.abs(gap.difference), cells }];
  });
}

/** The mean, since a percentile may stand still while much moves, and its noise is not known. */
function rangeMoves(old: CaseResult, now: CaseResult, { units }: ShoreResult): Move[] {
  const [from, to] = [old.range.mean, now.range.mean];
  const [gap, larger] = [Math.abs(to - from), Math.max(from, to)];
  const noise = 2 * Math.hypot(...[old, now].map(({ range, swims }) => (swims ? range.sd / Math.sqrt(swims) : 0)));
  if (gap <= noise + EXACT_PRECISION * larger) return [];
  const difference = `${to < from ? "-" : "+"}${length(gap, units)}`;
  const cells = [describeCase(now), "Mean range", length(from, units), length(to, units), difference] as const;
  return [{ rank: gap / larger, cells }];
}

function partyMoves(old: ShoreResult, run: ShoreResult): Move[] {
  const named = (row: PartyRow): CaseName => ({ ...row, swimmer: "the whole party" });
  const keyOf = (row: PartyRow): string => placeKey({ ...row, ...named(row) });
  const earlier = new Map(old.party?.map((row) => [keyOf(row), row]));
  const goals = goalsOf(run);
  // The noise in a party's sampled chance is not known, so there only its swimmers' moves are told.
  return (old.swims !== null || run.swims !== null ? [] : (run.party ?? [])).flatMap((row, index) => {
    const [from, to] = [earlier.get(keyOf(row))?.allSurvive ?? row.allSurvive, row.allSurvive];
    if (Math.abs(to - from) <= EXACT_PRECISION) return [];
    const figure = `Survive ${goals[index % goals.length]}`;
    const cells = [
      describeCase(named(row)),
      figure,
      percent(from),
      percent(to),
      `${points(to - from)} points`,
    ] as const;
    return [{ rank: 1 + Math.abs(to - from), cells }];
  });
}

export function changesOf(old: ShoreResult, run: ShoreResult, isRough: boolean): { html: string; glance: string } {
  const earlier = new Map(old.cases.map((one) => [caseKey(one), one]));
  const pairs = run.cases.flatMap((now) => {
    const before = earlier.get(caseKey(now));
    return before ? [[before, now] as const] : [];
  });
  const moves = pairs.flatMap(([before, now]) => [
    ...survivalMoves(before, now, goalsOf(run)),
    ...(isWhole(before) && isWhole(now) ? rangeMoves(before, now, run) : []),
  ]);
  const ranked = [...moves, ...partyMoves(old, run)].sort((a, b) => b.rank - a.rank);
  const inSight = Math.min(MOST_ROWS, ranked.filter(({ rank }) => rank > 1).length || MOST_ROWS);
  const grid = (some: readonly Move[]): string =>
    tableOf({
      header: ["case", "figure", "before", "now", "difference"],
      rows: some.map(({ cells }) => cells),
      labels: 2,
    });

  const isSampled = old.swims !== null || run.swims !== null;
  const unmatched = run.cases.length - pairs.length;
  const still = `No survival or mean range has moved${isSampled ? " by more than the sample's noise" : ""}${isRough ? ", so far" : ""}.`;
  const notes = [
    ...(ranked.length === 0 && pairs.length > 0 ? [still] : []),
    ...(unmatched > 0
      ? [`There are no earlier figures for ${plural(unmatched, "new case")}; press "Measure from here" to start.`]
      : []),
  ];
  const rest = ranked.slice(inSight);
  const html = [
    ranked.length > 0 ? grid(ranked.slice(0, inSight)) : "",
    rest.length > 0
      ? `<details><summary>${plural(rest.length, "more figure")} moved</summary>${grid(rest)}</details>`
      : "",
    ...notes.map(note),
  ].join("");
  const [what, figure, before, now, difference] = ranked[0]?.cells ?? [];
  return { html, glance: what ? `${before} → ${now} (${difference}). ${figure}: ${what}` : notes[0]! };
}
