import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuildFailure, BuildOptions, Plugin } from "esbuild";
import { GLOBALS } from "../../rulesets/guard/globals.js";

const PROVIDED: Record<string, string> = {
  swimlab: "module.exports = swimlabHost.toolkit;",
  "swimlab:globals": `export const { ${Object.keys(GLOBALS).join(", ")} } = swimlabHost.globals;`,
};

const provide: Plugin = {
  name: "swimlab",
  setup(build) {
    build.onResolve({ filter: /^swimlab(:globals)?$/ }, ({ path }) => ({ path, namespace: "host" }));
    build.onLoad({ filter: /^/, namespace: "host" }, ({ path }) => ({ contents: PROVIDED[path] }));
    build.onResolve({ filter: /^(node:)?(crypto|perf_hooks)$/ }, ({ path }) => ({
      errors: [{ text: `it imports ${path}; take all chance from \`dice\`, and count rounds in the condition` }],
    }));
  },
};

/** Each file still knows where it lies, and so finds the data beside it. */
const keepPlaces: Plugin = {
  name: "places",
  setup(build) {
    build.onLoad({ filter: /\.[cm]?js$/, namespace: "file" }, async ({ path }) => {
      const source = readFileSync(path, "utf8");
      if (!/import\.meta|__dirname|__filename/.test(source)) return undefined;
      const [url, filename, folder] = [pathToFileURL(path), path, dirname(path)].map((place) =>
        JSON.stringify(place),
      );
      const define = {
        "import.meta.url": url!,
        "import.meta.filename": filename!,
        "import.meta.dirname": folder!,
        __filename: filename!,
        __dirname: folder!,
      };
      return { contents: (await build.esbuild.transform(source, { define, sourcefile: path })).code };
    });
  },
};

/**
 * A plug-in and its imports as one text, which takes "swimlab" and its globals from a variable called `swimlabHost`.
 * So it loads alike in any folder, whatever the nearest package.json says.
 */
async function bundle(path: string, options: BuildOptions): Promise<string> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    stdin: {
      contents: `import * as plugin from ${JSON.stringify(path)}; export default plugin.default;`,
      resolveDir: dirname(path),
    },
    bundle: true,
    inject: ["swimlab:globals"],
    logLevel: "silent",
    ...options,
    write: false,
  }).catch((failure: BuildFailure) => {
    const { text, location } = failure.errors?.[0] ?? { text: failure.message };
    throw new Error(location ? `${text} (${location.file}, line ${location.line})` : text);
  });
  return outputFiles[0]!.text;
}

/** A module. */
export function bundleForNode(path: string): Promise<string> {
  const js = `import { createRequire as swimlabRequire } from "node:module"; const require = swimlabRequire(${JSON.stringify(path)});`;
  return bundle(path, { format: "esm", platform: "node", banner: { js }, plugins: [provide, keepPlaces] });
}

/** A function of `swimlabHost`. */
export async function bundleForPage(path: string): Promise<string> {
  const code = await bundle(path, { format: "cjs", minify: true, charset: "utf8", plugins: [provide] });
  return `(swimlabHost) => { "use strict"; const module = {}; ${code}; return module.exports; }`;
}
