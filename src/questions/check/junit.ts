import { escaped } from "../../present/markup.js";
import { describeCase, groupBy } from "../../results/results.js";
import type { CheckResult } from "./answer.js";
import { caseKey } from "./baseline.js";
import { type Accept, differsFromBaseline, FOREIGN, findings, ORPHAN } from "./findings.js";
import { THE_PARTY } from "./party.js";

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
    const advice = [
      ...(differsFromBaseline(verdict) ? [`${accept.lead} ${accept.command([verdict.file])}`] : []),
      ...(verdict.foreign.length > 0 ? [FOREIGN] : []),
    ];
    const parties = verdict.party.map((row) => ({ ...row, swimmer: THE_PARTY }));
    const tests = groupBy([...verdict.cases, ...parties, ...lines], caseKey).map((ofCase) => {
      const failures = ofCase.flatMap((item) => ("text" in item ? [String(item.text)] : []));
      return { name: describeCase(ofCase[0]!), failures: failures.length > 0 ? [...failures, ...advice] : [] };
    });
    return { file: verdict.file, tests };
  });
  suites.push(...orphans.map((file) => ({ file, tests: [{ name: "baseline", failures: [ORPHAN] }] })));

  const counts = (tests: { failures: string[] }[]): string =>
    `tests="${tests.length}" failures="${tests.filter(({ failures }) => failures.length > 0).length}" errors="0"`;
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
