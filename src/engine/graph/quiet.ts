import { Branches } from "../../rulesets/branches.js";
import type { Nodes } from "./nodes.js";

/** An endless quiet swim is cut into edges, which soon come round to a node that is known. */
const LONGEST_EDGE = 256;
const STEPS_BETWEEN_NOTES = 32;

/** Plays the rounds in which nothing is rolled. Rules never skip, so it finds their end by playing one round too many. */
export class QuietRounds {
  private lastCount = 0;
  private readonly probe = new Branches();

  constructor(private readonly nodes: Nodes) {}

  /** Plays the loaded swim on within this leg, and leaves its last quiet step noted. Says how many steps it tried. */
  play(leg: number): number {
    const { nodes, probe } = this;
    const { course, swim } = nodes;
    probe.restart();
    let count = 0;
    let notedAt = 0;
    for (; ; count++) {
      const isLast = count === LONGEST_EDGE || swim.ending !== "" || swim.leg !== leg || course.seaIsDue(swim);
      // A quiet stretch is mostly as long as the one before, and then nothing has to be played again.
      if (count > 0 && (isLast || count === this.lastCount || count === notedAt + STEPS_BETWEEN_NOTES)) {
        nodes.note(swim);
        notedAt = count;
      }
      if (isLast || !this.stepsQuietly()) break;
    }
    if (count > 0) this.lastCount = count;
    if (notedAt < count) {
      nodes.rewind();
      for (let again = notedAt; again < count; again++) course.step(swim, probe);
      nodes.note(swim);
    }
    return count + 1;
  }

  private stepsQuietly(): boolean {
    const { course, swim } = this.nodes;
    try {
      course.step(swim, this.probe);
      return this.probe.rolls === 0;
    } catch {
      // A rescue may come first. If a swim does get to this round, its fault is met again.
      return false;
    }
  }
}
