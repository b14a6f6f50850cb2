import { type Lab, phaseOf } from "../../results/lab.js";
import { distinct } from "../../results/results.js";
import type { Scenario } from "../../scenario/scenario.js";
import { collect, fail } from "../../values/faults.js";
import { listOf } from "../../values/names.js";
import { type Tables, tablesOf } from "../table/answer.js";
import { type Changes, changesIn } from "../table/changes.js";
import { otherNotices, titleOf } from "../table/footnote.js";
import { type Held, heldIn } from "../table/held.js";
import { planTable } from "./entries.js";

type Titled = Tables & { readonly title: string; readonly bands: boolean };

export interface Screen {
  readonly name: string;
  readonly tables: readonly Titled[];
  /** These two are the scenario's, before any table changes it. */
  readonly held: Held;
  readonly houseRules: readonly Changes[];
  readonly notices: readonly string[];
}

export async function screenOf(whole: Scenario, lab: Lab): Promise<Screen> {
  if (!whole.screen?.length) {
    fail(
      whole.at,
      "there are no tables to print; list them under `screen`, as in `screen: [{ title: Swimming, rows: swimmer.con=3..18, cols: distance }]`",
    );
  }
  // Every table's faults are found before any is worked out.
  const planned = collect(whole.screen, (entry) => planTable(whole, entry));
  const tables: Titled[] = [];
  for (const [index, { title, bands, scenario, layout }] of planned.entries()) {
    const one = await tablesOf(
      scenario,
      layout,
      phaseOf(lab, index / planned.length, (index + 1) / planned.length),
    );
    tables.push({ ...one, title: title ?? titleOf(one), bands });
  }
  return {
    name: whole.name,
    tables,
    held: heldIn(whole),
    houseRules: changesIn(whole),
    notices: noticesOf(tables),
  };
}

/** Each once, with the tables that it is about, unless that is all of them. */
function noticesOf(tables: readonly Titled[]): string[] {
  return distinct(tables.flatMap(otherNotices)).map((notice) => {
    const titles = tables.filter(({ notices }) => notices.includes(notice)).map(({ title }) => `"${title}"`);
    return titles.length < tables.length ? `In ${listOf(titles)}: ${notice}` : notice;
  });
}
