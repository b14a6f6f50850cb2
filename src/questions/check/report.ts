import { type Block, shortened } from "../../present/blocks.js";
import { plural, withCommas } from "../../values/write.js";
import type { CheckResult } from "./answer.js";
import { type Accept, differsFromBaseline, FOREIGN, findings, ORPHAN, shifts } from "./findings.js";

const MOST_FINDINGS = 40;

export function checkReport({ passed, files, orphans, updated }: CheckResult, accept: Accept): Block[] {
  const failed = files.filter((verdict) => !verdict.passed);
  const count = failed.length + orphans.length;
  const moved = failed.filter(differsFromBaseline);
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
    ...(moved.length > 0 ? [{ text: accept.lead }, { code: accept.command(moved.map(({ file }) => file)) }] : []),
    ...(failed.some(({ foreign }) => foreign.length > 0) ? [{ text: FOREIGN }] : []),
    ...(failed.some(({ breaches }) => breaches.some(({ swimsToSettle }) => swimsToSettle === undefined))
      ? [{ text: "To accept a broken expectation, edit its bound in the scenario." }]
      : []),
    ...(updated.length > 0 ? [{ text: `Recorded ${updated.join(", ")}.` }] : []),
  ];
}
