import { product, sum } from "simple-statistics";
import type { Weather as Shared } from "../engine/play/case.js";
import { SeededChance, stream } from "../engine/play/chance.js";
import { Branches } from "../rulesets/branches.js";
import type { Chance } from "../rulesets/odds.js";
import { certain, type Distribution } from "../values/dice/distribution.js";
import { fail } from "../values/faults.js";
import { withCommas } from "../values/write.js";
import { outcomeAt, shareOf } from "./figures.js";
import { type Lab, measure } from "./measure.js";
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
const JOBS_AT_ONCE = 8000;

/** In a given sea the swimmers' fates are independent, so their chances multiply there, and only there. */
export async function partyOf(
  jobs: readonly ScenarioJob[],
  lab: Lab,
): Promise<{ rows: PartyRow[]; notices: string[] }> {
  const notices = new Set<string>();
  const rows: PartyRow[] = [];
  let waiting: { party: ScenarioJob[]; weathers: Weather[] }[] = [];
  let queued = 0;

  async function workOut(): Promise<void> {
    const inEachWeather = waiting.flatMap(({ party, weathers }) =>
      weathers.flatMap((weather, index) => party.map((member) => inWeather(member, weather, index))),
    );
    const survivals = await measure(inEachWeather, lab, (measurement, { swimCase: { distances } }) =>
      (distances.length > 0 ? distances : [null]).map((distance) => outcomeAt(measurement, distance).survival),
    );
    let next = 0;
    for (const { party, weathers } of waiting) {
      rows.push(
        ...combine(
          party[0]!,
          weathers,
          weathers.map(() => party.map(() => survivals[next++]!)),
        ),
      );
    }
    [waiting, queued] = [[], 0];
  }

  for (const party of partiesOf(jobs)) {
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
    waiting.push({ party, weathers });
    queued += party.length * weathers.length;
    if (queued >= JOBS_AT_ONCE) await workOut();
  }
  await workOut();
  return { rows, notices: [...notices] };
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

/** Members get dice of their own: the product of two estimates is only fair if they are independent. */
function inWeather(member: ScenarioJob, { shared, chance }: Weather, index: number): ScenarioJob {
  return {
    ...member,
    swimCase: { ...member.swimCase, ...shared },
    swims: Math.max(1, Math.floor(member.swims * chance)),
    seed: JSON.stringify([member.seed, "party", member.named.swimmer, index]),
  };
}

/** `survivals` go by weather, then member, then distance. */
function combine(
  { named, swimCase }: ScenarioJob,
  weathers: readonly Weather[],
  survivals: number[][][],
): PartyRow[] {
  return survivals[0]![0]!.map((_, distance) => {
    const expected = (figure: (members: number[]) => number): number =>
      sum(
        weathers.map(({ chance }, index) => chance * figure(survivals[index]!.map((member) => member[distance]!))),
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
