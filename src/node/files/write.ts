import { randomUUID } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { fail } from "../../values/faults.js";
import { isInput, reasonFor } from "./read.js";

const cannotWrite = (path: string, error: unknown): Error =>
  new Error(`cannot write ${path}: ${reasonFor(error)}`, { cause: error });

/** Lets a waiting Ctrl-C be heard. The first turn of the event loop may end without polling for it. */
export async function pause(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

const SLICE = 1 << 20;

/** Whole lines at a time, so that a large file is never all held twice, as text and as bytes. */
export function* slicesOf(text: string): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = text.indexOf("\n", start + SLICE) + 1 || text.length;
    yield text.slice(start, end);
  }
}

function writeParts(path: string, parts: Iterable<string>): void {
  const file = openSync(path, "w");
  try {
    for (const part of parts) writeFileSync(file, part);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/**
 * Writes every file or none, and never over an input. All are written aside first, then renamed into place with
 * nothing in between that could let an interrupt in.
 */
export async function writeTogether(
  files: readonly (readonly [path: string, content: string | readonly string[]])[],
  signal?: AbortSignal,
): Promise<void> {
  for (const [file] of files) {
    if (isInput(file))
      fail({ file }, "this is one of the command's inputs, so nothing was written; rename it, or write elsewhere");
  }
  const staged: [aside: string, path: string][] = [];
  const clear = (): void => {
    for (const [aside] of staged) rmSync(aside, { force: true });
  };
  // Ctrl-C exits without unwinding.
  process.on("exit", clear);
  let failing = "";
  try {
    await pause();
    for (const [path, content] of files) {
      failing = path;
      mkdirSync(dirname(path), { recursive: true });
      if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory())
        throw Object.assign(new Error(), { code: "EISDIR" });
      const aside = join(dirname(path), `.${basename(path)}.${randomUUID()}.tmp`);
      staged.push([aside, path]);
      writeParts(aside, typeof content === "string" ? slicesOf(content) : content);
      await pause();
    }
    signal?.throwIfAborted();
    for (const [aside, path] of staged) {
      failing = path;
      renameSync(aside, path);
    }
  } catch (error) {
    clear();
    throw error === signal?.reason ? error : cannotWrite(failing, error);
  } finally {
    process.off("exit", clear);
  }
}

/** Finds out before the work is done, and creates nothing. */
export function requireWritable(folder: string): void {
  let nearest = resolve(folder);
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  try {
    accessSync(nearest + sep, constants.W_OK);
  } catch (error) {
    throw cannotWrite(folder, error);
  }
}
