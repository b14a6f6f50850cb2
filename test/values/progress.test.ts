import { expect, test } from "vitest";
import { caseCsv } from "../../src/present/csv.js";
import { readBaseline } from "../../src/questions/check/baseline-file.js";
import { watchStages } from "../../src/values/progress.js";

const names = ["a", "b", "c", "d"];
const cases = Array(200).fill({ ruleset: "r", swimmer: "a", sweep: {} });
const baseline = `baseline_format,ruleset,swimmer,distance_yd,figure,value,swims,sd\n${names.map((name) => `1,r,${name},9,survival,1,,\n`).join("")}`;

test.each([
  ["laying out CSV", () => caseCsv({ sweepKeys: [] }, [], cases, () => [[]])],
  ["reading a baseline", () => [...readBaseline(baseline, "b.csv")]],
])("%s reports progress that moves", (_, work) => {
  const seen = [];
  watchStages(() => (done) => seen.push(done));
  work();
  expect(seen).toEqual([...new Set(seen)].sort());
  expect(seen.at(-1)).toBeGreaterThan(0.7);
});
