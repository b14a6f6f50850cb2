// Bundles the source into dist/. The pool needs a worker that is JavaScript, and the workbench needs one file.
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { licencesOf } from "./licences.mjs";

rmSync("dist", { recursive: true, force: true });

// Loading string-width takes as long as reading a scenario, and most tables never need it.
const widthOnDemand = {
  name: "string-width on demand",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^string-width$/, namespace: "file" }, ({ path }) => ({ path, namespace: "later" }));
    onLoad({ filter: /^/, namespace: "later" }, () => ({
      contents: 'export default (text) => require("string-width").default(text);',
      resolveDir: ".",
    }));
  },
};

const forNode = (options) =>
  build({
    outdir: "dist",
    bundle: true,
    platform: "node",
    target: "node20",
    // The libraries go in too: finding their files took longer than a small run does.
    // Those left out are loaded only on demand, or have files of their own to find.
    external: ["piscina", "esbuild", "cli-progress", "linkedom"],
    minifySyntax: true,
    minifyWhitespace: true,
    mainFields: ["module", "main"],
    loader: { ".css": "text", ".yaml": "text" },
    plugins: [widthOnDemand],
    metafile: true,
    ...options,
  });

const [library, worker, command] = await Promise.all([
  forNode({
    entryPoints: ["src/index.ts"],
    format: "esm",
    splitting: true,
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  }),
  forNode({ entryPoints: ["src/node/pool/worker.ts"], format: "cjs", outExtension: { ".js": ".cjs" } }),
  // A function of what `compiled.ts` lends it, since only a plain script can be run from bytecode.
  forNode({
    entryPoints: ["src/node/cli/start.ts"],
    format: "cjs",
    define: { "import.meta.url": "moduleUrl" },
    banner: { js: '((require, importModule, moduleUrl) => { "use strict"; const module = {};' },
    footer: { js: "return module.exports; })" },
    write: false,
  }),
  forNode({ entryPoints: { cli: "src/node/cli/bin.ts", compiled: "src/node/cli/compiled.ts" }, format: "esm" }),
]);
writeFileSync("dist/command.js", command.outputFiles[0].text.replaceAll("await import(", "await importModule("));
chmodSync("dist/cli.js", 0o755);
execFileSync(process.execPath, ["src/precompile.mjs"], { stdio: ["ignore", "ignore", "inherit"] });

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

writeFileSync("dist/BUNDLED-LICENCES.txt", `${licencesOf(library, worker, command, forBrowser)}\n`);
writeFileSync("dist/browser/LICENCES.txt", licencesOf(forBrowser));

const { jsonSchema } = await import("../dist/index.js");
writeFileSync("dist/scenario.schema.json", JSON.stringify(await jsonSchema()));
