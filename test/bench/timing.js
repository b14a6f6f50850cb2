import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "simple-statistics";

export const scratch = mkdtempSync(join(tmpdir(), "swimlab-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function scratchFile(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

const REPORT_MEMORY = scratchFile(
  "memory.cjs",
  'if (require("worker_threads").isMainThread) process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS));',
);

/** Runs a whole process once. */
function once(command, args) {
  const started = performance.now();
  const { status, stderr } = spawnSync(command, args, { encoding: "utf8", maxBuffer: 1e9 });
  if (status !== 0) throw new Error(`${[command, ...args].join(" ")} failed:\n${stderr}`);
  return {
    seconds: (performance.now() - started) / 1000,
    megabytes: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024,
  };
}

export const node =
  (...args) =>
  () =>
    once(process.execPath, ["--require", REPORT_MEMORY, ...args]);
export const swimlab = (...args) =>
  node("dist/cli.js", ...args.map(String), ...(args.length > 1 ? ["--out", scratch] : []));

export function compileBaseline() {
  const program = join(scratch, "open-sea");
  execFileSync("gcc", ["-O3", "-march=native", "-fopenmp", "test/bench/open-sea.c", "-o", program]);
  return (swims) => () => once(program, [String(swims)]);
}

/** The jobs take turns, so that a machine whose speed drifts slows each alike. Gives each job's medians. */
export function inTurn(rounds, ...jobs) {
  const runs = Array.from({ length: rounds }, () => jobs.map((job) => job()));
  return jobs.map((_, job) => ({
    seconds: median(runs.map((round) => round[job].seconds)),
    megabytes: median(runs.map((round) => round[job].megabytes)),
  }));
}
