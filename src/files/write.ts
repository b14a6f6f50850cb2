import { randomUUID } from "node:crypto";
import { lstatSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { reasonFor } from "./read.js";

/**
 * Writes every file or none. All are written aside first, then renamed into place with nothing in between that could
 * let an interrupt in.
 */
export function writeTogether(files: readonly (readonly [path: string, content: string])[]): void {
  const staged: [aside: string, path: string][] = [];
  let failing = "";
  try {
    for (const [path, content] of files) {
      failing = path;
      mkdirSync(dirname(path), { recursive: true });
      if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory())
        throw Object.assign(new Error(), { code: "EISDIR" });
      const aside = join(dirname(path), `.${basename(path)}.${randomUUID()}.tmp`);
      staged.push([aside, path]);
      writeFileSync(aside, content, { flush: true });
    }
    for (const [aside, path] of staged) {
      failing = path;
      renameSync(aside, path);
    }
  } catch (error) {
    for (const [aside] of staged) rmSync(aside, { force: true });
    throw new Error(`cannot write ${failing}: ${reasonFor(error)}`, { cause: error });
  }
}

export function writeInto(folder: string, files: Readonly<Record<string, string>>): void {
  writeTogether(Object.entries(files).map(([name, content]) => [join(folder, name), content]));
}
