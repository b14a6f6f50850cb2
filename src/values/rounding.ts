/** Far above floating-point error, far below any difference that a rule draws. */
export const SLACK = 1e-9;

/** Floors the value that was meant: 14 x 1.3 / 1.3 is 14. */
export const roundDown = (value: number): number => Math.floor(value + SLACK);

/** The `+ 0` turns the -0 that ceiling zero would give into 0. */
export const roundUp = (value: number): number => Math.ceil(value - SLACK) + 0;

/** Drops the floating-point dust from a computed value, so that 0.1 + 0.2 is written 0.3. */
export const tidy = (value: number): number => ((value | 0) === value ? value + 0 : Number(value.toPrecision(12)));
