import { chunk, product, sum } from "simple-statistics";
import type { How } from "../engine/methods.js";
import type { Weather as Shared } from "../engine/play/case.js";
import { SeededChance, stream } from "../engine/play/chance.js";
import { ask } from "../engine/tasks.js";
import { Branches } from "../rulesets/branches.js";
import type { Chance } from "../rulesets/odds.js";
import { certain, type Distribution } from "../values/dice/distribution.js";
import { fail, InputError } from "../values/faults.js";
import { withCommas } from "../values/write.js";
import { alike } from "./alike.js";
import { shareOf, survivalOf } from "./figures.js";
import { inLanes, type Lab } from "./lab.js";
import { byMethod, toShore } from "./measure.js";
import { type Answer, type CaseName, distinct, groupBy, type ScenarioJob } from "./results.js";

export interface PartyRow extends Omit<CaseName, "swimmer"> {
  /** In yards; null without distances. */
  readonly distance: number | null;
  readonly allSurvive: number;
  readonly noneSurvive: number;
  readonly expectedLost: number;
  /** The figures are at least as good as so many independent trials of the whole party would give. Null when exact. */
  readonly draws: number | null;
}

/** How one party fares. */
export interface Fate extends Pick<PartyRow, "draws"> {
  /** One for each distance. */
  readonly rows: readonly PartyRow[];
  readonly members: number;
  /** For each member; null when exact. */
  readonly swims: number | null;
  drawsWith(swims: number): number;
  readonly notice?: string;
}

/** One way that the weather can turn out. */
interface Weather {
  readonly shared: Shared;
  readonly chance: number;
}

const MOST_WEATHERS = 4000;
/** Weathers that share one graph. It is fixed, so that results never depend on the workers. */
const WEATHERS_A_TASK = 250;

/** Adds how its swimmers fare together to the answer for these jobs. */
export async function withParty<Some extends Answer>(answer: Some, jobs: readonly ScenarioJob[], lab: Lab) {
  const fates = await fatesOf(partiesOf(jobs), lab);
  return { ...withParties(answer, fates), party: fates.flatMap(({ rows }) => rows) };
}

/** The same answer, once it rests on these parties too. */
export const withParties = <Some extends Answer>(answer: Some, fates: readonly Fate[]): Some => ({
  ...answer,
  swims: answer.swims ?? fates.find(({ swims }) => swims !== null)?.swims ?? null,
  notices: distinct([...answer.notices, ...fates.flatMap(({ notice }) => notice ?? [])]),
});

/** A party is worked out wholly by one method, so that its noise is known. */
export function fatesOf(parties: readonly (readonly ScenarioJob[])[], lab: Lab): Promise<Fate[]> {
  return inLanes(parties, lab, async (party, own) => {
    if (own.method !== "exact if affordable") return fateOf(party, own);
    try {
      return await fateOf(party, { ...own, method: "exact" });
    } catch (error) {
      // A refusal to be exact is bad input. Any other fault of that kind shows again in the sample.
      if (!(error instanceof InputError)) throw error;
      const fate = await fateOf(party, { ...own, method: "sampled" });
      const notice = `The party had too many possibilities to work out exactly, and was sampled with ${withCommas(fate.swims!)} swims each.`;
      return { ...fate, notice: fate.notice ?? notice };
    }
  });
}

/** In a given sea the swimmers' fates are independent, so their chances multiply there, and only there. */
async function fateOf(party: readonly ScenarioJob[], lab: Lab): Promise<Fate> {
  const { swimCase, seed, at } = party[0]!;
  const swims = lab.method === "exact" ? null : party[0]!.swims;
  const every = everyWeather(swimCase);
  if (!every && swims === null)
    fail(at, "the sea can turn out in too many ways for an exact party; leave out --exact to sample it");
  const weathers = every ?? someWeathers(swimCase, seed);
  // Each weather gets its share of the swims, rounded down, so the heaviest swim counts for a little more than one.
  const drawsWith = (some: number): number =>
    every ? Math.min(...every.map(({ chance }) => Math.max(1, Math.floor(some * chance)) / chance)) : MOST_WEATHERS;
  const draws = swims && drawsWith(swims);
  const rows = combine(party[0]!, weathers, await survivalsIn(weathers, party.map(toShore), lab), draws);
  return {
    rows,
    members: party.length,
    swims,
    draws,
    drawsWith,
    notice: every
      ? undefined
      : `The party's figures rest on ${withCommas(MOST_WEATHERS)} draws of the sea, and are good to about 1.5 points.`,
  };
}

