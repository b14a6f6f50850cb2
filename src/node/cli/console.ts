import { join } from "node:path";
import { styleText } from "node:util";
import { printable } from "../../present/blocks.js";
import type { Files } from "../../present/csv.js";
import { blankDocuments } from "../../present/documents.js";
import { terminal } from "../../present/terminal.js";
import type { Shared } from "../../questions/common-options.js";
import type { Host } from "../../questions/question.js";
import { RECORD } from "../../questions/run/record.js";

import { stem } from "../../scenario/rule-files.js";

import { listOf } from "../../values/names.js";
import { protect } from "../files/read.js";
import { writeResults } from "../files/results.js";
import { digest, writeRun } from "../files/run-record.js";
import { requireWritable } from "../files/write.js";
import { interruptibly } from "./interrupt.js";

type Flags = Shared & { readonly file?: string };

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
  const removed = RECORD in files ? await writeRun(folder, files) : await writeResults(folder, files);
  const wrote = names.length === 1 ? `Wrote ${join(folder, names[0]!)}` : `Wrote ${listOf(names)} to ${folder}`;
  return {
    news: flags.file ? [wrote] : [],
    warnings: removed?.length ? [`Removed an older run's ${listOf(removed)} from ${folder}`] : [],
  };
}
