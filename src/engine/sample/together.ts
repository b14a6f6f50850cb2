// Rulesets that meet the same swimmers, seas and dice differ by much less noise than two samples do.
import { RESCUED } from "../../rulesets/play.js";
import { countUpTo } from "../buffers.js";
import { tallying } from "../counter.js";
import { Edge, Graph, UNKNOWN } from "../graph/graph.js";
import { Starts } from "../graph/starts.js";
import { SeededChance, stream } from "../play/chance.js";
import type { Course } from "../play/course.js";
import { ticksToReach } from "../play/units.js";
import type { Tally } from "../tally.js";
import { Outcome } from "./outcomes.js";
import type { Part } from "./parts.js";
import { BLOCK, blockAfter, Walker } from "./walker.js";

/** Past so many rolls two swims have little left in common, and each goes on by its rows, with dice of its own. */
const SHARED_ROLLS = 48;
/** A swim's shared draws: one for its start, then its rolls. */
const DRAWS = 1 + SHARED_ROLLS;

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
  const draws = new Float64Array(DRAWS * BLOCK);

  for (let drawn = 0; drawn < part.swims; ) {
    const size = blockAfter(drawn, part.swims);
    for (let at = 0; at < DRAWS * size; at++) draws[at] = chance.uniform();
    base.play(size, draws);
    other.play(size, draws);
    for (let swim = 0; swim < size; swim++) {
      const one = base.survives(swim);
      const two = other.survives(swim);
      for (let goal = 0; one !== two && goal < shores.length; goal++)
        if (one >= shores[goal]! !== two >= shores[goal]!) unlike[goal]!++;
    }
    drawn += size;
    report(drawn / part.swims);
  }
  return { base: base.total(), other: other.total(), unlike };
}

interface Side {
  play(swims: number, draws: Float64Array): void;
  /** The furthest shore that a swim of the last block would survive. */
  survives(swim: number): number;
  total(): Tally;
}

function sideOf(course: Course, part: Part): Side {
  const graph = new Graph(course);
  const walker = new Walker(graph);
  walker.allowFor(part.swims, new SeededChance(stream(part.seed, "dice", part.index)));
  walker.demand.expect(part.swims);
  const counter = tallying(course.swimCase).counter(graph.nodes);
  const starts = Starts.worthListing(course, part);
  const sources = starts?.into(graph, starts.slice(part));
  let soFar = 0;
  const cumulative = sources?.map(([, chance]) => (soFar += chance));
  const { swims } = walker;

  /** Along single edges, where a lower draw passes more checks under any rules. */
  function takeSharedRolls(at: number, draws: Float64Array, from: number): void {
    for (
      let used = 0;
      used < SHARED_ROLLS && walker.goesOn(swims[at + Outcome.Node]! | 0, swims[at + Outcome.Rise]!);
    ) {
      const heading = graph.edgesFrom(
        swims[at + Outcome.Node]! | 0,
        swims[at + Outcome.Time]!,
        swims[at + Outcome.Move]!,
      );
      if (heading === UNKNOWN) return;
      const { edges } = graph;
      const rolls = edges[heading + Edge.End]! > heading + 2 * Edge.Size;
      const taken = graph.pick(heading, rolls ? draws[from + used++]! : 0);
      swims[at + Outcome.Rise] = Math.max(
        swims[at + Outcome.Rise]!,
        swims[at + Outcome.Move]! + edges[taken + Edge.Rise]!,
      );
      swims[at + Outcome.Move]! += edges[taken + Edge.Move]!;
      swims[at + Outcome.Time]! += edges[taken + Edge.Time]!;
      swims[at + Outcome.Node] = edges[taken + Edge.Next]!;
    }
  }

  return {
    play(count, draws) {
      swims.fill(0);
      for (let swim = 0; swim < count; swim++) {
        if (sources)
          swims[Outcome.Size * swim + Outcome.Node] = sources[firstAbove(cumulative!, draws[DRAWS * swim]!)]![0];
        else walker.enter(swim);
        takeSharedRolls(Outcome.Size * swim, draws, DRAWS * swim + 1);
      }
      walker.walk(count);
      walker.countIn(counter, count);
    },
    survives: (swim) =>
      graph.nodes.ending(swims[Outcome.Size * swim + Outcome.Node]!) === RESCUED
        ? Number.POSITIVE_INFINITY
        : swims[Outcome.Size * swim + Outcome.Rise]!,
    total: () => counter.total(),
  };
}

const firstAbove = (cumulative: readonly number[], draw: number): number =>
  Math.min(cumulative.length - 1, countUpTo(cumulative, draw));
