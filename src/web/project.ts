// The files that the workbench holds in place of a folder.
import type { Files } from "../present/csv.js";

export interface Project {
  /** The path of the scenario. */
  readonly main: string;
  /** The scenario and what came with it, by their paths from its folder. */
  readonly files: Readonly<Files>;
}

export const baseName = (path: string): string => path.replace(/^.*[\\/]/, "");

export const textOf = ({ main, files }: Project): string => files[main]!;

export const withText = (project: Project, file: string, text: string): Project => ({
  ...project,
  files: { ...project.files, [file]: text },
});

/** Editors count a line break as one character, however the file has it. */
export const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Where a path leads from the file that names it. */
export function pathBeside(file: string, path: string): string {
  const steps = /^([a-z]:)?[\\/]/i.test(path) ? [] : file.split("/").slice(0, -1);
  for (const step of path.split(/[\\/]/)) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** A browser is not told which folder a file came from, so one that the user opened is known by its name alone. */
export function findFile(
  path: string,
  { files }: Project,
  shipped: Files,
): [file: string, text: string] | undefined {
  const file = [path, baseName(path)].find((name) => Object.hasOwn(files, name));
  if (file !== undefined) return [file, files[file]!];
  return Object.hasOwn(shipped, path) ? [path, shipped[path]!] : undefined;
}

export const isSheet = (file: string): boolean => /\.([ct]sv|txt)$/i.test(file);
