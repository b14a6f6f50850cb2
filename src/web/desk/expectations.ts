import { tableOf } from "../../present/charts/layout.js";
import type { CheckResult } from "../../questions/check/answer.js";
import type { Scenario } from "../../scenario/scenario.js";
import { labelOf } from "../../scenario/syntax/entry.js";
import { describePlace } from "../../values/faults.js";
import type { Asked } from "../messages.js";

/** A verdict on each line of `expect`. The command lists only those that fail. */
export function expectationsOf({ expect }: Scenario, { files }: CheckResult, asked: Asked): string {
  const holds =
    asked.ruleset || asked.swimmer || asked.distance || asked.set ? "✓ not broken by these options" : "✓ holds";
  const rows = expect.map(({ at, written }) => {
    const own = files[0]!.breaches.filter((breach) => describePlace(breach.at) === describePlace(at));
    const isBroken = own.some(({ swimsToSettle }) => swimsToSettle === undefined);
    const verdict = isBroken ? "✗ broken" : own.length > 0 ? "? too close to call" : holds;
    return [verdict, String(at.line), labelOf(written).replace(/^\{ (.*) \}$/, "$1")];
  });
  return rows.length > 0
    ? tableOf({ header: ["verdict", "line", "expectation"], rows, labels: 2, prose: true })
    : "";
}
