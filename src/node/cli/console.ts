import { join } from "node:path";
import { styleText } from "node:util";
import { type Block, printable, type Renderer, render } from "../../present/blocks.js";
import type { Files } from "../../present/csv.js";
import { terminal } from "../../present/terminal.js";
import { stem } from "../../scenario/house-rules.js";
import { listOf } from "../../values/names.js";
import { protect } from "../files/read.js";
import { requireWritable, writeInto } from "../files/write.js";
import { interruptibly } from "./interrupt.js";

interface Flags {
  readonly quiet?: boolean;
  readonly out?: string;
  readonly file?: string;
  readonly plugin?: readonly string[];
}

const PROGRESS_DELAY = 300;

export function screen(): Renderer {
  const { isTTY, columns } = process.stdout;
  return terminal(
    isTTY && columns ? Math.min(columns, 120) : 100,
    isTTY && process.stdout.hasColors() ? (text) => styleText("bold", text) : undefined,
  );
}

export const onScreen = (blocks: readonly Block[]): string => render(blocks, screen());

export function show(blocks: readonly Block[]): void {
  process.stdout.write(onScreen(blocks));
}

export function tell({ quiet }: Flags, notices: readonly string[], ...more: string[]): void {
  const lines = [...notices.map((notice) => `Note: ${notice}`), ...more];
  if (!quiet && lines.length > 0)
    process.stderr.write(`${process.stderr.isTTY ? "\n" : ""}${lines.map(printable).join("\n")}\n`);
}

export const folderFor = ({ out, file }: { out?: string; file: string }): string =>
  out || join("reports", stem(file));

export const wrote = (folder: string, names: readonly string[]): string =>
  names.length === 1 ? `Wrote ${join(folder, names[0]!)}` : `Wrote ${listOf(names)} to ${folder}`;

/** Finds out before the work is done whether its results can be saved. */
export function prepareToWrite({ out, file, plugin = [] }: Flags): void {
  for (const path of plugin) protect(path);
  const folder = file ? folderFor({ out, file }) : out;
  if (folder) requireWritable(folder);
}

/** Saves first, so that a reader who closes the pipe early loses no file. */
export async function deliver(
  flags: Flags & { file: string },
  layOut: () => [files: Files, output: string, notices: readonly string[]],
): Promise<void> {
  const [files, output, notices] = await interruptibly(layOut);
  await writeInto(folderFor(flags), files);
  process.stdout.write(output);
  tell(flags, notices, wrote(folderFor(flags), Object.keys(files)));
}

/** Shows a progress bar on a terminal, once the work has taken long enough to need one. */
export async function withProgress<F extends Flags, T>(
  flags: F,
  work: (options: F & { onProgress?: (done: number) => void }) => Promise<T>,
): Promise<T> {
  prepareToWrite(flags);
  if (flags.quiet || !process.stderr.isTTY) return interruptibly(() => work(flags));
  const { SingleBar, Presets } = (await import("cli-progress")).default;
  const bar = new SingleBar(
    { format: "{bar} {percentage}%  {duration_formatted}", clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  let done = 0;
  const onProgress = (share: number): void => {
    done = share;
    bar.update(done);
  };
  const timer = setTimeout(() => bar.start(1, done), PROGRESS_DELAY);
  const clear = (): void => {
    clearTimeout(timer);
    bar.stop();
  };
  // Ctrl-C exits without unwinding.
  process.once("exit", clear);
  return interruptibly(() => work({ ...flags, onProgress })).finally(clear);
}

/** A word of a command that the user is told to type. */
export const shellWord = (word: string): string =>
  /^[\w./,:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
