// Another scenario's party sheet or replacement table may have a result's name, and must not be lost.
import { createReadStream, statSync } from "node:fs";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import type { Files } from "../../present/csv.js";
import { fail } from "../../values/faults.js";
import { isInput } from "./read.js";
import { writeTogether } from "./write.js";

const FIRST_BYTES = 200;

const SEPARATOR = "[,;\\t]";

/** What every release has put first in a file of this name. */
const firstHeadingOf = (name: string): string =>
  name === "table.csv" || name === "tune.csv"
    ? "ruleset|swimmer|distance|plan|rescueAfter|(swimmer|sea|rules)\\.[^,]+"
    : "ruleset";

async function isAnotherTable(file: string, name: string): Promise<boolean> {
  if (extname(name) !== ".csv" || !statSync(file, { throwIfNoEntry: false })?.isFile() || isInput(file))
    return false;
  const start = await text(createReadStream(file, { end: FIRST_BYTES }));
  return (
    new RegExp(SEPARATOR).test(start) && !new RegExp(`^\\s*"?(${firstHeadingOf(name)})"?${SEPARATOR}`).test(start)
  );
}

export async function writeResults(folder: string, files: Files): Promise<void> {
  for (const name of Object.keys(files)) {
    const file = join(folder, name);
    if (await isAnotherTable(file, name))
      fail(
        { file },
        "this table is not one of swimlab's results, so nothing was written; rename it, or write elsewhere",
      );
  }
  await writeTogether(Object.entries(files).map(([name, content]) => [join(folder, name), content]));
}
