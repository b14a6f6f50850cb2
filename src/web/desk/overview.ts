// `run`, as the page's first tab: figures at once and better ones after, what has changed, and charts.

import type { Runner } from "../../engine/tasks.js";
import { fold, note } from "../../present/charts/layout.js";
import { headlinesOf } from "../../present/headlines.js";
import { verdictsOf } from "../../present/verdict.js";
import { methodSentence } from "../../present/words.js";
import { isWholeRun, type RunResult, type ShoreResult } from "../../questions/run/answer.js";
import { SECTIONS_IN_WORDS } from "../../questions/run/sections.js";
import type { Lab, Method } from "../../results/lab.js";
import type { Scenario } from "../../scenario/scenario.js";
import { InputError } from "../../values/faults.js";
import type { Inquiry, Shown } from "../messages.js";
import { Recent } from "../threads/recent.js";
import { type Answered, type Asking, answered, shownOf } from "./asking.js";
import { changesOf } from "./changes.js";
import { drawCharts } from "./charts.js";
import type { Desk } from "./inquire.js";
import { scenarioOf } from "./subjects.js";

type Run = Answered<ShoreResult, Scenario>;
type Bench = Omit<Lab, "method">;

/** A first answer must come at once: exact if that takes next to no work, and otherwise from a small sample. */
const FIRST_LOOK = { budget: 3e6, swims: "1000" };

const NO_EARLIER = "The scenario as it was opened gives no figures to measure from.";

/** In milliseconds. It decides only what is shown meanwhile, and never the figures. */
const SLOW = 150;
let wasSlow = false;
const settled = new Recent<Run>(6);
const keyOf = ({ project, asked }: Omit<Asking, "scenario">): string => JSON.stringify([project, asked]);

const ran = ({ asked, ...asking }: Asking, lab: Bench & Partial<Lab>, more = {}): Promise<Run> =>
  answered({ ...asking, asked: { ...asked, ...more } }, lab, asked.toShore ? {} : { curves: true }) as Promise<Run>;

function unlessRefused(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}

/** Refuses a case that is too large at once, where the command would go on to look for advice. */
const impatient = (runner: Runner): Runner => ({
  ...runner,
  send: (task, report) => runner.send(task, report).then((reply) => ("tooLarge" in reply ? { faults: [] } : reply)),
});

/** The answer of `run --exact` or, where that is refused, of `run`. `meanwhile` is called if it may take a while. */
function settle(asking: Asking, lab: Bench, meanwhile?: (method: Method) => Promise<void>): Promise<Run> {
  const { exact, swims } = asking.asked;
  const exactly = async (limited: Bench): Promise<Run | undefined> =>
    swims && !exact ? undefined : ran(asking, limited, { exact: true }).catch(unlessRefused);
  return settled.keep(keyOf(asking), async () => {
    // A try that fails costs more than a small sample, and one slow answer is mostly followed by another.
    const skipsTry = wasSlow || !!swims;
    const quick = !skipsTry && (await exactly({ runner: impatient(lab.runner), budget: FIRST_LOOK.budget }));
    if (quick) return quick;
    await meanwhile?.(skipsTry ? "sampled" : "exact if affordable");
    const began = performance.now();
    const run = (exact ? undefined : await exactly(lab)) ?? (await ran(asking, lab));
    if (meanwhile) wasSlow = performance.now() - began > SLOW;
    return run;
  });
}

export async function overview(
  asking: Asking,
  { before, width = 0 }: Inquiry,
  lab: Bench,
  desk: Desk,
): Promise<void> {
  const earlier = { ...asking, project: before };
  const isChanged = keyOf(earlier) !== keyOf(asking);

  async function show(now: Run, old: Run | undefined, isRough: boolean): Promise<void> {
    const { answer } = now;
    const changes = old && changesOf(old.answer, answer, isRough);
    const plain = await shownOf(isRough ? { ...now, options: {} } : now);
    const report = isWholeRun(answer) ? reportOf(answer) : undefined;
    const glance = changes?.glance ?? report?.glance ?? plain.glance;
    const shown = {
      ...plain,
      ...report,
      isRough,
      method: methodSentence(answer),
      changes: changes?.html ?? (isChanged && !isRough ? note(NO_EARLIER) : undefined),
      glance,
    };
    desk.tell({ shown });
  }

  const now = await settle(asking, lab, async (method) => {
    const { budget, swims } = FIRST_LOOK;
    const rough = await ran(asking, { runner: lab.runner, budget, method }, { swims });
    await show(rough, isChanged ? settled.get(keyOf(earlier)) : undefined, true);
  });
  const settleEarlier = async (): Promise<Run> => settle({ ...earlier, scenario: scenarioOf(before) }, lab);
  const old = isChanged ? (settled.get(keyOf(earlier)) ?? (await settleEarlier().catch(unlessRefused))) : undefined;
  // Used again, so that it is the last to be forgotten.
  if (old) await settled.keep(keyOf(earlier), async () => old);
  await show(now, old, false);

  if (isWholeRun(now.answer))
    await drawCharts(now.answer, old && isWholeRun(old.answer) ? old.answer : undefined, width, desk);
}

function reportOf(run: RunResult): Pick<Shown, "lead" | "figures" | "footing" | "notices" | "glance"> {
  const { answer, figures, assumptions } = SECTIONS_IN_WORDS;
  const [, ...assumed] = assumptions(run);
  return {
    // The notices would push the charts out of sight.
    lead: answer({ ...run, notices: [] }).join(""),
    figures: figures(run).join(""),
    footing: fold("What this rests on", assumed.join("")),
    notices: run.notices,
    glance: headlinesOf(run).at(0)?.answers.at(-1) ?? verdictsOf(run, run.cases)[0]!,
  };
}
