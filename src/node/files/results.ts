// A result replaces only an earlier result, since a party's sheet or a table may have the same name.
import { createReadStream, statSync } from "node:fs";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import type { Files } from "../../present/csv.js";
import { fail } from "../../values/faults.js";
import { isInput } from "./read.js";
import { writeTogether } from "./write.js";

const FIRST_BYTES = 200;

const headedBy = (heading: string): RegExp => new RegExp(`^\\s*"?(${heading})"?[,;\\t]`);

/** What every release has written in a file of this name. */
function markOf(name: string): RegExp {
  if (name === "table.csv" || name === "tune.csv")
    return headedBy("ruleset|swimmer|distance|plan|rescueAfter|(swimmer|sea|rules)\\.[^,]+");
  if (extname(name) === ".csv") return headedBy("ruleset");
  return name.startsWith("check.") ? /Balance check|<testsuite/ : /swimlab/;
}

async function isSomeoneElses(file: string, name: string): Promise<boolean> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0 || isInput(file)) return false;
  return !markOf(name).test(
    await text(createReadStream(file, extname(name) === ".csv" ? { end: FIRST_BYTES } : {})),
  );
}

export async function writeResults(folder: string, files: Files): Promise<void> {
  for (const name of Object.keys(files)) {
    const file = join(folder, name);
    if (await isSomeoneElses(file, name))
      fail({ file }, "this is not one of swimlab's results, so nothing was written; rename it, or write elsewhere");
  }
  await writeTogether(Object.entries(files).map(([name, content]) => [join(folder, name), content]));
}
