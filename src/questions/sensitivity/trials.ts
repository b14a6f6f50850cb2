// Works out each case, and each change to it.
import type { Case } from "../../engine/play/case.js";
import { type Charted, chartedOf } from "../../results/curves.js";
import { inLanes, type Lab, phaseOf } from "../../results/lab.js";
import { measure, requireFewSwims } from "../../results/measure.js";
import { distinct, type ScenarioJob } from "../../results/results.js";
import { LIMITS } from "../../scenario/scenario.js";
import { requireAtMost } from "../../scenario/syntax/readers.js";
import { InputError, type Place } from "../../values/faults.js";
import type { Variation } from "./variation.js";
import { cutterFor } from "./winds.js";

export interface Trials {
  readonly resultFor: ReadonlyMap<Case, Charted>;
  /** A notice for each change that could not be played. */
  readonly refused: readonly string[];
}

/** A change can lead written rules where their author never meant them to go, such as a division by 0. That costs only its own row. */
export async function trialsOf(
  jobs: readonly (ScenarioJob & { variations: readonly Variation[] })[],
  lab: Lab,
  at: Place,
): Promise<Trials> {
  const varied = jobs.flatMap((job) => {
    const cut = cutterFor(job);
    return job.variations.flatMap(({ swimCase, ...change }) =>
      swimCase
        ? { ...job, swimCase, change, pieces: swimCase.program ? undefined : cut(change.setting, swimCase) }
        : [],
    );
  });
  const safe = [...jobs, ...varied.filter(({ swimCase }) => !swimCase.program)];
  const written = varied.filter(({ swimCase }) => swimCase.program);
  const all = [...safe, ...written];
  requireAtMost(LIMITS.cases, all.length, "cases (narrow them with --ruleset, --swimmer or --set)", at);
  requireFewSwims(all, lab);

  const share = safe.length / all.length;
  const results = await measure(safe, phaseOf(lab, 0, share), chartedOf);
  const resultFor = new Map(safe.map(({ swimCase }, index) => [swimCase, results[index]!]));
  const refused = await inLanes(written, phaseOf(lab, share, 1), async (job, own) => {
    try {
      resultFor.set(job.swimCase, (await measure([job], own, chartedOf))[0]!);
      return [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { setting, from, to } = job.change;
      return `${setting} ${from} → ${to} is left out under ${job.named.ruleset}: ${error.message}`;
    }
  });
  return { resultFor, refused: distinct(refused.flat()) };
}
