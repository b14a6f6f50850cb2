import type { Totalling } from "./counter.js";
import { EFFORT, OverBudget } from "./exact/budget.js";
import { solve } from "./exact/solver.js";
import { Graph } from "./graph/graph.js";
import { Starts } from "./graph/starts.js";
import type { Weather } from "./play/case.js";
import type { Course } from "./play/course.js";
import type { Part } from "./sample/parts.js";
import { Sampler } from "./sample/sampler.js";

/** Exactly, within so much effort; or by one part of a sample. */
export type How = { readonly budget: number } | Part;

/** Called with the share of a task that is done. */
export type Report = (done: number) => void;

/** Works a course out by either method, and keeps its graph from one weather or shore to the next. */
export class Methods {
  private graph: Graph;
  private sampler = this.newSampler();
  private latest: { opening: string; starts: Starts | undefined } | undefined;

  constructor(private readonly course: Course) {
    this.graph = new Graph(course);
  }

  /** Keeps only the starts, so that what is worked out next cannot depend on what came before. */
  afresh(): this {
    this.graph = new Graph(this.course);
    this.sampler = this.newSampler();
    return this;
  }

  inWeather(weather: Weather): this {
    this.course.weather = weather;
    this.graph.forgetChangesOfSea();
    return this;
  }

  toShore(yards: number): this {
    this.course.shore = yards;
    this.graph.unpin();
    this.sampler = this.newSampler();
    return this;
  }

  /** Throws `OverBudget`. */
  workOut<Total>(totalling: Totalling<Total>, how: How, report: Report): Total {
    const starts = this.startsFor(how, report);
    if ("budget" in how) {
      if (!starts) throw new OverBudget();
      return solve(() => this.graphWithRoom(), starts, totalling, how.budget, report);
    }
    return this.sampler.sample(starts, totalling, how, report);
  }

  private startsFor(how: How, report: Report): Starts | undefined {
    const { course } = this;
    const { seas, rescueAfter } = course.weather;
    const opening = JSON.stringify([
      seas.filter(({ after }) => after === 0),
      rescueAfter,
      course.shoreFrom > 0,
      "budget" in how ? how : how.swimsInAll,
    ]);
    if (this.latest?.opening !== opening) {
      const starts =
        "budget" in how
          ? Starts.of(course, how.budget / EFFORT.start, report)
          : Starts.worthListing(course, how, report);
      this.latest = { opening, starts };
    }
    return this.latest.starts;
  }

  private newSampler(): Sampler {
    return new Sampler(() => this.graphWithRoom());
  }

  private graphWithRoom(): Graph {
    if (this.graph.fullness > 1 / 4) this.graph = new Graph(this.course);
    return this.graph;
  }
}
