// Positions and times are whole numbers, so that they add up to the same total in any order.

/** A yard, a foot, a millimetre, and a knot's drift in a second, are all whole numbers of ticks. */
export const TICKS_PER_YARD = 82_296_000;

/** A hundred-thousandth of a yard: so near to a distance is a tie, and ties go to the swimmer. */
const TIE = 823;

export const toTicks = (yards: number): number => Math.round(yards * TICKS_PER_YARD);

/** The lowest position that counts as having reached so many yards. */
export const ticksToReach = (yards: number): number => toTicks(yards) - TIE;

export const toMilliseconds = (seconds: number): number => Math.round(seconds * 1000);
