import { perform, type Task, tasksFor } from "../engine/tasks.js";
import { RULESETS } from "./rulesets.js";

const tasks = tasksFor(RULESETS);

self.onmessage = ({ data }: MessageEvent<Task>) => {
  try {
    postMessage({ result: perform(tasks, data, () => {}) });
  } catch (error) {
    postMessage({ error: (error as Error).message });
  }
};
