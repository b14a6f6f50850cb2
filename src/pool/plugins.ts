import { pathToFileURL } from "node:url";
import { type Ruleset, rulesetsIn } from "../rulesets/contract.js";

/** The only place where swimlab runs someone else's code. Nothing in a scenario leads here. */
export async function importPlugin(path: string): Promise<Ruleset[]> {
  return rulesetsIn(await import(pathToFileURL(path).href));
}
