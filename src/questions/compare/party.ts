// How the party fares under each ruleset, against the base.
import type { Block } from "../../present/blocks.js";
import { shortened } from "../../present/blocks.js";
import { PARTY_LINES } from "../../present/party.js";
import { MOST_ROWS } from "../../present/side-by-side.js";
import { points } from "../../present/words.js";
import { goalsOf } from "../../results/goals.js";
import { differenceOf, EXACT_PRECISION, signOf, wilson } from "../../results/intervals.js";
import type { PartyRow } from "../../results/party.js";
import type { PartyFigure } from "../../scenario/scenario.js";
import type { Comparison } from "./answer.js";

export const TOO_CLOSE = "too close to tell";

export function partyBlocks(comparison: Comparison, ruleset: string, members: number): Block[] {
  const { party, base, sweepKeys } = comparison;
  if (!party) return [];
  const [before = [], after = []] = [base, ruleset].map((name) => party.filter((row) => row.ruleset === name));
  const goals = goalsOf(comparison);
  const rows = after
    .slice(0, MOST_ROWS)
    .flatMap((row, index) =>
      PARTY_LINES.map(({ label, figure, of }) => [
        ...Object.values(row.sweep),
        goals[index % goals.length] ?? "",
        label,
        of(before[index]!),
        of(row),
        changeIn(figure, before[index]!, row, members),
      ]),
    );
  const grid = {
    title: "The party together, in one sea",
    header: [...sweepKeys, "to survive", "", base, ruleset, "change"],
    rows,
    labels: sweepKeys.length + 2,
  };
  return [shortened(grid, MOST_ROWS, "party.csv", after.length * PARTY_LINES.length)];
}

function changeIn(figure: PartyFigure, base: PartyRow, other: PartyRow, members: number): string {
  const scale = figure === "expectedLost" ? members : 1;
  const estimate = (row: PartyRow) => {
    const share = Math.min(1, row[figure] / scale);
    return { survival: share, ...wilson(share, row.draws) };
  };
  const isSampled = base.draws !== null || other.draws !== null;
  if (isSampled && signOf(differenceOf(estimate(other), estimate(base))) === 0) return TOO_CLOSE;
  const difference = other[figure] - base[figure];
  if (figure !== "expectedLost") return points(difference);
  const size = Math.abs(difference);
  return size < EXACT_PRECISION ? "0" : `${difference < 0 ? "-" : "+"}${size < 0.01 ? "<0.01" : size.toFixed(2)}`;
}
