// Bundles the source into dist/. Few files start faster than many, and the pool needs a worker that is JavaScript.
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });

await build({
  entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts", worker: "src/pool/worker.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
  loader: { ".css": "text" },
});
chmodSync("dist/cli.js", 0o755);

await build({
  entryPoints: ["src/browser/page.ts", "src/browser/worker.ts"],
  outdir: "dist/browser",
  bundle: true,
  minify: true,
  target: "es2023",
  alias: { "csv-parse/sync": "csv-parse/browser/esm/sync", "csv-stringify/sync": "csv-stringify/browser/esm/sync" },
});

const { jsonSchema } = await import("../dist/index.js");
writeFileSync("dist/scenario.schema.json", JSON.stringify(await jsonSchema()));
