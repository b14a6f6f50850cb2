import type { Counter, Totalling } from "../counter.js";
import type { Graph } from "../graph/graph.js";
import type { Sources, Starts } from "../graph/starts.js";
import { SeededChance, stream } from "../play/chance.js";
import { FirstRow } from "./first-row.js";
import { countIn, Outcome } from "./outcomes.js";
import { dealtAmong, type Part } from "./parts.js";
import { blockAfter, Walker } from "./walker.js";

const MOST_FAMILIES = 64;
const FEWEST_IN_A_FAMILY = 4000;
const MOST_VALUES_COUNTED = 1 << 17;
const MOST_OUTCOMES_KEPT = 250_000;

/** Draws every swim on its own: first from a row that follows the starts as far as pays, then along the rows of its nodes. */
export class Sampler {
  private walker: Walker | undefined;

  constructor(private readonly graphWithRoom: () => Graph) {}

  /** `starts` is undefined where there are too many to list. */
  sample<Total>(
    starts: Starts | undefined,
    totalling: Totalling<Total>,
    part: Part,
    report: (done: number) => void,
  ): Total {
    const chance = new SeededChance(stream(part.seed, "dice", part.index));
    const families = starts
      ? familiesIn(starts.slice(part), part.swims, chance)
      : [{ sources: [], swims: part.swims }];
    let totals: Total[] = [];
    let done = 0;
    for (const { sources, swims } of families) {
      const walker = this.walkerWithRoom();
      const { graph } = walker;
      let counter = totalling.counter(graph.nodes);
      walker.allowFor(swims, chance);
      const walkers = starts
        ? dealt(new FirstRow(graph, starts.into(graph, sources), swims), swims, chance, walker, counter)
        : { count: swims, place: (slot: number) => walker.enter(slot) };
      walker.demand.expect(walkers.count);
      for (let walked = 0; walked < walkers.count; ) {
        const size = blockAfter(walked, walkers.count);
        for (let slot = 0; slot < size; slot++) walkers.place(slot);
        walker.walk(size);
        walker.countIn(counter, size);
        if (counter.size > MOST_VALUES_COUNTED) {
          totals = [totalling.add([...totals, counter.total()])];
          counter = totalling.counter(graph.nodes);
        }
        walked += size;
        report((done + (swims * walked) / walkers.count) / part.swims);
      }
      totals.push(counter.total());
      done += swims;
      report(done / part.swims);
    }
    return totalling.add(totals);
  }

  /** Most of one family's rows are of no use to a later one, so they are kept only while they are few. */
  private walkerWithRoom(): Walker {
    const graph = this.graphWithRoom();
    if (this.walker?.graph !== graph || this.walker.rows.outcomesHeld > MOST_OUTCOMES_KEPT)
      this.walker = new Walker(graph);
    return this.walker;
  }
}

/** Counts the swims that end within the first row. The others are placed in the walker's slots, in the row's order. */
function dealt(row: FirstRow, swims: number, { bits }: SeededChance, walker: Walker, counter: Counter<unknown>) {
  const counts = row.deal(swims, bits);
  const { values } = row.outcomes;
  let count = 0;
  for (let outcome = 0; outcome < counts.length; outcome++) {
    const at = Outcome.Size * outcome;
    if (walker.goesOn(values[at + Outcome.Node]! | 0, values[at + Outcome.Rise]!)) count += counts[outcome]!;
    else if (counts[outcome]! > 0) {
      countIn(counter, values, at, counts[outcome]!);
      counts[outcome] = 0;
    }
  }
  let next = 0;
  function place(slot: number): void {
    while (counts[next] === 0) next++;
    counts[next]!--;
    for (let part = 0; part < Outcome.Size; part++)
      walker.swims[Outcome.Size * slot + part] = values[Outcome.Size * next + part]!;
  }
  return { count, place };
}

/** Neighbouring starts take their turns together, so that the rows which they use stay in the processor's cache. */
function familiesIn(sources: Sources, swims: number, chance: SeededChance): { sources: Sources; swims: number }[] {
  const families: { members: Sources[number][]; share: number }[] = [];
  for (const source of sources) {
    const last = families.at(-1);
    const isFull = !last || last.share >= Math.max(1 / MOST_FAMILIES, FEWEST_IN_A_FAMILY / swims);
    const family = isFull ? families[families.push({ members: [], share: 0 }) - 1]! : last;
    family.members.push(source);
    family.share += source[1];
  }
  const counts = dealtAmong(
    families.map(({ share }) => share),
    swims,
    chance,
  );
  return families
    .map(({ members, share }, index) => ({
      sources: members.map(([node, own]) => [node, own / share] as const),
      swims: counts[index]!,
    }))
    .filter((family) => family.swims > 0);
}
