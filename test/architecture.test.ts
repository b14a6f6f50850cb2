import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ROOT } from "./helpers.js";

// A folder may import from those before it. docs/architecture.md draws the same order.
const PORTABLE = [
  "dice",
  "values",
  "rulesets",
  "engine",
  "input",
  "scenario",
  "analysis",
  "report",
  "charts",
  "browser",
];
const LAYERS = [...PORTABLE, "pool", "files", "pages", "index.ts", "cli"];

const imports = readdirSync(`${ROOT}src`, { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .flatMap((file) =>
    [...readFileSync(`${ROOT}src/${file}`, "utf8").matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, name]) => {
      const target = name.startsWith(".")
        ? new URL(name, `file:///src/${file}`).pathname.replace(/\.js$/, ".ts")
        : name;
      return { file, layer: file.split("/")[0], target };
    }),
  );

test("imports point one way", () => {
  const within = imports.filter(({ target }) => target.startsWith("/src/"));
  expect(within.length).toBeGreaterThan(100);
  expect(
    within.filter(({ layer, target }) => LAYERS.indexOf(target.split("/")[2]) > LAYERS.indexOf(layer)),
  ).toEqual([]);
});

test("what runs in a browser imports nothing from Node", () => {
  expect(imports.filter(({ layer, target }) => PORTABLE.includes(layer) && target.startsWith("node:"))).toEqual([]);
});

test("the engine names no ruleset", () => {
  expect(
    imports.filter(({ layer, target }) => layer === "engine" && /rulesets\/(index|\S+\/)/.test(target)),
  ).toEqual([]);
});
