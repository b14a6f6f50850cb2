import { join } from "node:path";
import { styleText } from "node:util";
import { printable } from "../../present/blocks.js";
import type { Files } from "../../present/csv.js";
import { blankDocuments } from "../../present/documents.js";
import { terminal } from "../../present/terminal.js";
import { duration } from "../../present/words.js";
import type { Host } from "../../questions/question.js";
import { RECORD } from "../../questions/run/record.js";
import type { Shared } from "../../questions/shared.js";
import { MILLISECONDS_A_MINUTE } from "../../results/figures.js";
import type { Lab } from "../../results/lab.js";
import { stem } from "../../scenario/rule-files.js";
import { MINUTE } from "../../values/kinds.js";
import { listOf } from "../../values/names.js";
import { protect } from "../files/read.js";
import { digest, writeRun } from "../files/run-record.js";
import { requireWritable, writeInto } from "../files/write.js";
import { interruptibly } from "./interrupt.js";

type Flags = Shared & { readonly file?: string };

const PROGRESS_DELAY = 300;
const LEAST_TO_GO_BY = 0.0001;

const { isTTY, columns } = process.stdout;

export const host: Host = {
  screen: terminal(
    isTTY && columns ? Math.min(columns, 120) : 100,
    isTTY && process.stdout.hasColors() ? (text) => styleText("bold", text) : undefined,
  ),
  documents: blankDocuments,
  digest,
  interruptibly,
};

export function tell({ quiet }: Flags, notices: readonly string[], ...more: string[]): void {
  const lines = [...notices.map((notice) => `Note: ${notice}`), ...more];
  if (!quiet && lines.length > 0)
    process.stderr.write(`${process.stderr.isTTY ? "\n" : ""}${lines.map(printable).join("\n")}\n`);
}

const folderFor = ({ out, file }: Flags): string | undefined => out || (file && join("reports", stem(file)));

/** Finds out before the work is done whether its results can be saved. */
export function prepareToWrite(flags: Flags): void {
  for (const path of flags.plugin ?? []) protect(path);
  const folder = folderFor(flags);
  if (folder) requireWritable(folder);
}

/** Returns what to tell the user. The warnings are told even with --quiet, since a file has gone. */
export async function save(flags: Flags, files: Files = {}): Promise<{ news: string[]; warnings: string[] }> {
  const [folder, names] = [folderFor(flags)!, Object.keys(files)];
  if (names.length === 0) return { news: [], warnings: [] };
  const removed = RECORD in files ? await writeRun(folder, files) : await writeInto(folder, files);
  const wrote = names.length === 1 ? `Wrote ${join(folder, names[0]!)}` : `Wrote ${listOf(names)} to ${folder}`;
  return {
    news: flags.file ? [wrote] : [],
    warnings: removed?.length ? [`Removed an older run's ${listOf(removed)} from ${folder}`] : [],
  };
}

/** Shows a progress bar on a terminal, once the work has taken long enough to need one. */
export async function withProgress<T>(
  flags: Flags,
  work: (onProgress?: Lab["onProgress"]) => Promise<T>,
): Promise<T> {
  if (flags.quiet || !process.stderr.isTTY) return interruptibly(work);
  const { SingleBar, Presets } = (await import("cli-progress")).default;
  const bar = new SingleBar(
    { format: "{bar} {percentage}%  {left}", clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  const began = performance.now();
  let done = 0;
  const onProgress = (share: number): void => {
    done = share;
    const minutesLeft = (((performance.now() - began) / MILLISECONDS_A_MINUTE) * (1 - done)) / done;
    bar.update(done, {
      left: done > LEAST_TO_GO_BY ? `about ${duration(Math.max(minutesLeft, 1 / MINUTE))} left` : "",
    });
  };
  const timer = setTimeout(() => {
    bar.start(1, 0);
    onProgress(done);
  }, PROGRESS_DELAY);
  const clear = (): void => {
    clearTimeout(timer);
    bar.stop();
  };
  // Ctrl-C exits without unwinding.
  process.once("exit", clear);
  return interruptibly(() => work(onProgress)).finally(clear);
}
