import { type Course, timeOfPassing } from "../../engine/play/course.js";
import type { Swim } from "../../engine/play/swim.js";
import { TICKS_PER_YARD, ticksToReach } from "../../engine/play/units.js";
import { REACHED } from "../../rulesets/play.js";
import type { Sea, Swimmer } from "../../rulesets/world.js";
import type { LoggedDice, Roll } from "./dice.js";

export interface ScoreChange {
  readonly score: string;
  readonly from: number;
  readonly to: number;
}

/** Rounds in a row in which nothing is rolled and the swimmer does the same thing. */
export interface Stretch {
  readonly doing: string;
  readonly seconds: number;
  readonly yards: number;
  readonly changes: readonly ScoreChange[];
}

type Happening =
  | { readonly roll: Roll }
  | { readonly sea: Sea }
  | { readonly stretch: Stretch }
  | { readonly entry: string }
  | { readonly passes: number }
  /** `landed`, `rescued`, `stranded`, or a cause of drowning. */
  | { readonly ending: string };

/** Something that happens at a time, in seconds, and a position, in yards. */
export type Moment = { readonly clock: number; readonly position: number } & Happening;

export const LANDED = "landed";

interface Mark {
  readonly clock: number;
  readonly position: number;
}

/** Plays one swim to its end, and says what happened. */
export function playStory(course: Course, swimmer: Swimmer, dice: LoggedDice): Moment[] {
  const swim = course.enter(dice, swimmer);
  const story = new Story(course, swim);
  const entry = dice.take();
  for (const roll of entry.rolls) story.tell(swim, { roll });
  if (entry.doing) story.tell(swim, { entry: entry.doing });
  const milestones = course.swimCase.distances.filter((yards) => yards < course.shore).sort((a, b) => a - b);

  while (!swim.ending) {
    const before = { clock: swim.clock, position: swim.position, sea: swim.sea };
    const rests = "rest" in course.swimCase.plan[swim.leg]!;
    course.step(swim, dice);
    const { rolls, doing } = dice.take();
    if (swim.sea !== before.sea) story.tell(before, { sea: swim.sea });
    if (!rests) for (const roll of rolls) story.tell(before, { roll });

    const activity = rests ? "rests" : doing || "swims";
    while (milestones.length > 0 && swim.furthest >= ticksToReach(milestones[0]!)) {
      const passes = milestones.shift()!;
      const passing = {
        clock: timeOfPassing(passes, swim, before.clock, before.position),
        position: passes * TICKS_PER_YARD,
      };
      story.carryOn(activity, passing);
      story.tell(passing, { passes });
    }
    story.carryOn(activity, swim);
    if (rests) for (const roll of rolls) story.tell(swim, { roll });
  }
  story.tell(swim, { ending: swim.ending === REACHED ? LANDED : swim.ending });
  return story.moments;
}

/** Collects moments, folding quiet rounds together. */
class Story {
  readonly moments: Moment[] = [];
  private from: Mark = { clock: 0, position: 0 };
  private scoresBefore: Record<string, number>;
  private open: { doing: string; velocity: number; to: Mark; scores: Record<string, number> } | undefined;

  constructor(
    private readonly course: Course,
    private readonly swim: Swim,
  ) {
    this.scoresBefore = this.scores();
  }

  carryOn(doing: string, { clock, position }: Mark): void {
    if (clock === (this.open?.to ?? this.from).clock) return;
    const { velocity } = this.swim;
    if (this.open?.doing !== doing || this.open.velocity !== velocity) this.close();
    this.open = { doing, velocity, to: { clock, position }, scores: this.scores() };
  }

  tell(when: Mark, happening: Happening): void {
    this.close();
    this.add(when, happening);
  }

  private close(): void {
    if (!this.open) return;
    const { doing, to, scores } = this.open;
    const changes = Object.entries(scores)
      .map(([score, value]) => ({ score, from: this.scoresBefore[score] ?? value, to: value }))
      .filter((change) => change.from !== change.to);
    const [seconds, yards] = [
      (to.clock - this.from.clock) / 1000,
      (to.position - this.from.position) / TICKS_PER_YARD,
    ];
    this.add(this.from, { stretch: { doing, seconds, yards, changes } });
    [this.from, this.scoresBefore, this.open] = [to, scores, undefined];
  }

  private add({ clock, position }: Mark, happening: Happening): void {
    this.moments.push({ clock: clock / 1000, position: position / TICKS_PER_YARD, ...happening });
  }

  private scores(): Record<string, number> {
    return this.course.play.scores(this.swim.body);
  }
}
