import { decay } from "../powers.js";

/**
 * The chance that a standard normal value lies between `from` and `to`.
 * simple-statistics is good to 1e-7 here, and exact answers are promised to 1e-9.
 */
export function normalChance(from: number, to: number): number {
  return from + to > 0 ? upperTail(from) - upperTail(to) : upperTail(-to) - upperTail(-from);
}

function upperTail(z: number): number {
  if (z < 0) return 1 - upperTail(-z);
  const density = decay((z * z) / 2) / Math.sqrt(2 * Math.PI);
  // Below 2 the power series converges within 60 terms; above it, the continued fraction does.
  let nested = z < 2 ? 1 : z;
  for (let term = 120; term >= 1; term--)
    nested = z < 2 ? 1 + (nested * z * z) / (2 * term + 1) : z + term / nested;
  return z < 2 ? 0.5 - density * z * nested : density / nested;
}
