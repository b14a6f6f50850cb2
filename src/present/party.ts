// The party's figures, in words and as a file.
import type { PartyRow } from "../results/party.js";
import type { Answer } from "../results/results.js";
import { PARTY_FIGURES, type PartyFigure } from "../scenario/scenario.js";
import { inUnits, longCsv } from "./csv.js";
import { percent } from "./words.js";

const chance = (share: number, { draws }: PartyRow): string =>
  percent(share, draws).replace("all", "always").replace("none", "never");

export const PARTY_LINES: { figure: PartyFigure; label: string; of(row: PartyRow): string }[] = [
  { figure: "allSurvive", label: "all do", of: (row) => chance(row.allSurvive, row) },
  { figure: "noneSurvive", label: "none do", of: (row) => chance(row.noneSurvive, row) },
  { figure: "expectedLost", label: "expected lost", of: (row) => row.expectedLost.toFixed(2) },
];

export function partyCsv(answer: Answer, rows: readonly PartyRow[]): string {
  const figures = Object.keys(PARTY_FIGURES) as PartyFigure[];
  const header = ["ruleset", ...answer.sweepKeys, `distance_${answer.units}`, ...Object.values(PARTY_FIGURES)];
  return longCsv(header, rows, (row) => [
    [
      row.ruleset,
      ...Object.values(row.sweep),
      inUnits(row.distance, answer),
      ...figures.map((figure) => row[figure]),
    ],
  ]);
}
