import type { Charted } from "../../results/curves.js";
import { differenceOf, EXACT_PRECISION, signOf } from "../../results/intervals.js";
import type { Lab } from "../../results/lab.js";
import { largest, leadsOf, type Stance, stanceOf } from "../../results/leads.js";
import { type Answer, answerOf, type CaseName, jobsOf, situationsOf } from "../../results/results.js";
import { type Scenario, STATISTICS, type Statistic } from "../../scenario/scenario.js";
import { trialsOf } from "./trials.js";
import type { Variation } from "./variation.js";
import { variationsOf } from "./variations.js";

/** A figure that a change moves, in yards or minutes. */
export interface Move {
  readonly of: "range" | "time";
  readonly name: Statistic;
  readonly before: number;
  readonly after: number;
}

/** A change in what `compare` says of this ruleset against a rival. */
export interface Turn {
  readonly rival: string;
  readonly before: Stance;
  readonly after: Stance;
}

/** What one change does to one case, at one distance. */
export interface Effect extends CaseName, Omit<Variation, "id" | "swimCase"> {
  /** An index into the answer's distances. */
  readonly goal: number;
  /** In yards; null without distances. */
  readonly distance: number | null;
  readonly baseSurvival: number;
  readonly survival: number;
  /** False where a sample cannot tell the change in survival from none. */
  readonly clear: boolean;
  /** In yards. */
  readonly baseMedian: number;
  readonly median: number;
  /** The median range if that moves; else whichever figure of the range moves most, or failing that of the time. */
  readonly moved: Move | null;
  /** The rulesets with which this one swaps places as the deadlier, at this distance. */
  readonly reverses: readonly string[];
  readonly turns: readonly Turn[];
}

export interface Sensitivity extends Answer {
  /** Largest first: by the effect on survival, then on the median range, then on any other figure. */
  readonly effects: readonly Effect[];
}

export async function sensitivityOf(scenario: Scenario, lab: Lab): Promise<Sensitivity> {
  const jobs = jobsOf(scenario).map((job) => ({ ...job, variations: variationsOf(job, scenario.surroundings) }));
  const { resultFor, refused } = await trialsOf(jobs, lab, scenario.at);

  const cases = jobs.map(({ named, swimCase, variations }) => {
    const base = resultFor.get(swimCase)!;
    const played = variations.filter((one) => resultFor.has(one.swimCase ?? swimCase));
    const after = (id: string): Charted =>
      resultFor.get(played.find((one) => one.id === id)?.swimCase ?? swimCase)!;
    return { ...named, base, variations: played, after };
  });

  const effects = situationsOf(cases).flatMap((rivals) =>
    rivals.flatMap(({ base, variations, after, ...named }) => {
      const others = rivals
        .filter((rival) => rival.base !== base)
        .map((rival) => ({ rival, was: contestOf(base, rival.base) }));
      return variations.flatMap(({ id, swimCase: _, ...change }) => {
        const changed = after(id);
        const contests =
          changed === base
            ? []
            : others.map(({ rival, was }) => [was, contestOf(changed, rival.after(id))] as const);
        const turns = contests
          .map(([was, now]) => ({ rival: was.rival, before: was.stance, after: now.stance }))
          .filter((turn) => turn.before !== turn.after);
        const moved = moveOf(base, changed);
        return changed.outcomes.map((outcome, goal) => ({
          ...named,
          ...change,
          goal,
          distance: outcome.distance,
          baseSurvival: base.outcomes[goal]!.survival,
          survival: outcome.survival,
          clear: signOf(differenceOf(outcome, base.outcomes[goal]!)) !== 0,
          baseMedian: base.range.p50,
          median: changed.range.p50,
          moved,
          reverses: contests
            .filter(([was, now]) => was.order[goal]! * now.order[goal]! < 0)
            .map(([was]) => was.rival),
          turns,
        }));
      });
    }),
  );
  const played = jobs.flatMap((job) =>
    [job, ...job.variations].flatMap(({ swimCase }) =>
      swimCase && resultFor.has(swimCase) ? { ...job, swimCase } : [],
    ),
  );
  const answer = answerOf(
    scenario,
    lab,
    played,
    played.map(({ swimCase }) => resultFor.get(swimCase)!),
  );
  return { ...answer, notices: [...answer.notices, ...refused], effects: effects.sort(largestFirst) };
}

/** At each distance, survival decides which is deadlier. Where it is level, the verdict over all distances does. */
function contestOf(one: Charted, rival: Charted): { rival: string; stance: Stance; order: number[] } {
  const leads = leadsOf(one, rival);
  const overall = leads.length === 1 ? leads[0]!.sign : 0;
  const order = one.outcomes.map(
    (outcome, goal) => signOf(differenceOf(outcome, rival.outcomes[goal]!)) || overall,
  );
  return { rival: rival.ruleset, stance: stanceOf(leads), order };
}

function moveOf(base: Charted, changed: Charted): Move | null {
  const [range, time] = (["range", "time"] as const).map((of) =>
    STATISTICS.map((name) => ({ of, name, before: base[of][name], after: changed[of][name] })).filter(
      (move) => Math.abs(shiftOf(move)) > EXACT_PRECISION,
    ),
  ) as [Move[], Move[]];
  // A sample's tails wander, so they count only where the mean has moved by three standard errors.
  const clear = ({ of }: Move): boolean => {
    const [error, otherError] = [base, changed].map((one) => (one.swims ? one[of].sd / Math.sqrt(one.swims) : 0));
    return Math.abs(changed[of].mean - base[of].mean) >= 3 * Math.hypot(error!, otherError!);
  };
  const moves = [range.filter(({ name }) => name === "p50"), range.filter(clear), time.filter(clear)].find(
    (some) => some.length > 0,
  );
  return moves ? largest(moves, shiftOf) : null;
}

/** As a share of the larger value, so that it is finite when the other is 0. */
const shiftOf = ({ before, after }: Pick<Move, "before" | "after">): number =>
  (after - before) / (Math.max(before, after) || 1);

export const survivalShift = ({ survival, baseSurvival }: Effect): number =>
  Math.abs(survival - baseSurvival) < EXACT_PRECISION ? 0 : survival - baseSurvival;

const sizesOf = (effect: Effect): number[] =>
  [
    survivalShift(effect),
    shiftOf({ before: effect.baseMedian, after: effect.median }),
    effect.moved ? shiftOf(effect.moved) : 0,
  ].map(Math.abs);

function largestFirst(a: Effect, b: Effect): number {
  const sizes = sizesOf(a);
  return sizesOf(b).reduce((order, size, index) => order || size - sizes[index]!, 0);
}
