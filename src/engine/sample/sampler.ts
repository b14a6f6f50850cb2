import type { Totalling } from "../counter.js";
import type { Graph } from "../graph/graph.js";
import type { Sources, Starts } from "../graph/starts.js";
import { SeededChance, stream } from "../play/chance.js";
import { FirstRow } from "./first-row.js";
import { dealtAmong, type Part } from "./parts.js";
import { blockAfter, Walker } from "./walker.js";

const MOST_FAMILIES = 64;
const FEWEST_IN_A_FAMILY = 4000;
/** The first row is lengthened again whenever the swims drawn have grown so many times over. */
const GROWTH = 4;
const FEWEST_BETWEEN_ROWS = 512;
const MOST_VALUES_COUNTED = 1 << 17;
const MOST_OUTCOMES_KEPT = 250_000;

/**
 * Draws every swim on its own: first from a row that follows the starts as far as pays, then along the graph.
 * `starts` is undefined where there are too many to list.
 */
export function sample<Total>(
  graphWithRoom: () => Graph,
  starts: Starts | undefined,
  totalling: Totalling<Total>,
  part: Part,
  report: (done: number) => void,
): Total {
  const bits = stream(part.seed, "dice", part.index);
  const families = starts
    ? familiesIn(starts.slice(part), part.swims, new SeededChance(bits))
    : [{ sources: [], swims: part.swims }];
  let totals: Total[] = [];
  let walker: Walker | undefined;
  let first: FirstRow | undefined;
  let done = 0;
  for (const { sources, swims } of families) {
    const graph = graphWithRoom();
    // Most of one family's rows are of no use to a later one.
    if (walker?.graph !== graph || walker.rows.outcomesHeld > MOST_OUTCOMES_KEPT) {
      walker = new Walker(graph, bits);
      first = starts && new FirstRow(walker, bits);
    }
    walker.expect(swims);
    first?.begin(starts!.into(graph, sources));
    let counter = totalling.counter(graph.nodes);
    for (let drawn = 0, due = 0; drawn < swims; ) {
      if (drawn >= due) {
        first?.countIn(counter);
        first?.lengthen(swims - drawn);
        due = Math.max(GROWTH * drawn, FEWEST_BETWEEN_ROWS);
      }
      const size = blockAfter(drawn, swims);
      if (!first) for (let swim = 0; swim < size; swim++) walker.enter(swim);
      const walking = first ? first.deal(size) : size;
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
    first?.countIn(counter);
    totals.push(counter.total());
  }
  return totalling.add(totals);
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
