// The notices that bundled libraries require, found from what esbuild put in each bundle.
import { existsSync, readdirSync, readFileSync } from "node:fs";

const foldersOf = (files) =>
  new Set(files.flatMap((file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
const manifestOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));

/** One text with the notice of every library that has code in these builds. */
export function licencesOf(...builds) {
  const read = foldersOf(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs)));
  const bundled = foldersOf(
    builds
      .flatMap(({ metafile }) => Object.values(metafile.outputs))
      .flatMap(({ inputs }) => Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0)),
  );
  // A dependency that was never read may be inside its user's own build, as internmap is in d3-array's.
  for (const folder of bundled) {
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) {
      const dependency = [`${folder}/node_modules/${name}`, `node_modules/${name}`].find(existsSync);
      if (dependency && !read.has(dependency)) bundled.add(dependency);
    }
  }
  return [...new Set([...bundled].sort().map(noticeOf))].join("\n\n---\n\n");
}

function noticeOf(folder) {
  const read = (file) => readFileSync(`${folder}/${file}`, "utf8");
  const named = (pattern) => readdirSync(folder).filter((file) => pattern.test(file));
  const { name } = manifestOf(folder);
  const own = named(/^(licen[cs]e|copying|notice)/i).map(read);
  // Some, such as seedrandom, have theirs at the end of the README.
  const texts =
    own.length > 0 ? own : named(/^readme/i).flatMap((file) => /^Copyright\b.*/ms.exec(read(file)) ?? []);
  if (texts.length === 0) throw new Error(`${name} is bundled, but its licence notice was not found`);
  return [name, ...texts.map((text) => text.trim())].join("\n\n");
}
