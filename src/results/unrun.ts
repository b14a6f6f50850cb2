// Which written rules never run? A few swims clear most; a search of all that can happen settles the rest.
import FlatQueue from "flatqueue";
import { Nodes } from "../engine/graph/nodes.js";
import { Tuples } from "../engine/graph/tuples.js";
import { type Case, playFor } from "../engine/play/case.js";
import { SeededChance, stream } from "../engine/play/chance.js";
import { Course } from "../engine/play/course.js";
import type { Swim } from "../engine/play/swim.js";
import { Branches } from "../rulesets/branches.js";
import type { Ruleset } from "../rulesets/contract.js";
import { markOf, ownRules, ruledOutBy, withMarks } from "../rulesets/written/watched.js";
import type { NamedCase } from "../scenario/cases.js";
import type { HouseRule } from "../scenario/scenario.js";
import { InputError } from "../values/faults.js";

/** In rounds played, over all the cases. A rule that is still in doubt after that is not reported. */
const EFFORT = { trying: 60_000, searching: 1_000_000, oneSwim: 5_000, setUp: 300 };
const SWIMS_TRIED = 4;

/** A rule is the same rule in every ruleset that has it. */
interface Suspect {
  readonly name: string;
  mayRun: boolean;
}

interface Effort {
  left: number;
}

/** As a sentence would begin with them, the rules that run in no swim of any case, however the dice fall. */
export function unrunRules(cases: readonly NamedCase[], rulesets: readonly Ruleset[]): string[] {
  const suspects = new Map<string, Suspect>();
  const watches = cases.flatMap(({ ruleset, swimCase }) => {
    const { program, swimmer, seas, plan } = swimCase;
    if (!program || ruleset.book.rules.length === 0) return [];
    const isRuledOut = ruledOutBy(program, [swimmer, ...seas.map(({ fields }) => fields)]);
    const watched = ownRules(program).flatMap((rule, index) => {
      const key = JSON.stringify(ruleset.book.rules[index]!.written);
      if (!suspects.has(key)) suspects.set(key, { name: nameOf(ruleset, index), mayRun: false });
      const lacksRest = rule.at === "rest" && !plan.some((leg) => "rest" in leg);
      return lacksRest || isRuledOut(rule) ? [] : { mark: markOf(index), suspect: suspects.get(key)! };
    });
    return new Watch(swimCase, rulesets, watched);
  });

  const [trying, searching] = [{ left: EFFORT.trying }, { left: EFFORT.searching }];
  for (let swim = 0; swim < SWIMS_TRIED; swim++) for (const watch of watches) watch.trySwim(swim, trying);
  for (const watch of watches) watch.search(searching);
  return [...suspects.values()].flatMap(({ name, mayRun }) => (mayRun ? [] : name));
}

function nameOf({ name: ruleset, book }: HouseRule, index: number): string {
  const { name } = book.rules[index]!;
  return name ? `The rule "${name}"` : `Rule ${index + 1} of ${ruleset}`;
}

/** Plays one case, and clears each suspect that it sees run. */
class Watch {
  private slots: number[] = [];

  constructor(
    private readonly swimCase: Case,
    private readonly rulesets: readonly Ruleset[],
    private readonly watched: readonly { mark: string; suspect: Suspect }[],
  ) {}

  trySwim(seed: number, effort: Effort): void {
    this.playing(effort, (course) => {
      const chance = new SeededChance(stream("rules that run", seed));
      const swim = course.enter(chance);
      for (let round = 0; this.look(swim) && !swim.ending && round < EFFORT.oneSwim; round++, effort.left--)
        course.step(swim, chance);
    });
  }

  search(effort: Effort): void {
    let isComplete = false;
    this.playing(effort, (course) => {
      isComplete = this.visitAll(course, effort);
    });
    if (!isComplete) for (const { suspect } of this.watched) suspect.mayRun = true;
  }

  private playing(effort: Effort, play: (course: Course) => void): void {
    if (effort.left <= 0 || this.watched.every(({ suspect }) => suspect.mayRun)) return;
    effort.left -= EFFORT.setUp;
    const marked = { ...this.swimCase, program: withMarks(this.swimCase.program!) };
    // The search takes swims in one state to be alike at any time, which a stopped clock would make untrue.
    const course = new Course(marked, { ...playFor(marked, this.rulesets), stoppedClock: undefined });
    this.slots = this.watched.map(({ mark }) => course.play.tracks.indexOf(mark));
    try {
      play(course);
    } catch (error) {
      // These swims go on past the shore, where a formula may fail that the question never came to.
      if (!(error instanceof InputError)) throw error;
    }
  }

  /** Returns whether any suspect is left. */
  private look({ body }: Swim): boolean {
    let isAnyLeft = false;
    for (let at = 0; at < this.slots.length; at++) {
      const { suspect } = this.watched[at]!;
      suspect.mayRun ||= body.tracks[this.slots[at]!] === 1;
      isAnyLeft ||= !suspect.mayRun;
    }
    return isAnyLeft;
  }

  /** Earliest first: with only the rescue ahead, a later swim in the same state can do nothing new. Returns whether it saw all. */
  private visitAll(course: Course, effort: Effort): boolean {
    const [nodes, seen, dice] = [new Nodes(course), new Tuples(3), new Branches()];
    const waiting = new FlatQueue<[node: number, clock: number, position: number]>();
    const everyWay = (play: () => Swim): boolean => {
      do {
        const swim = play();
        if (!this.look(swim) || --effort.left <= 0) return false;
        if (!swim.ending) waiting.push([nodes.idOf(swim), swim.clock, swim.position], swim.clock);
      } while (dice.next());
      return true;
    };

    if (!everyWay(() => course.enter(dice))) return false;
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [node, clock, position] = next;
      const { seasMet, leg } = nodes.load(node);
      seen.key.set([
        node,
        seasMet < this.swimCase.seas.length ? clock : 0,
        course.hasMarkAhead(leg) ? position : 0,
      ]);
      if (seen.find() >= 0) continue;
      seen.idOfKey();
      const step = (): Swim => {
        const swim = nodes.load(node, clock, position);
        course.step(swim, dice);
        return swim;
      };
      if (!everyWay(step)) return false;
    }
    return true;
  }
}
