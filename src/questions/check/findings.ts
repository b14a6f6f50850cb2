import type { Grid } from "../../present/blocks.js";
import { figureLabel, length, percent, points } from "../../present/words.js";
import { describeCase } from "../../results/results.js";
import { DISTANCE_UNITS } from "../../values/units.js";
import { withCommas } from "../../values/write.js";
import type { Verdict } from "./answer.js";
import { type Drift, placeKey, RARE_ODDS, type Reading, rarerSide, type Where } from "./baseline.js";
import type { Bounded } from "./expectations.js";
import type { Breach } from "./judge.js";

const MOST_SHIFTS = 8;

export const ORPHAN =
  "its scenario is gone, or is no longer a scenario. If that is meant, delete the baseline too.";

export const FOREIGN =
  "A baseline holds only what its scenario has. Drop the flag, or put what it asks for into the scenario and record that.";

/** How to accept the changes to some files. */
export interface Accept {
  readonly lead: string;
  command(files: string[]): string;
}

export const differsFromBaseline = ({ drifts, vanished, unrecorded }: Verdict): boolean =>
  drifts.length + vanished.length + unrecorded.length > 0;

/** A table for each way to fail, with the case that each row is about. */
export function findings(verdict: Verdict): { grid: Grid; about: readonly Where[] }[] {
  const table = <Found extends Where>(
    title: string,
    header: string[],
    about: readonly Found[],
    cells: (found: Found) => string[],
    labels = 2,
  ) => ({
    grid: { title, header, rows: about.map(cells), labels },
    about,
  });
  const places = (title: string, about: readonly Where[]) =>
    table(title, ["case", "distance"], about, (where) => [
      describeCase(where),
      where.distance === null ? "all" : length(where.distance, verdict.units),
    ]);
  const [unsettled, broken] = [true, false].map((close) =>
    verdict.breaches.filter(({ swimsToSettle }) => (swimsToSettle !== undefined) === close),
  );
  const [rare, moved] = [true, false].map((wanted) =>
    withoutEchoes(verdict.drifts.filter((drift) => drift.rare === wanted)),
  );
  return [
    table("moved from the baseline", DRIFT_HEADER, moved!, (drift) => driftCells(verdict, drift)),
    table(
      `rare outcomes whose odds changed by more than a factor of ${RARE_ODDS.factor}`,
      DRIFT_HEADER.slice(0, -1),
      rare!,
      (drift) => [describeCase(drift), figureAt(verdict, drift), odds(drift.before), odds(drift.now)],
    ),
    table(
      "broken expectations",
      [...BREACH_HEADER, "difference"],
      broken!,
      (breach) => [...breachCells(verdict, breach), change(verdict, breach.figure, breach.bound, breach.value)[2]],
      3,
    ),
    table(
      "too close to call",
      [...BREACH_HEADER, "to settle it"],
      unsettled!,
      (breach) => [...breachCells(verdict, breach), toSettle(breach)],
      3,
    ),
    places("in the baseline, but vanished from the scenario", verdict.vanished),
    places("new, and not in the baseline", verdict.unrecorded),
    places("asked for by a flag, but not in the scenario", verdict.foreign),
  ].filter(({ about }) => about.length > 0);
}

const DRIFT_HEADER = ["case", "figure", "old", "new", "difference"];
const BREACH_HEADER = ["case", "figure", "expected", "found"];

export function shifts(verdict: Verdict & { file: string }): Grid[] {
  // In a sample, percentiles slip by a step all the time.
  if (
    verdict.shifts.length === 0 ||
    (verdict.drifts.length === 0 && verdict.shifts.some(({ before, now }) => before.swims ?? now.swims))
  )
    return [];
  const rows = verdict.shifts.slice(0, MOST_SHIFTS).map((drift) => driftCells(verdict, drift));
  const caption =
    verdict.shifts.length > rows.length ? `And ${verdict.shifts.length - rows.length} more.` : undefined;
  return [
    {
      title: `${verdict.file}: percentiles that moved, which fail nothing`,
      header: DRIFT_HEADER,
      rows,
      labels: 2,
      caption,
    },
  ];
}

/** When survival falls a point, `reached` and `drowned` mostly say the same again. */
function withoutEchoes(drifts: readonly Drift[]): Drift[] {
  const survival = new Map(
    drifts.flatMap((drift) => (drift.figure.name === "survival" ? [[placeKey(drift), drift.size]] : [])),
  );
  return drifts.filter(
    ({ figure, size, ...where }) =>
      !["reached", "drowned"].includes(figure.name) || !(Math.abs(size - survival.get(placeKey(where))!) < 1e-8),
  );
}

const PARTY_LABELS = {
  allSurvive: "chance that all survive",
  noneSurvive: "chance that none survive",
  expectedLost: "expected lost",
};

export const boundedLabel = (figure: Bounded): string =>
  figure.of === "party" ? PARTY_LABELS[figure.name] : figureLabel(figure);

export const isShare = ({ of, name }: Bounded): boolean =>
  of === "share" || (of === "party" && name !== "expectedLost");

const figureAt = ({ units }: Verdict, { figure, distance }: Where & { figure: Bounded }): string =>
  boundedLabel(figure) + (distance === null ? "" : ` at ${length(distance, units)}`);

const driftCells = (verdict: Verdict, drift: Drift): string[] => [
  describeCase(drift),
  figureAt(verdict, drift),
  ...change(verdict, drift.figure, drift.before.value, drift.now.value, drift.now.swims),
];

function breachCells(verdict: Verdict, breach: Breach): string[] {
  const [bound, value] = change(verdict, breach.figure, breach.bound, breach.value, breach.swims);
  return [
    describeCase(breach),
    figureAt(verdict, breach),
    `${breach.side === "min" ? "at least" : "at most"} ${bound} (line ${breach.at.line})`,
    value,
  ];
}

const toSettle = ({ swimsToSettle, solvable }: Breach): string =>
  Number.isFinite(swimsToSettle)
    ? `--swims ${withCommas(swimsToSettle!)}`
    : `no sample can; ${solvable ? "use --exact" : "loosen the bound"}`;

function odds(reading: Reading): string {
  const [chance, usual] = [rarerSide(reading), reading.value > 0.5];
  if (chance === 0) return usual ? "all" : "none";
  const rarity = chance < 1e-9 ? "under 1 in a billion" : `1 in ${withCommas(Number((1 / chance).toPrecision(3)))}`;
  return usual ? `all but ${rarity}` : rarity;
}

/** Old, new and difference, with as many decimals as it takes to tell the two apart. */
export function change(
  { units }: Pick<Verdict, "units">,
  figure: Bounded,
  before: number,
  now: number,
  swims: number | null = null,
): [string, string, string] {
  const scales = {
    share: [0.01, ""],
    range: [DISTANCE_UNITS[units], units],
    time: [1, "min"],
    party: [1, ""],
  } as const;
  const of = isShare(figure) ? "share" : figure.of;
  const [size, unit] = scales[of];
  const gap = Math.abs(now - before) / size;
  const decimals = gap === 0 ? 1 : Math.min(6, Math.max(of === "party" ? 2 : 1, 1 - Math.floor(Math.log10(gap))));
  if (of === "share")
    return [
      percent(before, null, decimals),
      percent(now, swims, decimals),
      `${points(now - before, decimals)} points`,
    ];
  const amount = (value: number): string =>
    `${withCommas(Number((value / size).toFixed(decimals)))} ${unit}`.trimEnd();
  return [amount(before), amount(now), `${now > before ? "+" : ""}${amount(now - before)}`];
}
