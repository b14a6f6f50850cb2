import { withRoom } from "../buffers.js";
import type { Shores } from "../graph/shores.js";
import { Outcome, Outcomes, type Table } from "./outcomes.js";
import { NO_ROW, type Rows, Span } from "./rows.js";

/** Laying out an outcome takes as long as so many steps of a swim, and beginning a row as so many outcomes. */
const STEPS_AN_OUTCOME = 6;
const OUTCOMES_A_ROW = 8;
/** Narrower rows are always joined whole. */
const WIDE = 40;
const MOST_OUTCOMES = 1_000_000;
/** An outcome less likely than this is dropped. The 32 random bits of a draw could not pick it out. */
const TOO_RARE_TO_DRAW = 1e-13;

/** Where a swim takes a row. */
export interface Place {
  readonly node: number;
  readonly clock: number;
  readonly position: number;
}

/** Makes a row longer, by following each outcome on along its own node's row, wherever that saves more than it costs. */
export class Joiner {
  private found = new Outcomes();
  private spare = new Outcomes();
  private readonly aside = new Outcomes();
  /** Those of the row in the making. */
  private clockLimit = Infinity;
  private positionLimit = Infinity;
  /** By outcome: the row to follow it along. */
  private onward = new Int32Array(0);

  constructor(
    private readonly rows: Rows,
    private readonly shores: Shores,
  ) {}

  /** `uses` are those still to come, by swims like the one at this place. */
  lengthen(row: number, place: Place, uses: number): void {
    const { rows } = this;
    if (rows.outcomesHeld > MOST_OUTCOMES) return;
    const table = rows.tableOf(row);
    const level = rows.span(row, Span.Level);
    this.clockLimit = rows.limits[2 * row]!;
    this.positionLimit = rows.limits[2 * row + 1]!;
    // What a roll at a time would cost for each outcome, where a whole row costs the width.
    const rollByRoll = 2 ** level * rows.span(rows.upToLevel(row, 0), Span.Width);
    if (table.size >= WIDE && rollByRoll < table.size) {
      if (uses / 2 < STEPS_AN_OUTCOME * rollByRoll * table.size) return;
      this.extend(table, place, uses, 2 ** level);
    } else {
      if (!this.pays(table, place, uses, level)) return;
      this.spareOnward(table, rows.span(row, Span.Uses));
      this.join(table, this.found, this.found);
    }
    rows.addAbove(row, place.node, this.found, this.clockLimit, this.positionLimit);
  }

  /** Goes on by so many single rolls. Outcomes that go no further are set aside, so that they do not widen the row. */
  private extend(from: Table, place: Place, uses: number, rolls: number): void {
    const { aside } = this;
    aside.clear();
    for (let roll = 0, table = from; roll < rolls; roll++, table = this.found) {
      [this.found, this.spare] = [this.spare, this.found];
      this.choose(table, place, uses, 0);
      this.join(table, this.found, aside);
    }
    let share = 0;
    for (let outcome = 0; outcome < aside.size; outcome++) share += aside.chances[outcome]!;
    for (let outcome = 0; outcome < aside.size; outcome++) aside.chances[outcome]! /= share;
    if (share > 0) this.found.add(this.rows.addAside(aside), 0, 0, 0, share);
  }

  /** The swims that use the table will no longer come to the `onward` rows. */
  private spareOnward({ chances, first, size }: Table, uses: number): void {
    const { spans } = this.rows;
    for (let index = 0; index < size; index++) {
      const at = Span.Size * this.onward[index]! + Span.Uses;
      spans[at] = Math.max(0, spans[at]! - Math.round(uses * chances[first + index]!));
    }
  }

  private pays(table: Table, place: Place, uses: number, level: number): boolean {
    const cost = STEPS_AN_OUTCOME * (table.size + OUTCOMES_A_ROW);
    return uses > cost && this.choose(table, place, uses, level) > cost;
  }

  /**
   * Chooses the `onward` rows, and says how many steps they save. None is above the `level`, since outcomes merge best
   * where they have crossed as many rolls.
   */
  private choose({ values, chances, first, size }: Table, place: Place, uses: number, level: number): number {
    const { rows, shores } = this;
    let saved = 0;
    this.onward = withRoom(this.onward, size);
    for (let index = 0; index < size; index++) {
      const at = Outcome.Size * (first + index);
      const steps = uses * chances[first + index]!;
      this.onward[index] = NO_ROW;
      if (steps < 2 * STEPS_AN_OUTCOME || place.position + values[at + Outcome.Rise]! >= shores.last) continue;
      const clock = place.clock + values[at + Outcome.Time]!;
      const longest = rows.rowFor(
        values[at + Outcome.Node]! | 0,
        clock,
        place.position + values[at + Outcome.Move]!,
      );
      const next = rows.upToLevel(longest, level);
      const gain = steps - STEPS_AN_OUTCOME * (rows.span(next, Span.Width) - 1);
      if (next === NO_ROW || gain < 0 || rows.isPinned(next)) continue;
      this.onward[index] = next;
      saved += gain;
    }
    return saved;
  }

  /** Outcomes with no onward row go to `stopped`. */
  private join({ values, chances, first, size }: Table, found: Outcomes, stopped: Outcomes): void {
    const { rows } = this;
    const { outcomes: later, chances: laterChances, limits } = rows;
    found.clear();
    for (let index = 0; index < size; index++) {
      const at = Outcome.Size * (first + index);
      const time = values[at + Outcome.Time]!;
      const move = values[at + Outcome.Move]!;
      const rise = values[at + Outcome.Rise]!;
      const next = this.onward[index]!;
      if (next === NO_ROW) stopped.add(values[at + Outcome.Node]!, time, move, rise, chances[first + index]!);
      this.clockLimit = Math.min(this.clockLimit, limits[2 * next]! - time);
      this.positionLimit = Math.min(this.positionLimit, limits[2 * next + 1]! - move);
      const from = rows.span(next, Span.First);
      const to = from + rows.span(next, Span.Width);
      for (let outcome = from; outcome < to; outcome++) {
        const chance = chances[first + index]! * laterChances[outcome]!;
        if (chance < TOO_RARE_TO_DRAW) continue;
        const then = Outcome.Size * outcome;
        const node = later[then + Outcome.Node]! | 0;
        const furthest = Math.max(rise, move + later[then + Outcome.Rise]!);
        const moved = rows.hasEnded(node) ? 0 : move + later[then + Outcome.Move]!;
        found.add(node, time + later[then + Outcome.Time]!, moved, furthest, chance);
      }
    }
  }
}
