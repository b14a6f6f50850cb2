import type { Totalling } from "../counter.js";
import type { Graph } from "../graph/graph.js";
import type { Sources, Starts } from "../graph/starts.js";
import { SeededChance, stream } from "../play/chance.js";
import { FirstRow } from "./first-row.js";
import { dealtAmong, type Part } from "./parts.js";
import { blockAfter, Walker } from "./walker.js";

const MOST_FAMILIES = 64;
const FEWEST_IN_A_FAMILY = 4000;
const MOST_VALUES_COUNTED = 1 << 17;
const MOST_OUTCOMES_KEPT = 250_000;

/** Draws every swim on its own: first from a row that follows the starts as far as pays, then along the rows of its nodes. */
export class Sampler {
  private first: FirstRow | undefined;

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
      const first = this.firstRowWithRoom();
      const { walker } = first;
      const { graph } = walker;
      walker.expect(swims, chance);
      first.begin(starts?.into(graph, sources) ?? [], swims);
      let counter = totalling.counter(graph.nodes);
      for (let drawn = 0; drawn < swims; ) {
        const size = blockAfter(drawn, swims);
        if (!starts) for (let swim = 0; swim < size; swim++) walker.enter(swim);
        const walking = starts ? first.deal(size, chance.bits) : size;
        walker.walk(walking, size);
        walker.countIn(counter, walking);
        if (counter.size > MOST_VALUES_COUNTED) {
          totals = [totalling.add([...totals, counter.total()])];
          counter = totalling.counter(graph.nodes);
        }
        drawn += size;
        done += size;
        report(done / part.swims);
      }
      first.countIn(counter);
      totals.push(counter.total());
    }
    return totalling.add(totals);
  }

  /** Most of one family's rows are of no use to a later one, so they are kept only while they are few. */
  private firstRowWithRoom(): FirstRow {
    const graph = this.graphWithRoom();
    if (this.first?.walker.graph !== graph || this.first.walker.rows.outcomesHeld > MOST_OUTCOMES_KEPT)
      this.first = new FirstRow(new Walker(graph));
    return this.first;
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
  return families
    .map(({ members, share }, index) => ({
      sources: members.map(([node, own]) => [node, own / share] as const),
      swims: counts[index]!,
    }))
    .filter((family) => family.swims > 0);
}
