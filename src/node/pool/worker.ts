import { setFlagsFromString } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import { perform, type Reply, type Task, type Tasks, tasksFor } from "../../engine/tasks.js";
import { BUILT_IN } from "../../rulesets/index.js";
import { type Bundle, importBundle } from "./plugins.js";

if (workerData) setFlagsFromString(workerData);
let tasks: Tasks | undefined;

export default async ([plugins, id, task]: [Bundle[], number, Task]): Promise<Reply> => {
  tasks ??= tasksFor([...BUILT_IN, ...(await Promise.all(plugins.map(importBundle))).flat()]);
  return perform(tasks, task, (done) => parentPort!.postMessage([id, done]));
};
