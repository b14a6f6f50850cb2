import { perform, type Tasks, tasksFor } from "../../engine/tasks.js";
import { BUILT_IN } from "../../rulesets/index.js";
import { type Fault, InputError } from "../../values/faults.js";
import { type Bundle, importBundle } from "./plugins.js";

/** An error loses its class between threads, so a refusal travels as data. */
export type Reply = { readonly result: unknown } | { readonly faults: readonly Fault[] };

let tasks: Tasks | undefined;

export default async ([plugins, name, parameters]: [Bundle[], keyof Tasks, unknown[]]): Promise<Reply> => {
  tasks ??= tasksFor([...BUILT_IN, ...(await Promise.all(plugins.map(importBundle))).flat()]);
  try {
    return { result: await perform(tasks, name, parameters) };
  } catch (error) {
    if (error instanceof InputError) return { faults: error.faults };
    throw error;
  }
};
