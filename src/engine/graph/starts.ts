import { Branches } from "../../rulesets/branches.js";
import type { Course } from "../play/course.js";
import type { Swim } from "../play/swim.js";
import { Nodes } from "./nodes.js";

const MOST_STARTS = 100_000;
const STEPS_TO_MEET = 128;

/** The different ways that a swim can stand at time 0, once the swimmer is in and the sea is drawn. */
export class Starts {
  private constructor(
    private readonly nodes: Nodes,
    private readonly ids: readonly number[],
    readonly chances: readonly number[],
  ) {}

  /** Undefined if finding them takes more than so many tries. */
  static of(course: Course, mostTries: number): Starts | undefined {
    const nodes = new Nodes(course);
    const branches = new Branches();
    let tries = 0;

    // Swimmers that the rules cannot tell apart merge before they are multiplied by the seas.
    const entered = new Map<number, number>();
    const started = new Map<number, number>();
    const add = (chances: Map<number, number>, swim: Swim, earlierChance: number): boolean => {
      const node = nodes.idOf(swim);
      chances.set(node, (chances.get(node) ?? 0) + earlierChance * branches.chance);
      return ++tries <= mostTries && chances.size <= MOST_STARTS;
    };

    do {
      if (!add(entered, course.enter(branches), 1)) return undefined;
    } while (branches.next());

    for (const [node, chance] of entered) {
      do {
        const swim = nodes.load(node);
        if (!swim.ending) course.changeSea(swim, branches);
        if (!add(started, swim, chance)) return undefined;
      } while (branches.next());
    }
    return new Starts(nodes, [...started.keys()], [...started.values()]);
  }

  /**
   * Groups the starts that soon go on alike, such as those that differ only in a Str that one sprint needs, so that the
   * sampler builds what they share once. The guess is that starts which meet when the dice fall one way mostly do.
   */
  families(): number[][] {
    const { course } = this.nodes;
    const oneWay = new Branches();
    const byMeetingPlace = new Map<number, number[]>();
    for (const start of this.ids.keys()) {
      const swim = this.swim(start);
      for (let step = 0; step < STEPS_TO_MEET && !swim.ending; step++) {
        oneWay.restart();
        course.step(swim, oneWay);
      }
      // Swims that end together need not have met.
      const place = swim.ending ? -1 - start : this.nodes.idOf(swim);
      if (!byMeetingPlace.get(place)?.push(start)) byMeetingPlace.set(place, [start]);
    }
    return [...byMeetingPlace.values()];
  }

  swim(start: number): Swim {
    return this.nodes.load(this.ids[start]!);
  }
}
