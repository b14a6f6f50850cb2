import type { Counter, Totalling } from "../counter.js";
import type { Graph } from "../graph/graph.js";
import type { Sources, Starts } from "../graph/starts.js";
import { SeededChance, type Stream, stream } from "../play/chance.js";
import { pick } from "./alias.js";
import { dealtAmong, type Part } from "./parts.js";
import { MOVE, NODE, OUTCOME, RISE, Row, TIME } from "./row.js";
import { Walker } from "./walker.js";

const WIDEST = 250_000;
const MOST_FAMILIES = 64;
const FEWEST_IN_A_FAMILY = 4000;
const BLOCK = 4096;
const MOST_VALUES_COUNTED = 1 << 17;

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
  let done = 0;
  for (const { sources, swims } of families) {
    const graph = graphWithRoom();
    if (walker?.graph !== graph) walker = new Walker(graph, bits);
    walker.expect(swims);
    const first = starts && new FirstRow(graph, starts.into(graph, sources), swims, walker);
    let counter = totalling.counter(graph.nodes);
    for (let drawn = 0; drawn < swims; drawn += BLOCK) {
      const size = Math.min(BLOCK, swims - drawn);
      const listed = first ? first.deal(size, bits) : size;
      for (let swim = 0; swim < listed; swim++) {
        walker.tiers.done = (drawn + (size * (swim + 1)) / listed) / swims;
        (first ? first.walkOn(swim) : walker.enter()).countIn(counter);
      }
      if (counter.size > MOST_VALUES_COUNTED) {
        totals = [totalling.add([...totals, counter.total()])];
        counter = totalling.counter(graph.nodes);
      }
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

class FirstRow {
  private readonly row: Row;
  private readonly walking = new Int32Array(BLOCK);
  /** By outcome. */
  private readonly counts: Float64Array;
  private readonly goesOn: Uint8Array;

  constructor(
    graph: Graph,
    sources: Sources,
    swims: number,
    private readonly walker: Walker,
  ) {
    this.row = new Row(graph, walker.shores, sources, { clock: 0, position: 0, swims, widest: WIDEST });
    walker.tiers.planAfter(this.row, { clock: 0, position: 0, swims });
    const { outcomes, width } = this.row;
    this.counts = new Float64Array(width);
    this.goesOn = new Uint8Array(width).map((_, outcome) =>
      Number(walker.goesOn(outcomes[OUTCOME * outcome + NODE]!, outcomes[OUTCOME * outcome + RISE]!)),
    );
  }

  /** Draws each swim's outcome, with no branch that depends on the dice. Lists those that go on, and says how many. */
  deal(swims: number, bits: Stream): number {
    const { counts, goesOn, walking } = this;
    const { columns, width } = this.row;
    let listed = 0;
    for (let swim = 0; swim < swims; swim++) {
      const outcome = pick(columns, width, bits());
      counts[outcome]!++;
      walking[listed] = outcome;
      listed += goesOn[outcome]!;
    }
    return listed;
  }

  walkOn(listed: number): Walker {
    const { outcomes } = this.row;
    const at = OUTCOME * this.walking[listed]!;
    return this.walker.walk(
      outcomes[at + NODE]! | 0,
      outcomes[at + TIME]!,
      outcomes[at + MOVE]!,
      outcomes[at + RISE]!,
    );
  }

  /** Counts the swims that ended within the row. */
  countIn(counter: Counter<unknown>): void {
    const { outcomes } = this.row;
    this.counts.forEach((count, outcome) => {
      if (count === 0 || this.goesOn[outcome]) return;
      const at = OUTCOME * outcome;
      counter.addRange(outcomes[at + NODE]!, outcomes[at + RISE]!, count);
      counter.addTime(outcomes[at + NODE]!, outcomes[at + TIME]!, count);
    });
  }
}
