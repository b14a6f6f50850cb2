import { mayCome, playFor } from "../../engine/play/case.js";
import { SeededChance, stream } from "../../engine/play/chance.js";
import { Course } from "../../engine/play/course.js";
import { caveatsOf } from "../../results/notices.js";
import { type CaseName, jobsOf } from "../../results/results.js";
import { isDrowning, REACHED, RESCUED } from "../../rulesets/play.js";
import type { Swimmer } from "../../rulesets/world.js";
import { rescues } from "../../rulesets/written/survey.js";
import type { Scenario } from "../../scenario/scenario.js";
import { fail } from "../../values/faults.js";
import type { ScalarKind } from "../../values/kinds.js";
import { stage } from "../../values/progress.js";
import type { DistanceUnit } from "../../values/units.js";
import { withCommas } from "../../values/write.js";
import { LoggedDice, scripted } from "./dice.js";
import { type Moment, playStory } from "./story.js";

interface Wanted {
  /** The story ends on landing, so many yards out. */
  readonly shore?: number;
  /** The totals of the rules' dice, in order, in place of seeded rolls. */
  readonly dice?: readonly number[];
  /** Tells the first seeded swim that ends this way. */
  readonly until?: "drowned" | "survived";
}

export interface Trace extends CaseName {
  readonly units: DistanceUnit;
  readonly drawn: Swimmer;
  /** Of the fields that written rules declare. */
  readonly kinds: Readonly<Record<string, ScalarKind>>;
  readonly moments: readonly Moment[];
  readonly notices: readonly string[];
}

// About a second of searching.
const MOST_TRIES = 100_000;
const MOST_STEPS = 20_000_000;

/** One swim of the scenario's first case, roll by roll. */
export function traceOf(scenario: Scenario, { shore, dice: script, until }: Wanted): Trace {
  const jobs = jobsOf(scenario);
  const job = jobs[0]!;
  const mayBeRescued = mayCome(job.swimCase.rescueAfter) || rescues(job.swimCase.program);
  if (until === "survived" && !mayBeRescued) {
    shore ??=
      job.swimCase.distances[0] ??
      fail({ file: "--until" }, "no one can survive without a shore or a rescue; give --distance");
  }

  const course = new Course(job.swimCase, playFor(job.swimCase, scenario.surroundings.rulesets), shore);
  const scriptedRolls = script && scripted(script);
  const begin = (attempt: number): { swimmer: Swimmer; dice: LoggedDice } => {
    const world = new SeededChance(stream(scenario.seed, "trace world", attempt));
    const rolls = new SeededChance(stream(scenario.seed, "trace dice", attempt));
    const dice = new LoggedDice(scriptedRolls?.totals ?? ((_, die) => rolls.draw(die)), world);
    return { swimmer: { ...course.drawSwimmer(world) }, dice };
  };

  function search(): number {
    const advance = stage("Searching");
    let attempt = 0;
    for (let steps = 0; attempt < MOST_TRIES && steps < MOST_STEPS; attempt++) {
      advance(Math.max(attempt / MOST_TRIES, steps / MOST_STEPS));
      const { swimmer, dice } = begin(attempt);
      const swim = course.enter(dice, swimmer);
      for (; !swim.ending; steps++) {
        course.step(swim, dice);
        dice.take();
      }
      const survived = swim.ending === REACHED || swim.ending === RESCUED;
      if (until === "survived" ? survived : isDrowning(swim.ending)) return attempt;
    }
    return fail(
      { file: "--until" },
      `no one ${until} in ${withCommas(attempt)} swims of ${job.name}; try another --distance`,
    );
  }

  const { swimmer, dice } = begin(until ? search() : 0);
  const moments = playStory(course, swimmer, dice);
  scriptedRolls?.requireAllUsed();
  const others =
    jobs.length > 1
      ? [
          `This is the first of ${withCommas(jobs.length)} cases; choose another with --ruleset, --swimmer or --set.`,
        ]
      : [];
  return {
    ...job.named,
    units: scenario.units,
    drawn: swimmer,
    kinds: Object.fromEntries(job.ruleset.book.fields.map(({ name, kind }) => [name, kind!])),
    moments,
    notices: [...others, ...caveatsOf([job])],
  };
}
