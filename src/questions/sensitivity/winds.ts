// A setting for rough seas has no bearing on swims in a storm, so each wind's share of a case is solved once for all such changes.
import type { Case } from "../../engine/play/case.js";
import { playAlike } from "../../results/assumptions.js";
import type { Piece } from "../../results/measure.js";
import type { NamedCase } from "../../scenario/cases.js";
import { choicesOf, weighted } from "../../values/dice/distribution.js";

type Winds = readonly [wind: number, chance: number][];

/** Gives a function that cuts a changed case into the winds that it alters, and each of the others as the first case has it. */
export function cutterFor(one: NamedCase): (setting: string, changed: Case) => Piece[] | undefined {
  const { seas } = one.swimCase;
  const winds = choicesOf(seas[0]!.fields.wind!);
  if (seas.length > 1 || winds.length === 1) return () => undefined;
  const unchanged = winds.map((wind) => pieceOf(one.swimCase, [wind]));
  return (setting, changed) => {
    const isSpared = winds.map((wind, at) =>
      playAlike({ ...one, swimCase: unchanged[at]!.swimCase }, setting, pieceOf(changed, [wind]).swimCase),
    );
    const altered = winds.filter((_, at) => !isSpared[at]);
    if (altered.length === winds.length) return undefined;
    return [
      ...unchanged.filter((_, at) => isSpared[at]),
      ...(altered.length > 0 ? [pieceOf(changed, altered)] : []),
    ];
  };
}

function pieceOf(swimCase: Case, winds: Winds): Piece {
  const seas = swimCase.seas.map(({ after, fields }) => ({ after, fields: { ...fields, wind: weighted(winds) } }));
  return { swimCase: { ...swimCase, seas }, chance: winds.reduce((sum, [, chance]) => sum + chance, 0) };
}
