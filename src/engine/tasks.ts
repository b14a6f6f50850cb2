import type { Ruleset } from "../rulesets/contract.js";
import { type Fault, InputError } from "../values/faults.js";
import { type Arrivals, arriving } from "./arrival.js";
import { tallying } from "./counter.js";
import { OverBudget } from "./exact/budget.js";
import { type How, Methods, type Report } from "./methods.js";
import { type Case, playFor, type Weather } from "./play/case.js";
import { SeededChance, stream } from "./play/chance.js";
import { Course } from "./play/course.js";
import type { Part } from "./sample/parts.js";
import { type Paired, sampleTogether } from "./sample/together.js";
import type { Tally } from "./tally.js";

/** The work that can be sent to another thread. What goes in and what comes out is plain data. */
export function tasksFor(rulesets: readonly Ruleset[]) {
  const courseOf = (swimCase: Case, shore?: number): Course =>
    new Course(swimCase, playFor(swimCase, rulesets), shore);
  let latest: { name: string; methods: Methods } | undefined;

  return {
    tally({ swimCase, how }: { swimCase: Case; how: How }, report: Report): Tally {
      // The parts of a sample come one after another, and finding their starts can take as long as playing them.
      const name = "of" in how && how.of > 1 ? JSON.stringify(swimCase) : undefined;
      const methods = name && latest?.name === name ? latest.methods : new Methods(courseOf(swimCase));
      const tally = methods.workOut(tallying(swimCase, how), how, report);
      latest = name ? { name, methods: methods.afresh() } : undefined;
      return tally;
    },

    /** One for each of the case's distances. */
    arrivals({ swimCase, how }: { swimCase: Case; how: How }, report: Report): Arrivals[] {
      const methods = new Methods(courseOf({ ...swimCase, toShore: true, distances: [] }, 0));
      const totalling = arriving(
        "seed" in how ? new SeededChance(stream(how.seed, "arrival", how.index)) : undefined,
      );
      return inTurn(swimCase.distances, report, (yards, share) =>
        methods.toShore(yards).workOut(totalling, how, share),
      );
    },

    inWeathers(
      { swimCase, each }: { swimCase: Case; each: readonly { weather: Weather; how: How }[] },
      report: Report,
    ): Tally[] {
      const methods = new Methods(courseOf(swimCase));
      return inTurn(each, report, ({ weather, how }, share) =>
        methods.inWeather(weather).workOut(tallying(swimCase, how), how, share),
      );
    },

    paired({ base, other, part }: { base: Case; other: Case; part: Part }, report: Report): Paired {
      return sampleTogether([courseOf(base), courseOf(other)], part, report);
    },
  };
}

function inTurn<Item, Result>(
  items: readonly Item[],
  report: Report,
  work: (item: Item, report: Report) => Result,
): Result[] {
  return items.map((item, index) => {
    report(index / items.length);
    return work(item, (done) => report((index + done) / items.length));
  });
}

export type Tasks = ReturnType<typeof tasksFor>;
export type Task = { [Name in keyof Tasks]: readonly [name: Name, input: Parameters<Tasks[Name]>[0]] }[keyof Tasks];

/** An error loses its class between threads, so those that a caller acts on travel as data. */
export type Reply =
  { readonly result: unknown } | { readonly faults: readonly Fault[] } | { readonly tooLarge: string[] };

/** Reports are passed on only so often, in milliseconds. */
const REPORT_EVERY = 80;

export function perform(tasks: Tasks, [name, input]: Task, report: Report): Reply {
  let reported = performance.now();
  try {
    return {
      result: tasks[name](input as never, (done) => {
        if (performance.now() < reported + REPORT_EVERY) return;
        reported = performance.now();
        report(done);
      }),
    };
  } catch (error) {
    if (error instanceof InputError) return { faults: error.faults };
    if (error instanceof OverBudget) return { tooLarge: error.tracks };
    throw error;
  }
}

/** Somewhere to run tasks: a pool of threads, or this one. */
export interface Runner {
  readonly threads: number;
  send(task: Task, report: Report): Promise<Reply>;
}

/** Throws what the task threw: `InputError` or `OverBudget`. */
export async function ask<Name extends keyof Tasks>(
  runner: Runner,
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  report: Report = () => {},
): Promise<ReturnType<Tasks[Name]>> {
  const reply = await runner.send([name, input] as unknown as Task, report);
  if ("faults" in reply) throw new InputError(reply.faults);
  if ("tooLarge" in reply) throw new OverBudget(reply.tooLarge);
  return reply.result as never;
}
