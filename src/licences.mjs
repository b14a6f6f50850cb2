// The notices that bundled libraries require, found from what esbuild put in each bundle.
import { readdirSync, readFileSync } from "node:fs";

/** One text with the notice of every library that has code in these builds. */
export function licencesOf(...builds) {
  const files = builds
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap(({ inputs }) => Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0));
  const folders = new Set(files.flatMap((file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  return [...new Set([...folders].sort().map(noticeOf))].join("\n\n---\n\n");
}

function noticeOf(folder) {
  const read = (file) => readFileSync(`${folder}/${file}`, "utf8");
  const named = (pattern) => readdirSync(folder).filter((file) => pattern.test(file));
  const { name } = JSON.parse(read("package.json"));
  const own = named(/^(licen[cs]e|copying|notice)/i).map(read);
  // Some, such as seedrandom, have theirs at the end of the README.
  const texts =
    own.length > 0 ? own : named(/^readme/i).flatMap((file) => /^Copyright\b.*/ms.exec(read(file)) ?? []);
  if (texts.length === 0) throw new Error(`${name} is bundled, but its licence notice was not found`);
  return [name, ...texts.map((text) => text.trim())].join("\n\n");
}
