import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { QUESTIONS } from "../src/questions/index.js";
import { ROOT } from "./helpers.js";

// A folder may import from those before it. docs/architecture.md draws the same order.
const PORTABLE = ["values", "rulesets", "engine", "scenario", "results", "present", "questions", "web"];
const LAYERS = [...PORTABLE, "node", "index.ts"];

const imports = readdirSync(`${ROOT}src`, { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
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
  expect(readdirSync(`${ROOT}src`).filter((name) => !LAYERS.includes(name) && !name.endsWith(".mjs"))).toEqual([]);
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

test("each folder of questions is on the list, under its own name", () => {
  const folders = readdirSync(`${ROOT}src/questions`).filter((name) => !name.endsWith(".ts"));
  expect(
    Object.entries(QUESTIONS)
      .map(([key, { name }]) => [key, name])
      .sort(),
  ).toEqual(folders.map((name) => [name, name]));
});
