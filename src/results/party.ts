import { chunk, product, sum } from "simple-statistics";
import type { How } from "../engine/methods.js";
import type { Weather as Shared } from "../engine/play/case.js";
import { SeededChance, stream } from "../engine/play/chance.js";
import { ask } from "../engine/tasks.js";
import { Branches } from "../rulesets/branches.js";
import type { Chance } from "../rulesets/odds.js";
import { certain, type Distribution } from "../values/dice/distribution.js";
import { fail } from "../values/faults.js";
import { withCommas } from "../values/write.js";
import { alike } from "./alike.js";
import { shareOf, survivalOf } from "./figures.js";
import { byMethod, inLanes, type Lab, toShore } from "./measure.js";
import { type CaseName, groupBy, type ScenarioJob } from "./results.js";

export interface PartyRow extends Omit<CaseName, "swimmer"> {
  /** In yards; null without distances. */
  readonly distance: number | null;
  readonly allSurvive: number;
  readonly noneSurvive: number;
  readonly expectedLost: number;
}

/** One way that the weather can turn out. */
interface Weather {
  readonly shared: Shared;
  readonly chance: number;
}

const MOST_WEATHERS = 4000;
/** Weathers that share one graph. It is fixed, so that results never depend on the workers. */
const WEATHERS_A_TASK = 250;

/** In a given sea the swimmers' fates are independent, so their chances multiply there, and only there. */
export async function partyOf(
  jobs: readonly ScenarioJob[],
  lab: Lab,
): Promise<{ rows: PartyRow[]; notices: string[] }> {
  const notices = new Set<string>();
  const rows = await inLanes(partiesOf(jobs.map(toShore)), lab, async (party, own) => {
    const { swimCase, seed, at } = party[0]!;
    let weathers = everyWeather(swimCase);
    if (!weathers) {
      if (lab.method === "exact")
        fail(at, "the sea can turn out in too many ways for an exact party; leave out --exact to sample it");
      notices.add(
        `The party's figures rest on ${withCommas(MOST_WEATHERS)} draws of the sea, and are good to about 1.5 points.`,
      );
      const chance = new SeededChance(stream(seed, "weather"));
      weathers = Array.from({ length: MOST_WEATHERS }, () => ({
        shared: drawWeather(swimCase, chance),
        chance: 1 / MOST_WEATHERS,
      }));
    }
    return combine(party[0]!, weathers, await survivalsIn(weathers, party, own));
  });
  return { rows: rows.flat(), notices: [...notices] };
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
          swims: Math.max(1, Math.floor(swims * chance)),
          seed: JSON.stringify([seed, "party", named.swimmer, index]),
        })),
    });
    for (const index of members) survivals[index] = result;
  });
  return survivals;
}

/** Jobs come ruleset by ruleset, then swimmer by swimmer. A party is every swimmer in one sweep cell. */
function partiesOf(jobs: readonly ScenarioJob[]): ScenarioJob[][] {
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
    };
  });
}
