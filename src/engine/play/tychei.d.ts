// seedrandom's main entry loads all seven of its generators, and Node's crypto.
declare module "seedrandom/lib/tychei.js" {
  import type { PRNG } from "seedrandom";
  export default function tychei(seed: string): PRNG;
}
