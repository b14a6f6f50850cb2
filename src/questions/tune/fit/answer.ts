// Fitting to goals: one value for each key, such that all of the scenario's expectations hold.
import { sum } from "simple-statistics";
import type { Lab } from "../../../results/lab.js";
import type { Answer } from "../../../results/results.js";
import { keysOf } from "../../../scenario/keys.js";
import type { Scenario } from "../../../scenario/scenario.js";
import type { Written } from "../../../scenario/syntax/entry.js";
import { changeFrom } from "../change.js";
import { cellOf, combinationsOf, isVaried, labelsOf, type Picks, settled } from "../dials.js";
import { entryFor, sectionsOf } from "../paste.js";
import { byMeasures } from "../ranking.js";
import { conflictsIn } from "./conflicts.js";
import { type Goal, goalsOf, type Standing } from "./goals.js";
import { membersOf, type Search } from "./search.js";
import { judgeAll } from "./standings.js";

export interface Candidate {
  /** One for each key. */
  readonly values: readonly string[];
  /** One for each goal. */
  readonly standings: readonly Standing[];
  readonly meetsAll: boolean;
  /** The sizes of its misses, added up. */
  readonly miss: number;
  readonly change: number;
}

export interface Fit extends Answer {
  readonly keys: readonly string[];
  /** The rulesets whose settings are varied. */
  readonly rulesets: readonly string[];
  readonly goals: readonly Goal[];
  /** How each goal fares before any change. Null where a varied key has no one value, being swept or the distance. */
  readonly now: readonly Standing[] | null;
  /** Every combination, best first. */
  readonly candidates: readonly Candidate[];
  /** How many of the first are equally good. */
  readonly tied: number;
  /** Whether the best meets every goal. */
  readonly met: boolean;
  /** Whether the scenario does so with no change at all, not even a flag's. */
  readonly metAlready: boolean;
  /** Sets of goals, by index, that can each be met but not together. */
  readonly conflicts: readonly (readonly number[])[];
  /** Whole sections of the scenario, with the best combination in them. */
  readonly toPaste: Readonly<Record<string, Written>>;
}

export async function fitOf(search: Search, lab: Lab): Promise<Fit> {
  const { whole, played, dials, trials, tuned } = search;
  const { answer, inEachCell, asItStands } = await judgeAll(search, lab);
  const goals = goalsOf(search);
  const changeOf = changeFrom(
    {
      ...played,
      sweep: whole.sweep,
      distances: whole.distances,
      rulesets: played.rulesets.filter(({ name }) => tuned.length === 0 || tuned.includes(name)),
      swimmers: played.swimmers.filter(({ name }) => isRead(name, search)),
    },
    dials,
  );
  const ranked = combinationsOf(dials)
    .map((picks) => {
      const found = trials.map((trial, index) => inEachCell[index]![cellOf(picks, dials, trial.dials)]!);
      const standings = goals.map(({ read }) => read(found));
      const miss = sum(standings.map(({ ruling, size }) => (ruling === "broken" ? size : 0)));
      const unmet = standings.filter(({ ruling }) => ruling !== "holds").length;
      const change = changeOf(picks);
      const candidate = { values: labelsOf(picks, dials), standings, meetsAll: unmet === 0, miss, change };
      return { picks, candidate, measures: [Number(unmet > 0), miss, unmet, change] };
    })
    .sort((a, b) => byMeasures(a.measures, b.measures));
  const best = ranked[0]!;
  const candidates = ranked.map(({ candidate }) => candidate);
  const hasNoOneValue = dials.some(
    ({ key, distances }) => distances || whole.sweep.some((axis) => axis.key === key),
  );
  const now = hasNoOneValue ? null : goals.map(({ read }) => read(asItStands));
  return {
    ...answer,
    notices: [...(search.narrowed ? [NARROWED] : []), ...answer.notices],
    keys: dials.map(({ key }) => key),
    rulesets: tuned,
    goals: goals.map(({ goal }) => goal),
    now,
    candidates,
    tied: ranked.filter(({ measures }) => byMeasures(measures, best.measures) === 0).length,
    met: best.candidate.meetsAll,
    metAlready: !played.pinned && !search.addsRuleset && !!now?.every(({ ruling }) => ruling === "holds"),
    conflicts: conflictsIn(
      goals.map((_, goal) => candidates.map(({ standings }) => standings[goal]!.ruling !== "broken")),
    ),
    toPaste: toPaste(search, best.picks),
  };
}

const NARROWED =
  "The flags leave out some rows that the goals read. They are not fitted, and `check` still tests them.";

const isRead = (swimmer: string, { trials }: Search): boolean =>
  trials.flatMap(membersOf).some(({ named }) => named.swimmer === swimmer);

/** Goals name rulesets and swimmers, so every name stays. Those that no goal reads are left as they are. */
function toPaste(search: Search, picks: Picks): Record<string, Written> {
  const { whole, played, dials, tuned } = search;
  const isSwept = (key: string): boolean => whole.sweep.some((axis) => axis.key === key);
  const pinned = [...(played.pinned ?? [])].filter(([key]) => !isSwept(key));
  const before = pinned.reduce<Scenario>((scenario, [, { apply }]) => apply(scenario), whole);
  const after = settled(before, picks, dials);
  const fitted = {
    ...after,
    rulesets: before.rulesets.map((rule, index) => (tuned.includes(rule.name) ? after.rulesets[index]! : rule)),
    swimmers: before.swimmers.map((one, index) => (isRead(one.name, search) ? after.swimmers[index]! : one)),
    sweep: whole.sweep.filter(({ key }) => !isVaried(key, dials)),
  };
  const sections = [
    ...(search.addsRuleset ? ["rulesets"] : []),
    ...dials.map(({ section }) => section),
    ...pinned.map(([key]) => keysOf(whole).get(key)!.path("")[0]!),
    ...(dials.some(({ key }) => isSwept(key)) ? ["sweep"] : []),
  ];
  return sectionsOf(fitted, sections, () =>
    fitted.rulesets.map((rule, index, all) => entryFor(rule, whole, [all.slice(0, index)])),
  );
}
