import type { Ahead, Condition, Dice, OnCheck, Rules, Score } from "../contract.js";
import type { Pace, Sea, Swimmer } from "../world.js";
import { MemoryAudit, type Play } from "./memory.js";
import { ShortcutAudit } from "./shortcuts.js";
import { type Asking, Player, Recorder } from "./tape.js";
import * as values from "./values.js";

type Blame = (member: string, error: unknown) => never;

const NO_DICE = new Player([]);

export const MEMBERS = [
  "enter",
  "round",
  "rest",
  "restDay",
  "scores",
  "onArrival",
  "forget",
  "simplify",
  "score",
  "setScore",
  "check",
] as const;

/** A plug-in's rules, with every call checked. `twin` is a second copy of them, for the audits to play. */
export class GuardedRules implements Required<Pick<Rules, (typeof MEMBERS)[number]>> {
  private readonly memory: MemoryAudit;
  private readonly shortcuts: ShortcutAudit;
  private readonly recorder = new Recorder();
  private readonly seas = new Map<string, Sea>();
  private latest: { given: Sea; frozen: Sea } | undefined;
  private shape: values.Shape | undefined;

  constructor(
    private readonly rules: Rules,
    twin: Rules,
    roundsInADay: number,
    private readonly blame: Blame,
  ) {
    this.memory = new MemoryAudit(twin, roundsInADay);
    this.shortcuts = new ShortcutAudit(twin, roundsInADay);
  }

  enter(swimmer: Swimmer, dice: Dice): ReturnType<Rules["enter"]> {
    // The engine draws a field when it is first read, and a replay must not make it draw another.
    const read: Record<string | symbol, unknown> = {};
    const first = new Proxy(swimmer, {
      get: (_, name) => (read[name] = values.fieldOf(swimmer, name, "the swimmer")),
    });
    return this.call("enter", "", {}, dice, (rules, _, rolls) => {
      const entered = rules.enter(
        rules === this.rules ? first : new Proxy(swimmer, { get: (_, name) => read[name] }),
        rolls,
      );
      if (values.isSinking(entered)) return values.requireSinking(entered);
      this.shape ??= new values.Shape({ ...entered });
      return this.shape.copy(entered);
    });
  }

  round(self: Condition, pace: Pace, given: Sea, dice: Dice, onConCheck?: OnCheck): ReturnType<Rules["round"]> {
    const sea = this.frozen(given);
    if (this.memory.watchesRound()) return this.watchedRound(self, pace, sea, dice, onConCheck);
    try {
      const result = values.requireYards(this.rules.round(self, pace, sea, this.recorder.over(dice), onConCheck));
      this.shape?.restore(self);
      return result;
    } catch (error) {
      return this.failed("round", error);
    }
  }

  rest(self: Condition, seconds: number, given: Sea, dice: Dice): void {
    const sea = this.frozen(given);
    this.call("rest", "", self, dice, (rules, one, rolls) =>
      values.requireAfloat(rules.rest!(one, seconds, sea, rolls)),
    );
  }

  restDay(self: Condition, dice: Dice): void {
    this.call("restDay", "", self, dice, (rules, one, rolls) => values.requireAfloat(rules.restDay!(one, rolls)));
  }

  onArrival(self: Condition, dice: Dice): Record<string, number> {
    return this.call("onArrival", "", self, dice, (rules, one, rolls) =>
      values.requireFigures(rules.onArrival!({ ...one }, rolls)),
    );
  }

  scores(self: Condition): Record<string, number> {
    return this.blaming("scores", () => this.rules.scores!({ ...self }));
  }

  score(self: Condition, name: Score): number {
    return this.blaming(
      "score",
      () => values.requireFigures({ [name]: this.rules.score!({ ...self }, name) })[name]!,
    );
  }

  setScore(self: Condition, name: Score, value: number): void {
    this.call("setScore", name, self, NO_DICE, (rules, one) => rules.setScore!(one, name, value));
  }

  check(dice: Dice, label: string, score: number): boolean {
    try {
      return this.rules.check!(this.recorder.over(dice), label, score);
    } catch (error) {
      return this.failed("check", error);
    }
  }

  forget(ahead: Ahead): (self: Condition) => void {
    const erase = this.blaming("forget", () => this.rules.forget!(ahead));
    return (self) =>
      this.blaming("forget", () => {
        // Someone who sinks on entering has no condition.
        if (Object.keys(self).length === 0) return;
        const before = { ...self };
        erase?.(self);
        this.shape?.restore(self);
        this.shortcuts.forgot(before, self, ahead);
      });
  }

  simplify(given: Sea, self: Condition): Sea {
    const sea = this.frozen(given);
    return this.blaming("simplify", () => {
      // The engine reads the depth too: those who go under walk only where it is shallow.
      const simpler = { ...sea, ...this.rules.simplify!(sea, { ...self }), depth: sea.depth };
      this.shortcuts.merged(self, sea, simpler);
      return simpler;
    });
  }

  private watchedRound(
    self: Condition,
    pace: Pace,
    sea: Sea,
    dice: Dice,
    onConCheck?: OnCheck,
  ): ReturnType<Rules["round"]> {
    const situation = `${pace} ${sea.wind} ${sea.depth}`;
    return this.call("round", situation, self, dice, (rules, one, rolls) =>
      values.requireYards(
        rules.round(one, pace, sea, rolls, rules === this.rules ? onConCheck : onConCheck && (() => {})),
      ),
    );
  }

  private call<Result>(member: string, situation: string, self: Condition, dice: Dice, play: Play<Result>): Result {
    const before = { ...self };
    const tape: Asking[] = [];
    try {
      const result = play(this.rules, self, this.recorder.over(dice, tape));
      if (member !== "enter") this.shape?.restore(self);
      this.memory.examine(member, situation, { play, before, tape, result, after: self });
      return result;
    } catch (error) {
      return this.failed(member, error);
    }
  }

  private failed(member: string, error: unknown): never {
    if (this.recorder.waiting) throw error;
    return this.blame(member, error);
  }

  private blaming<Result>(member: string, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      return this.blame(member, error);
    }
  }

  /** The sea as the plug-in meets it: it cannot be changed, and has no fields but its own. */
  private frozen(given: Sea): Sea {
    if (given === this.latest?.given) return this.latest.frozen;
    const key = Object.values(given).join();
    const frozen = this.seas.get(key) ?? Object.freeze(values.strictCopy({ ...given }, "the sea"));
    if (!this.seas.has(key)) this.blaming("forget", () => this.shortcuts.meet(frozen));
    this.seas.set(key, frozen);
    this.latest = { given, frozen };
    return frozen;
  }
}
