import { withRoom } from "../buffers.js";
import type { Shores } from "../graph/shores.js";
import { Outcome, Outcomes, type Table } from "./outcomes.js";
import { NO_ROW, type Rows, Span } from "./rows.js";

/** Laying out an outcome takes as long as so many steps of a swim, and beginning a row as so many outcomes. */
const STEPS_AN_OUTCOME = 6;
const OUTCOMES_A_ROW = 8;
/** An outcome less likely than this is dropped. The 32 random bits of a draw could not pick it out. */
const NEGLIGIBLE = 1e-13;
const MOST_OUTCOMES = 2_000_000;

/** Where a swim takes a row. */
export interface Place {
  readonly node: number;
  readonly clock: number;
  readonly position: number;
}

/** Only there are a row's clocks and positions known, so only there can it cross a change of sea, or stop at a shore. */
const THE_START: Place = { node: 0, clock: 0, position: 0 };

/** Makes a row longer, by following each outcome on along its own node's row, wherever that saves more than it costs. */
export class Joiner {
  /** In outcomes laid out. */
  effort = 0;
  private readonly found = new Outcomes();
  /** By outcome: the row to follow it along. */
  private onward = new Int32Array(0);

  constructor(
    private readonly rows: Rows,
    private readonly shores: Shores,
  ) {}

  /** Gives the longer row, or `NO_ROW`. `uses` are those still to come, by swims like the one at this place. */
  lengthen(row: number, place: Place, uses: number): number {
    const { rows, found } = this;
    const table = rows.tableOf(row);
    if (rows.outcomesHeld > MOST_OUTCOMES || !this.pays(table, place, uses, rows.span(row, Span.Level)))
      return NO_ROW;

    const { limits, spans } = rows;
    const { values, chances, first, size } = table;
    let clockLimit = limits[2 * row]!;
    let positionLimit = limits[2 * row + 1]!;
    for (let index = 0; index < size; index++) {
      const next = this.onward[index]!;
      const at = Outcome.Size * (first + index);
      clockLimit = Math.min(clockLimit, limits[2 * next]! - values[at + Outcome.Time]!);
      positionLimit = Math.min(positionLimit, limits[2 * next + 1]! - values[at + Outcome.Move]!);
      // These swims will no longer come to that row.
      const spared = Math.round(rows.span(row, Span.Uses) * chances[first + index]!);
      spans[Span.Size * next + Span.Uses] = Math.max(0, rows.span(next, Span.Uses) - spared);
    }
    this.join(table, found, false);
    return rows.addAbove(row, place.node, found, clockLimit, positionLimit);
  }

  /** The same for the row that every swim begins with. Returns whether it did. */
  lengthenFirst(row: Outcomes, longer: Outcomes, uses: number): boolean {
    if (!this.pays(row, THE_START, uses, 0)) return false;
    this.join(row, longer, true);
    return true;
  }

  /** Chooses the `onward` rows. */
  private pays({ values, chances, first, size }: Table, place: Place, uses: number, level: number): boolean {
    const { rows, shores } = this;
    let saved = -STEPS_AN_OUTCOME * (size + OUTCOMES_A_ROW);
    if (uses + saved < 0) return false;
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
      const next = place === THE_START ? longest : this.matching(longest, level);
      const gain = steps - STEPS_AN_OUTCOME * (rows.span(next, Span.Width) - 1);
      if (next === NO_ROW || gain < 0) continue;
      this.onward[index] = next;
      saved += gain;
    }
    return saved > 0;
  }

  /** Outcomes merge best where they have crossed as many rolls, so a row is joined only to those of about its own level. */
  private matching(longest: number, level: number): number {
    const { rows } = this;
    let row = longest;
    while (rows.span(row, Span.Level) > level) row = rows.span(row, Span.Shorter);
    return rows.span(row, Span.Level) < level - 1 || rows.isPinned(row) ? NO_ROW : row;
  }

  private join({ values, chances, first, size }: Table, found: Outcomes, isFirst: boolean): void {
    const { rows, shores } = this;
    const { outcomes: later, chances: laterChances, graph } = rows;
    found.clear();
    for (let index = 0; index < size; index++) {
      const at = Outcome.Size * (first + index);
      const time = values[at + Outcome.Time]!;
      const move = values[at + Outcome.Move]!;
      const rise = values[at + Outcome.Rise]!;
      const next = this.onward[index]!;
      if (next === NO_ROW) found.add(values[at + Outcome.Node]!, time, move, rise, chances[first + index]!);
      const from = rows.span(next, Span.First);
      const to = from + rows.span(next, Span.Width);
      for (let outcome = from; outcome < to; outcome++) {
        const chance = chances[first + index]! * laterChances[outcome]!;
        if (chance < NEGLIGIBLE) continue;
        const then = Outcome.Size * outcome;
        const node = later[then + Outcome.Node]! | 0;
        const furthest = Math.max(rise, move + later[then + Outcome.Rise]!);
        const moved = graph.hasEnded(node) ? 0 : move + later[then + Outcome.Move]!;
        if (isFirst && furthest >= shores.last) found.add(0, 0, 0, shores.last, chance);
        else
          found.add(
            node,
            time + later[then + Outcome.Time]!,
            moved,
            isFirst ? shores.floor(furthest) : furthest,
            chance,
          );
      }
      this.effort += 1 + to - from;
    }
  }
}
