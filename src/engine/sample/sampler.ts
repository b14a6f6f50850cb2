import type { Totalling } from "../counter.js";
import type { Graph } from "../graph/graph.js";
import type { Sources, Starts } from "../graph/starts.js";
import { SeededChance, stream } from "../play/chance.js";
import { FirstRow } from "./first-row.js";
import { Outcomes } from "./outcomes.js";
import { dealtAmong, type Part } from "./parts.js";
import { blockAfter, Walker } from "./walker.js";

const MOST_FAMILIES = 64;
const FEWEST_IN_A_FAMILY = 4000;
/** More take several turns, so that progress shows. */
const MOST_IN_A_TURN = 1 << 22;
const MOST_VALUES_COUNTED = 1 << 17;
const MOST_OUTCOMES_KEPT = 250_000;

/** Draws every swim on its own: first from a row that follows the starts as far as pays, then along the rows of its nodes. */
export class Sampler {
  private walker: Walker | undefined;
  private readonly outcomes = new Outcomes();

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
      const first = starts && new FirstRow(walker, starts.into(graph, sources), swims, this.outcomes);
      const walkers = first?.deal(chance.bits, counter) ?? swims;
      walker.demand.expect(walkers);
      for (let walked = 0; walked < walkers; ) {
        const size = blockAfter(walked, walkers);
        if (first) first.handOver(size);
        else for (let swim = 0; swim < size; swim++) walker.enter(swim);
        walker.walk(size);
        walker.countIn(counter, size);
        if (counter.size > MOST_VALUES_COUNTED) {
          totals = [totalling.add([...totals, counter.total()])];
          counter = totalling.counter(graph.nodes);
        }
        walked += size;
        report((done + (swims * walked) / walkers) / part.swims);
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
  return families.flatMap(({ members, share }, index) =>
    Array.from({ length: Math.ceil(counts[index]! / MOST_IN_A_TURN) }, (_, turn) => ({
      sources: members.map(([node, own]) => [node, own / share] as const),
      swims: Math.min(MOST_IN_A_TURN, counts[index]! - turn * MOST_IN_A_TURN),
    })),
  );
}
