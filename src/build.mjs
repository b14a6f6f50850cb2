// Bundles the source into dist/. The pool needs a worker that is JavaScript, and the workbench needs one file.
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { licencesOf } from "./licences.mjs";

rmSync("dist", { recursive: true, force: true });

const forNode = await build({
  entryPoints: { cli: "src/node/cli/start.ts", index: "src/index.ts", worker: "src/node/pool/worker.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // The libraries that every command needs go in too: finding their files took longer than a small run does.
  // Those left out are loaded only on demand, or have files of their own to find.
  external: ["piscina", "esbuild", "cli-progress", "linkedom", "@observablehq/plot"],
  // Inlines the engine's constants; bundling would otherwise turn them into variables.
  minifySyntax: true,
  minifyWhitespace: true,
  mainFields: ["module", "main"],
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  loader: { ".css": "text", ".yaml": "text" },
  metafile: true,
});
chmodSync("dist/cli.js", 0o755);

const forBrowser = await build({
  entryPoints: ["src/web/page.tsx", "src/web/worker.ts"],
  outdir: "dist/browser",
  bundle: true,
  minify: true,
  target: "es2023",
  charset: "utf8",
  loader: { ".css": "text", ".yaml": "text" },
  alias: { "csv-parse/sync": "csv-parse/browser/esm/sync", "csv-stringify/sync": "csv-stringify/browser/esm/sync" },
  metafile: true,
});

// Packed, it leaves the page small enough to mail.
writeFileSync("dist/browser/worker.js.gz", gzipSync(readFileSync("dist/browser/worker.js")));
rmSync("dist/browser/worker.js");
await build({
  entryPoints: ["src/web/style/index.css"],
  outfile: "dist/browser/style.css",
  bundle: true,
  minify: true,
});

writeFileSync("dist/BUNDLED-LICENCES.txt", `${licencesOf(forNode, forBrowser)}\n`);
writeFileSync("dist/browser/LICENCES.txt", licencesOf(forBrowser));

const { jsonSchema } = await import("../dist/index.js");
writeFileSync("dist/scenario.schema.json", JSON.stringify(await jsonSchema()));
