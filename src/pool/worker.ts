import { perform, type Tasks, tasksFor } from "../engine/tasks.js";
import { BUILT_IN } from "../rulesets/index.js";
import { importPlugin } from "./plugins.js";

let tasks: Tasks | undefined;

export default async ([plugins, name, parameters]: [string[], keyof Tasks, unknown[]]): Promise<unknown> => {
  tasks ??= tasksFor([...BUILT_IN, ...(await Promise.all(plugins.map(importPlugin))).flat()]);
  return perform(tasks, name, parameters);
};
