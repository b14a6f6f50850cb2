import { workerData } from "piscina";
import { perform, type Tasks, tasksFor } from "../engine/tasks.js";
import { BUILT_IN } from "../rulesets/index.js";
import { importPlugin } from "./plugins.js";

const plugins = await Promise.all((workerData.plugins as string[]).map(importPlugin));
const tasks = tasksFor([...BUILT_IN, ...plugins.flat()]);

export default ([name, parameters]: [keyof Tasks, unknown[]]): unknown => perform(tasks, name, parameters);
