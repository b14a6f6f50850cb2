import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import { fail, InputError, type Place } from "../../values/faults.js";
import { decoded, MEGABYTE, NOT_UTF8, pastTheLimit } from "../../values/file-text.js";
import { quote } from "../../values/problem.js";

/** A file of the package's own, by its path from the built code. */
export const shippedFile = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "a file is in the way of the folder",
  EEXIST: "a file is in the way of the folder",
  EISDIR: "a folder is in the way",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ERR_ENCODING_INVALID_ENCODED_DATA: NOT_UTF8,
};

export const reasonFor = (error: unknown): string =>
  REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? (error as Error).message;

/** Every file that has been read, by its real path, so that none is written over. */
const inputs = new Set<string>();

export const isInput = (file: string): boolean => existsSync(file) && inputs.has(realpathSync.native(file));

export function protect(file: string): void {
  if (existsSync(file)) inputs.add(realpathSync.native(file));
}

export function release(file: string): void {
  inputs.delete(realpathSync.native(file));
}

/** `from` is where the file was named, if not on the command line. */
export function readText(file: string, from: Place = { file }, mostBytes = MEGABYTE): string {
  protect(file);
  return readUnprotected(file, from, mostBytes);
}

export function readUnprotected(file: string, from: Place, mostBytes: number): string {
  const refuse = (reason: string): never =>
    fail(from, `cannot read ${from.file === file ? "this" : quote(file)}: ${reason}`);
  try {
    const stats = statSync(file);
    if (!stats.isFile()) refuse(stats.isDirectory() ? "it is a folder" : "it is not an ordinary file");
    if (stats.size > mostBytes) refuse(pastTheLimit(mostBytes));
    return decoded(readFileSync(file));
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse(reasonFor(error));
  }
}

/** Paths written on Windows open everywhere. */
export function openBeside(path: string, from: Place): { file: string; text: string } {
  const file = isAbsolute(path) ? path : join(dirname(from.file), path.replaceAll("\\", "/"));
  return { file, text: readText(file, from) };
}
