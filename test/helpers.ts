import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { onTestFinished } from "vitest";
import { perform, tasksFor } from "../src/engine/tasks.js";
import { parseScenario } from "../src/node/files/load.js";
import { ask } from "../src/questions/question.js";
import { withArrivalRows } from "../src/questions/run/arrival-rows.js";
import { run } from "../src/questions/run/index.js";
import { casesOf } from "../src/scenario/cases.js";
import { InputError } from "../src/values/faults.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const CLI = join(ROOT, "dist/cli.js");
export const reference = (name, file = "scenario.yaml") => join(ROOT, "test/reference", name, file);

export const readCsv = (path) => parse(readFileSync(path), { columns: true, bom: true });

/** A folder that lasts for one test, with these files in it, and the built command to run there. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "swimlab-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    folder,
    path,
    write,
    read: (name) => readFileSync(path(name), "utf8"),
    csv: (name) => readCsv(path(name)),
    swimlab: (...args) =>
      spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: "utf8", maxBuffer: 1e8 }),
  };
}

/** Works cases out in this thread, from the source. */
export function runHere(rulesets) {
  const tasks = tasksFor(rulesets);
  return { threads: 1, send: async (task, report) => perform(tasks, task, report) };
}

export const lab = (scenario, method = "exact") => ({ runner: runHere(scenario.surroundings.rulesets), method });

export const answerTo = async (question, scenario, options = {}, where = lab(scenario)) =>
  ask(question, scenario, options, where);

export const exactly = async (source, options = {}) =>
  withArrivalRows(await answerTo(run, await parseScenario(source, options), options));

export const firstCase = async (source, options = {}) => (await exactly(source, options)).cases[0];

export const swimCases = async (source) => casesOf(await parseScenario(source)).map(({ swimCase }) => swimCase);

/** The message for a scenario that must be refused. */
export async function refusal(source) {
  try {
    await swimCases(source);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error("the scenario was accepted");
}
