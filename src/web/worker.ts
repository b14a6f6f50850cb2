import { perform, type Tasks, tasksFor } from "../engine/tasks.js";
import { RULESETS } from "./rulesets.js";

const tasks = tasksFor(RULESETS);

self.onmessage = ({ data: [name, parameters] }: MessageEvent<[keyof Tasks, unknown[]]>) => {
  try {
    postMessage({ result: perform(tasks, name, parameters) });
  } catch (error) {
    postMessage({ error: (error as Error).message });
  }
};
