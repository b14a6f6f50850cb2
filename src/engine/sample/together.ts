// Rulesets that meet the same swimmers, seas and dice differ by much less noise than two samples do.
import { RESCUED } from "../../rulesets/play.js";
import { countUpTo } from "../buffers.js";
import { tallying } from "../counter.js";
import { Graph } from "../graph/graph.js";
import { Starts } from "../graph/starts.js";
import { SeededChance, stream } from "../play/chance.js";
import type { Course } from "../play/course.js";
import { ticksToReach } from "../play/units.js";
import type { Tally } from "../tally.js";
import type { Part } from "./parts.js";
import { Walker } from "./walker.js";

/** Past so many rolls two swims have little left in common, and each goes on by its rows, with dice of its own. */
const SHARED_ROLLS = 48;
const SWIMS_BETWEEN_REPORTS = 4096;

export interface Paired {
  readonly base: Tally;
  readonly other: Tally;
  /** By distance: the swims that survive under only one of the two. */
  readonly unlike: readonly number[];
}

export function sampleTogether(
  courses: readonly [Course, Course],
  part: Part,
  report: (done: number) => void,
): Paired {
  const chance = new SeededChance(stream(part.seed, "shared", part.index));
  const [base, other] = courses.map((course) => sideOf(course, part)) as [Side, Side];
  const { distances } = courses[0].swimCase;
  const shores = distances.length > 0 ? distances.map(ticksToReach) : [Number.POSITIVE_INFINITY];
  const unlike = shores.map(() => 0);
  const rolls = new Float64Array(SHARED_ROLLS);
  let used = 0;
  const shared = (): number | undefined => (used < SHARED_ROLLS ? rolls[used++] : undefined);

  for (let swim = 0; swim < part.swims; swim++) {
    base.tiers.done = other.tiers.done = (swim + 1) / part.swims;
    const start = chance.uniform();
    for (let roll = 0; roll < SHARED_ROLLS; roll++) rolls[roll] = chance.uniform();
    used = 0;
    const one = base.play(start, shared);
    used = 0;
    const two = other.play(start, shared);
    for (let goal = 0; one !== two && goal < shores.length; goal++)
      if (one >= shores[goal]! !== two >= shores[goal]!) unlike[goal]!++;
    if (swim % SWIMS_BETWEEN_REPORTS === 0) report(swim / part.swims);
  }
  return { base: base.total(), other: other.total(), unlike };
}

interface Side {
  readonly tiers: Walker["tiers"];
  /** Gives the furthest shore that the swim would survive. */
  play(start: number, shared: () => number | undefined): number;
  total(): Tally;
}

function sideOf(course: Course, part: Part): Side {
  const graph = new Graph(course);
  const walker = new Walker(graph, stream(part.seed, "dice", part.index));
  walker.expect(part.swims);
  const counter = tallying(course.swimCase).counter(graph.nodes);
  const starts = Starts.worthListing(course, part);
  const sources = starts?.into(graph, starts.slice(part));
  let soFar = 0;
  const cumulative = sources?.map(([, chance]) => (soFar += chance));
  return {
    tiers: walker.tiers,
    play(start, shared) {
      if (sources) walker.walk(sources[firstAbove(cumulative!, start)]![0], 0, 0, 0, shared);
      else walker.enter(shared);
      walker.countIn(counter);
      return graph.nodes.ending(walker.node) === RESCUED ? Number.POSITIVE_INFINITY : walker.furthest;
    },
    total: () => counter.total(),
  };
}

const firstAbove = (cumulative: readonly number[], draw: number): number =>
  Math.min(cumulative.length - 1, countUpTo(cumulative, draw));
