// A plug-in gives the right answer or a refusal: the engine meets its rules only through this guard.

import { DAY } from "../../values/kinds.js";
import { Problem, quote } from "../../values/problem.js";
import { type Rules, type Ruleset, type SettingValues, STANDINGS } from "../contract.js";
import { wholeMilliseconds } from "../play.js";
import * as toolkit from "../toolkit.js";
import { GLOBALS } from "./globals.js";
import { GuardedRules, MEMBERS } from "./rules.js";
import { strictCopy } from "./values.js";

const MOST_ROUNDS_AUDITED = 15_000;

/** All that a bundled plug-in is given: what it imports from "swimlab", and its globals. */
export const HOST = { toolkit, globals: GLOBALS };

type Refuse = (reason: string) => never;

/** The same ruleset, but one that calls `refuse` where it would have broken the contract. */
export function guarded(ruleset: Ruleset, refuse: Refuse): Ruleset {
  requireSound(ruleset);
  const rules = (settings: SettingValues): Rules => {
    const blame = (member: string, error: unknown): never =>
      refuse(`${ruleset.name}, in \`${member}\`: ${firstLineOf(error)}`);
    const make = (): Rules => {
      const made = ruleset.rules(strictCopy(structuredClone(settings), "the settings"));
      if (typeof made?.enter !== "function" || typeof made.round !== "function")
        throw new Problem("it must return { enter, round }");
      return made;
    };
    const roundsInADay = Math.min(MOST_ROUNDS_AUDITED, Math.ceil(DAY / ruleset.roundSeconds) + 1);
    try {
      const own = make();
      const guard = new GuardedRules(own, make(), roundsInADay, blame);
      const offered = MEMBERS.filter((name) => own[name]);
      const checked = Object.fromEntries(offered.map((name) => [name, guard[name].bind(guard)]));
      // No audit covers a stopped clock, so a plug-in's is not used.
      return overlaid(own, { ...checked, stoppedClock: undefined });
    } catch (error) {
      return blame("rules", error);
    }
  };
  return overlaid(ruleset, { rules });
}

const firstLineOf = (error: unknown): string => String((error as Error)?.message ?? error).split("\n")[0]!;

/** Members that the guard does not know pass through, a class's methods among them. */
const overlaid = <T extends object>(original: T, members: Partial<T>): T =>
  Object.assign(Object.create(Object.getPrototypeOf(original)), original, members);

function requireSound({ name, roundSeconds, settings }: Ruleset): void {
  if (!Number.isFinite(roundSeconds)) throw new Problem(`give ${name} a number as \`roundSeconds\`, such as 6`);
  wholeMilliseconds(roundSeconds);
  for (const [key, setting] of Object.entries(settings ?? {})) {
    if (!Object.hasOwn(STANDINGS, setting?.standing))
      throw new Problem(
        `give ${quote(key)} of ${name} one of these standings: ${Object.keys(STANDINGS).join(", ")}`,
      );
  }
}
