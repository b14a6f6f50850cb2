import { Problem, quote } from "../problem.js";

export type FaceTest = (face: number) => boolean;

/** Dice of one size, rolled together. */
export interface Pool {
  count: number;
  sides: number;
  kept: number;
  keepsLowest: boolean;
  explodes: boolean;
  /** Faces that are rolled again until another shows, and faces that are rolled again once. */
  neverShows: FaceTest[];
  rerolledOnce: FaceTest[];
  /** With this, the total is how many dice pass it. */
  success?: { test: FaceTest; side: "high" | "low" | "equal" };
  /** Negative for dice that are subtracted. */
  times: number;
}

const MAX_CONSTANT = 1_000_000;

const POOL = /^(\d*)d(\d+|%)(.*)$/;
const MODIFIER = /!|(rr|ro|r)([<>]=)?(\d+)|cs([<>]=?|=)?(\d+)|(kh|kl|dh|dl|k|d)(\d*)/g;

const TESTS: Record<string, (target: number) => FaceTest> = {
  "=": (target) => (face) => face === target,
  "<": (target) => (face) => face < target,
  ">": (target) => (face) => face > target,
  "<=": (target) => (face) => face <= target,
  ">=": (target) => (face) => face >= target,
};

/** Leaves one spelling of each form, with no spaces but those between two numbers. */
const compact = (notation: string): string =>
  notation
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/,? ?(drop|keep) ?(?:the )?(low|high)(?:est)?/g, (_, verb, end) => verb[0] + end[0])
    .replace(/(?<!\d) | (?!\d)/g, "")
    .replace(/-([lh])(?![a-z\d])/g, "d$1")
    .replace(/[x×]/g, "*");

/** With `count`, the notation is one pool without its own, such as `d6kh3`, and may have fewer dice than it keeps. */
export function readNotation(notation: string, count?: number): { pools: Pool[]; constant: number } {
  const text = compact(notation);
  const [, before = "1", sum = text, after = "1"] = /^(?:(\d+)\*)?\((.*)\)(?:\*(\d+))?$/.exec(text) ?? [];
  const pools: Pool[] = [];
  let constant = 0;
  for (const term of sum.split(/(?=[+-])/)) {
    const factors = term.replace(/^[+-]/, "").split("*");
    const [dice, ...moreDice] = factors.filter((factor) => !/^\d+$/.test(factor));
    if (moreDice.length > 0 || sum.startsWith("+")) throw notDice(notation);
    const times = [before, after, ...factors]
      .filter((factor) => factor !== dice)
      .reduce((product, factor) => product * Number(factor), term.startsWith("-") ? -1 : 1);
    if (dice === undefined) constant += times;
    else pools.push({ ...readPool(dice, notation, count), times });
    if (!(Math.max(Math.abs(constant), Math.abs(times)) <= MAX_CONSTANT))
      throw new Problem(`${quote(notation)} adds too large a number`);
  }
  return { pools, constant };
}

const notDice = (notation: string): Problem =>
  new Problem(`${quote(notation)} is not dice; write them like 3d6, 2d6+6 or 4d6dl1`);

function readPool(text: string, notation: string, givenCount?: number): Omit<Pool, "times"> {
  const [, dice, faces, modifiers = "?"] = POOL.exec(text) ?? [];
  if (modifiers.replace(MODIFIER, "") !== "") throw notDice(notation);
  const refuse = (reason: string): never => {
    throw new Problem(`${quote(notation)} ${reason}`);
  };
  const count = givenCount ?? Number(dice || 1);
  const sides = faces === "%" ? 100 : Number(faces);
  const pool: Omit<Pool, "times"> = {
    count,
    sides,
    kept: count,
    keepsLowest: false,
    explodes: false,
    neverShows: [],
    rerolledOnce: [],
  };
  let selects = false;

  for (const [, reroll, among = "=", face, compared = "=", target, selector, chosen] of modifiers.matchAll(
    MODIFIER,
  )) {
    if (reroll === "r") {
      refuse(
        `means one thing on Roll20 and another on Foundry; write \`rr${face}\` to roll again until the face is gone, or \`ro${face}\` to roll again once`,
      );
    } else if (reroll) {
      (reroll === "rr" ? pool.neverShows : pool.rerolledOnce).push(TESTS[among]!(Number(face)));
    } else if (target) {
      if (pool.success) throw notDice(notation);
      const side = compared === "=" ? "equal" : compared.startsWith(">") ? "high" : "low";
      pool.success = { test: TESTS[compared]!(Number(target)), side };
    } else if (selector) {
      if (selects) refuse("keeps or drops twice; once is the most");
      selects = true;
      pool.kept = selector.startsWith("k") ? Number(chosen || 1) : count - Number(chosen || 1);
      pool.keepsLowest = selector === "kl" || selector === "dh";
    } else {
      if (pool.explodes) throw notDice(notation);
      pool.explodes = true;
    }
  }

  if (sides < 1 || (givenCount === undefined && !(pool.kept >= 1 && pool.kept <= count)))
    refuse("must keep at least one die with sides, and no more dice than it rolls");
  if (selects && pool.explodes)
    refuse("both explodes and keeps or drops; in a formula, write the best of two as `max(d8!, d6!)`");
  if (selects && pool.success?.side === "equal") refuse("keeps or drops, so count its dice with `cs>=` or `cs<=`");
  if (pool.neverShows.length > 0 && pool.rerolledOnce.length > 0) refuse("has both `rr` and `ro`; keep one");
  return { ...pool, kept: Math.max(0, Math.min(pool.kept, count)) };
}
