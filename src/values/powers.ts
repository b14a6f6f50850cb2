// JavaScript engines differ in the last bit of `**` and `Math.exp`, which is enough to send a sampled swim another way.
// They agree on multiplying, so these give a browser the same chances as Node.

/** To a whole power, from 0 up. */
export function power(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  const half = power(base, Math.floor(exponent / 2));
  return half * half * (exponent % 2 === 1 ? base : 1);
}

/** e to the power of minus `x`, from 0 up. */
export function decay(x: number): number {
  if (x > 746) return 0;
  let series = 1;
  for (let term = 20; term >= 1; term--) series = 1 + (series * (x % 1)) / term;
  return power(1 / Math.E, Math.floor(x)) / series;
}
