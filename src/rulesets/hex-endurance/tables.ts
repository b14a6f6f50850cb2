// The source's two tables are lost. These are rebuilt through the three cells that its examples give.
import type { Table } from "../../values/kinds.js";
import { tidy } from "../../values/rounding.js";
import type { RuleTable } from "../contract.js";
import { ABILITY } from "../world.js";
import { EFFORTS, type Effort, SETTINGS, type Settings } from "./settings.js";

export type Row = Record<Effort, number>;

const atLeastZero = ({ sprint, sustained, exhausted }: Row): Row => ({
  sprint: Math.max(0, sprint),
  sustained: Math.max(0, sustained),
  exhausted: Math.max(0, exhausted),
});

/** Rows by ability score, from 0. Written rules can take a score past a supplied table's ends, where its nearest row serves. */
function byScore(supplied: Table<Effort>, reconstructed: (score: number) => Row): Row[] {
  const scores = Object.keys(supplied ?? {}).map(Number);
  const nearest = (score: number): number => Math.min(Math.max(score, scores[0]!), scores.at(-1)!);
  return Array.from({ length: ABILITY.max + 1 }, (_, score) =>
    atLeastZero(supplied ? supplied[nearest(score)]! : reconstructed(score)),
  );
}

/** Hexes a round, by Str. */
export function speedTable(settings: Settings): Row[] {
  return byScore(settings.speedTable, (str) => {
    const sprint = settings.sprintAtStr14 + settings.sprintPerStr * (str - 14);
    return { sprint, sustained: settings.sustainedShare * sprint, exhausted: settings.exhaustedShare * sprint };
  });
}

/** Rounds allowed, by Con. */
export function enduranceTable(settings: Settings): Row[] {
  return byScore(settings.enduranceTable, (con) => {
    const sprint = Math.max(0, settings.sprintRoundsAtCon12 + settings.sprintRoundsPerCon * (con - 12));
    const sustained = Math.max(0, settings.sustainedRoundsAtCon12 + settings.sustainedRoundsPerCon * (con - 12));
    return { sprint, sustained, exhausted: settings.exhaustedRoundsRatio * (sprint + sustained) };
  });
}

export function caveat({ speedTable, enduranceTable }: Settings): string | undefined {
  if (speedTable && enduranceTable) return undefined;
  const which = speedTable ? "table of rounds" : enduranceTable ? "table of speeds" : "tables";
  return `This rests on the reconstructed hex-endurance ${which}: the source gives three cells, and the rest are assumed.`;
}

export function printedTables(settings: Settings): RuleTable[] {
  const fromSource = (name: "sprintAtStr14" | "sprintRoundsAtCon12" | "sustainedRoundsAtCon12"): boolean =>
    settings[name] === Number(SETTINGS[name].default);
  return [
    printed("Speed, in hexes a round", "Str", speedTable(settings), settings.speedTable, {
      "14 sprint": fromSource("sprintAtStr14"),
    }),
    printed("Endurance, in rounds", "Con", enduranceTable(settings), settings.enduranceTable, {
      "12 sprint": fromSource("sprintRoundsAtCon12"),
      "12 sustained": fromSource("sustainedRoundsAtCon12"),
    }),
  ];
}

function printed(
  title: string,
  ability: string,
  table: Row[],
  supplied: Table<Effort>,
  sourced: Record<string, boolean>,
): RuleTable {
  const cells = (row: Row, score: number): string[] =>
    EFFORTS.map((effort) => `${!supplied && sourced[`${score} ${effort}`] ? "*" : ""}${tidy(row[effort])}`);
  return {
    title,
    header: [ability, ...EFFORTS],
    rows: table.flatMap((row, score) =>
      score >= ABILITY.min && (!supplied || supplied[score]) ? [[String(score), ...cells(row, score)]] : [],
    ),
    note: supplied
      ? "As you supplied it."
      : "* From the source. Every other cell is reconstructed, and so assumed.",
  };
}
