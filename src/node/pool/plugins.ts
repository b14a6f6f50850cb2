import { type Ruleset, rulesetsIn } from "../../rulesets/contract.js";
import { fail } from "../../values/faults.js";

/** A plug-in as it was when it was loaded, in a form that can be sent to a worker. */
export interface Bundle {
  readonly path: string;
  readonly code: string;
}

const bundles = new WeakMap<Ruleset, Bundle>();

export const bundlesOf = (rulesets: readonly Ruleset[]): Bundle[] => [
  ...new Set(rulesets.flatMap((ruleset) => bundles.get(ruleset) ?? [])),
];

export async function importPlugin(path: string): Promise<Ruleset[]> {
  const { bundleForNode } = await import("./bundle.js");
  return importBundle({ path, code: await bundleForNode(path) });
}

/** The only place where swimlab runs someone else's code. Nothing in a scenario leads here. */
export async function importBundle(bundle: Bundle): Promise<Ruleset[]> {
  const { guarded, HOST } = await import("../../rulesets/guard/index.js");
  Object.assign(globalThis, { swimlabHost: HOST });
  const plugin = await import(`data:text/javascript;base64,${Buffer.from(bundle.code).toString("base64")}`);
  const refuse = (reason: string): never => fail({ file: "--plugin" }, `${bundle.path}: ${reason}`);
  return rulesetsIn(plugin).map((offered) => {
    // What is no ruleset at all is left for the caller to refuse.
    if (typeof offered?.rules !== "function") return offered;
    const ruleset = guarded(offered, refuse);
    bundles.set(ruleset, bundle);
    return ruleset;
  });
}
