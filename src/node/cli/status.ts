export const EXIT = { checkFailed: 1, badInput: 2, failure: 3, interrupted: 130 };
