import { caseKey, type Drift, placeKey, type Where } from "../analysis/baseline.js";
import type { Verdict } from "../analysis/check.js";
import type { Breach } from "../analysis/expectations.js";
import { describeCase, groupBy } from "../analysis/results.js";
import type { FigureName } from "../analysis/target.js";
import { DISTANCE_UNITS } from "../values/units.js";
import { plural, withCommas } from "../values/write.js";
import { type Block, type Grid, shortened } from "./blocks.js";
import { escaped } from "./markup.js";
import { figureLabel } from "./tune.js";
import { length, percent, points } from "./words.js";

export interface CheckResult {
  readonly passed: boolean;
  readonly files: readonly (Verdict & { readonly file: string })[];
  /** Baselines whose scenario is gone. */
  readonly orphans: readonly string[];
  /** Baselines that were written. */
  readonly updated: readonly string[];
}

/** Gives the command that accepts the changes to these files. */
export type Accept = (files: string[]) => string;

const MOST_FINDINGS = 40;
const MOST_SHIFTS = 8;
const ORPHAN = "its scenario is gone. If that is meant, delete the baseline too.";

export function checkReport({ passed, files, orphans, updated }: CheckResult, accept: Accept): Block[] {
  const failed = files.filter((verdict) => !verdict.passed);
  const count = failed.length + orphans.length;
  const moved = failed.filter(
    ({ drifts, vanished, unrecorded }) => drifts.length + vanished.length + unrecorded.length > 0,
  );
  const summary = files.map((verdict) => [
    verdict.file,
    verdict.passed ? "ok" : "FAILED",
    ...[verdict.compared, verdict.tested].map(withCommas),
    verdict.swims === null ? "exact" : "sampled",
  ]);
  return [
    {
      heading: passed
        ? "Balance check passed"
        : `Balance check failed: ${count} of ${plural(files.length + orphans.length, "scenario")}`,
    },
    ...(files.length > 0
      ? [
          {
            header: ["scenario", "result", "baseline figures", "bounds", "method"],
            rows: summary,
            labels: 2,
            prose: true,
          },
        ]
      : []),
    ...orphans.map((file) => ({ text: `${file}: ${ORPHAN}` })),
    ...files.flatMap((verdict) => [
      ...findings(verdict).map(({ grid }) =>
        shortened(
          { ...grid, title: `${verdict.file}: ${grid.title}` },
          MOST_FINDINGS,
          "the output of --format junit",
        ),
      ),
      ...shifts(verdict),
    ]),
    ...(moved.length > 0
      ? [{ text: "If the change is meant, accept it with:" }, { code: accept(moved.map(({ file }) => file)) }]
      : []),
    ...(failed.some(({ breaches }) => breaches.some(({ swimsToSettle }) => swimsToSettle === undefined))
      ? [{ text: "To accept a broken expectation, edit its bound in the scenario." }]
      : []),
    ...(updated.length > 0 ? [{ text: `Recorded ${updated.join(", ")}.` }] : []),
  ];
}

/** A table for each way to fail, with the case that each row is about. */
function findings(verdict: Verdict): { grid: Grid; about: readonly Where[] }[] {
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
  const caseOnly = (where: Where): string[] => [
    describeCase(where),
    where.distance === null ? "all" : length(where.distance, verdict.units),
  ];
  const [unsettled, broken] = [true, false].map((close) =>
    verdict.breaches.filter(({ swimsToSettle }) => (swimsToSettle !== undefined) === close),
  );
  return [
    table("moved from the baseline", DRIFT_HEADER, withoutEchoes(verdict.drifts), (drift) =>
      driftCells(verdict, drift),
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
    table("in the baseline, but vanished from the scenario", ["case", "distance"], verdict.vanished, caseOnly),
    table("new, and not in the baseline", ["case", "distance"], verdict.unrecorded, caseOnly),
  ].filter(({ about }) => about.length > 0);
}

const DRIFT_HEADER = ["case", "figure", "old", "new", "difference"];
const BREACH_HEADER = ["case", "figure", "expected", "found"];

function shifts(verdict: Verdict & { file: string }): Grid[] {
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

const figureAt = ({ units }: Verdict, { figure, distance }: Where & { figure: FigureName }): string =>
  figureLabel(figure) + (distance === null ? "" : ` at ${length(distance, units)}`);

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

const toSettle = ({ swimsToSettle }: Breach): string =>
  Number.isFinite(swimsToSettle) ? `--swims ${withCommas(swimsToSettle!)}` : "no number of swims; use --exact";

/** Old, new and difference, with as many decimals as it takes to tell the two apart. */
function change(
  { units }: Verdict,
  { of }: FigureName,
  before: number,
  now: number,
  swims: number | null = null,
): [string, string, string] {
  const [size, unit] = of === "share" ? [0.01, ""] : of === "range" ? [DISTANCE_UNITS[units], units] : [1, "min"];
  const gap = Math.abs(now - before) / size;
  const decimals = gap === 0 ? 1 : Math.min(6, Math.max(1, 1 - Math.floor(Math.log10(gap))));
  if (of === "share")
    return [
      percent(before, null, decimals),
      percent(now, swims, decimals),
      `${points(now - before, decimals)} points`,
    ];
  const amount = (value: number): string => `${withCommas(Number((value / size).toFixed(decimals)))} ${unit}`;
  return [amount(before), amount(now), `${now > before ? "+" : ""}${amount(now - before)}`];
}

/** A suite for each scenario, and a test for each of its cases. */
export function checkJunit({ files, orphans }: CheckResult, accept: Accept): string {
  const suites = files.map((verdict) => {
    const lines = findings(verdict).flatMap(({ grid, about }) =>
      grid.rows.map((cells, row) => ({
        ...about[row]!,
        text: `${grid.title}: ${cells
          .slice(1)
          .map((cell, at) => `${grid.header[at + 1]} ${cell}`)
          .join(", ")}`,
      })),
    );
    const advice =
      verdict.drifts.length + verdict.vanished.length + verdict.unrecorded.length > 0
        ? [`Accept it with: ${accept([verdict.file])}`]
        : [];
    const tests = groupBy([...verdict.cases, ...lines], caseKey).map((ofCase) => {
      const failures = ofCase.flatMap((item) => ("text" in item ? [String(item.text)] : []));
      return { name: describeCase(ofCase[0]!), failures: failures.length > 0 ? [...failures, ...advice] : [] };
    });
    return { file: verdict.file, tests };
  });
  suites.push(...orphans.map((file) => ({ file, tests: [{ name: "baseline", failures: [ORPHAN] }] })));

  const counts = (tests: { failures: string[] }[]): string =>
    `tests="${tests.length}" failures="${tests.filter(({ failures }) => failures.length > 0).length}"`;
  const body = suites.flatMap(({ file, tests }) => [
    `  <testsuite name="${escaped(file)}" ${counts(tests)}>`,
    ...tests.map(({ name, failures }) => {
      const failure =
        failures.length > 0
          ? `<failure message="${escaped(failures[0]!)}">${failures.map(escaped).join("\n")}</failure>`
          : "";
      return `    <testcase classname="${escaped(file)}" name="${escaped(name)}">${failure}</testcase>`;
    }),
    "  </testsuite>",
  ]);
  const all = suites.flatMap(({ tests }) => tests);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="swimlab" ${counts(all)}>`,
    ...body,
    "</testsuites>",
    "",
  ].join("\n");
}
