import { type Course, timeOfPassing } from "../../engine/play/course.js";
import type { Swim } from "../../engine/play/swim.js";
import { TICKS_PER_YARD, ticksToReach } from "../../engine/play/units.js";
import { REACHED } from "../../rulesets/play.js";
import type { Sea, Swimmer } from "../../rulesets/world.js";
import { findName } from "../../values/names.js";
import type { Logged, LoggedDice, Roll, RuleEffect } from "./dice.js";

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
  /** The written rules that changed something in every round of it, with the values that they left. */
  readonly rules: readonly RuleEffect[];
}

type Happening =
  | { readonly roll: Roll }
  | { readonly rule: RuleEffect }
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
  story.tellAll(swim, entry.log);
  if (entry.doing) story.tell(swim, { entry: entry.doing });
  const milestones = course.swimCase.distances.filter((yards) => yards < course.shore).sort((a, b) => a - b);

  while (!swim.ending) {
    const before = { clock: swim.clock, position: swim.position, sea: swim.sea };
    const rests = "rest" in course.swimCase.plan[swim.leg]!;
    course.step(swim, dice);
    const { log, doing } = dice.take();
    if (swim.sea !== before.sea) story.tell(before, { sea: swim.sea });
    // The rules at a rest run as it begins, and the base's dice are for its days' ends.
    const atStart = rests ? log.findLastIndex((one) => "rule" in one) + 1 : log.length;
    story.tellAll(before, log.slice(0, atStart));
    const rules = log.flatMap((one) => ("routine" in one ? [one.routine] : []));

    const activity = rests ? "rests" : doing || "swims";
    while (milestones.length > 0 && swim.furthest >= ticksToReach(milestones[0]!)) {
      const passes = milestones.shift()!;
      const passing = {
        clock: timeOfPassing(passes, swim, before.clock, before.position),
        position: passes * TICKS_PER_YARD,
      };
      story.carryOn(activity, rules, passing);
      story.tell(passing, { passes });
    }
    story.carryOn(activity, rules, swim);
    story.tellAll(swim, log.slice(atStart));
  }
  story.tell(swim, { ending: swim.ending === REACHED ? LANDED : swim.ending });
  return story.moments;
}

const outline = (rules: readonly RuleEffect[]): string =>
  rules.map(({ name, changes }) => [name, ...changes.map((change) => change.name)]).join();

/** Collects moments, folding quiet rounds together. */
class Story {
  readonly moments: Moment[] = [];
  private from: Mark = { clock: 0, position: 0 };
  private scoresBefore: Record<string, number>;
  private open:
    | { doing: string; rules: RuleEffect[]; velocity: number; to: Mark; scores: Record<string, number> }
    | undefined;

  constructor(
    private readonly course: Course,
    private readonly swim: Swim,
  ) {
    this.scoresBefore = this.scores();
  }

  carryOn(doing: string, rules: RuleEffect[], { clock, position }: Mark): void {
    if (clock === (this.open?.to ?? this.from).clock) return;
    const { velocity } = this.swim;
    if (
      this.open?.doing !== doing ||
      this.open.velocity !== velocity ||
      outline(this.open.rules) !== outline(rules)
    )
      this.close();
    this.open = { doing, rules, velocity, to: { clock, position }, scores: this.scores() };
  }

  tell(when: Mark, happening: Happening): void {
    this.close();
    this.add(when, happening);
  }

  tellAll(when: Mark, log: readonly Logged[]): void {
    for (const one of log) {
      if ("roll" in one) this.tell(when, { roll: one.roll });
      if (!("rule" in one)) continue;
      this.tell(when, one);
      // A score that the rule changed is not news again at the end of the next stretch.
      for (const { name, to } of one.rule.changes) {
        const score = findName(name, Object.keys(this.scoresBefore));
        if (score) this.scoresBefore = { ...this.scoresBefore, [score]: Number(to) };
      }
    }
  }

  private close(): void {
    if (!this.open) return;
    const { doing, rules, to, scores } = this.open;
    const changes = Object.entries(scores)
      .map(([score, value]) => ({ score, from: this.scoresBefore[score] ?? value, to: value }))
      .filter((change) => change.from !== change.to);
    const [seconds, yards] = [
      (to.clock - this.from.clock) / 1000,
      (to.position - this.from.position) / TICKS_PER_YARD,
    ];
    this.add(this.from, { stretch: { doing, seconds, yards, changes, rules } });
    [this.from, this.scoresBefore, this.open] = [to, scores, undefined];
  }

  private add({ clock, position }: Mark, happening: Happening): void {
    this.moments.push({ clock: clock / 1000, position: position / TICKS_PER_YARD, ...happening });
  }

  private scores(): Record<string, number> {
    return this.course.play.scores(this.swim.body);
  }
}