function someWeathers(shared: Shared, seed: string): Weather[] {
  const chance = new SeededChance(stream(seed, "weather"));
  return Array.from({ length: MOST_WEATHERS }, () => ({
    shared: drawWeather(shared, chance),
    chance: 1 / MOST_WEATHERS,
  }));
}

/** By member, then weather, then distance. */
async function survivalsIn(
  weathers: readonly Weather[],
  party: readonly ScenarioJob[],
  lab: Lab,
): Promise<number[][][]> {
  // Sampled members get dice of their own: the product of two estimates is only fair if they are independent.
  const groups = alike(party, ({ swimCase, named }) => (lab.method === "exact" ? swimCase : named));
  const survivals: number[][][] = [];
  await inLanes(groups, lab, async (members, own) => {
    const member = party[members[0]!]!;
    const { swimCase, swims, seed, named } = member;
    const inEach = async (howFor: (chance: number, index: number) => How): Promise<number[][]> => {
      const all = weathers.map(({ shared, chance }, index) => ({ weather: shared, how: howFor(chance, index) }));
      const found = await inLanes(chunk(all, WEATHERS_A_TASK), own, async (each, { runner, onProgress }) => {
        const tallies = await ask(runner, "inWeathers", { swimCase, each }, onProgress);
        return tallies.map((tally) =>
          survivalOf({ tally, swims: null }, swimCase.distances).outcomes.map(({ survival }) => survival),
        );
      });
      return found.flat();
    };
    const { result } = await byMethod(member, own, {
      exactly: (budget) => inEach(() => ({ budget })),
      sampled: () =>
        inEach((chance, index) => ({
          index: 0,
          of: 1,
          swimsInAll: swims,
          swims: Math.max(1, Math.floor(swims * chance)),
          seed: JSON.stringify([seed, "party", named.swimmer, index]),
        })),
    });
    for (const index of members) survivals[index] = result;
  });
  return survivals;
}

/** Jobs come ruleset by ruleset, then swimmer by swimmer. A party is every swimmer in one sweep cell. */
export function partiesOf(jobs: readonly ScenarioJob[]): ScenarioJob[][] {
  return groupBy(jobs, ({ named }) => named.ruleset).flatMap((underOneRuleset) => {
    const bySwimmer = groupBy(underOneRuleset, ({ named }) => named.swimmer);
    return bySwimmer[0]!.map((_, cell) => bySwimmer.map((cells) => cells[cell]!));
  });
}

function drawWeather({ seas, rescueAfter }: Shared, chance: Chance): Shared {
  const drawn = ([name, field]: [string, Distribution<unknown>]): [string, unknown] => [
    name,
    certain(chance.draw(field)),
  ];
  return {
    seas: seas.map(({ after, fields }) => ({
      after,
      fields: Object.fromEntries(Object.entries(fields).map(drawn)),
    })),
    rescueAfter: certain(chance.draw(rescueAfter)),
  };
}

function everyWeather(shared: Shared): Weather[] | undefined {
  const branches = new Branches();
  const weathers: Weather[] = [];
  do {
    if (weathers.push({ shared: drawWeather(shared, branches), chance: branches.chance }) > MOST_WEATHERS)
      return undefined;
  } while (branches.next());
  return weathers;
}

/** `survivals` go by member, then weather, then distance. */
function combine(
  { named, swimCase }: ScenarioJob,
  weathers: readonly Weather[],
  survivals: number[][][],
  draws: PartyRow["draws"],
): PartyRow[] {
  return survivals[0]![0]!.map((_, distance) => {
    const expected = (figure: (members: number[]) => number): number =>
      sum(
        weathers.map(({ chance }, index) => chance * figure(survivals.map((member) => member[index]![distance]!))),
      );
    const chanceOf = (figure: (members: number[]) => number): number =>
      shareOf(
        expected(figure),
        expected((members) => 1 - figure(members)),
      );
    const lost = (members: number[]): number[] => members.map((survival) => 1 - survival);
    return {
      ruleset: named.ruleset,
      sweep: named.sweep,
      distance: swimCase.distances[distance] ?? null,
      allSurvive: chanceOf(product),
      noneSurvive: chanceOf((members) => product(lost(members))),
      expectedLost: expected((members) => sum(lost(members))),
      draws,
    };
  });
}
