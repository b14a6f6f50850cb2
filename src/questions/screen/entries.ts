// A `screen:` entry is read as the flags of `table` would be, with each fault put where it stands in the file.
import { flowOf } from "../../present/yaml.js";
import { casesOf } from "../../scenario/cases.js";
import { keysOf } from "../../scenario/keys.js";
import { override } from "../../scenario/overrides.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { ScreenTable } from "../../scenario/screen.js";
import { dotted } from "../../scenario/syntax/dotted.js";
import { type Entry, isBlank, type Pair, writtenOf } from "../../scenario/syntax/entry.js";
import { type Given, itemsOf, pairsOf, text } from "../../scenario/syntax/readers.js";
import { collect, describePlace, fail, InputError, type Place } from "../../values/faults.js";
import { type Layout, layoutOf } from "../table/answer.js";
import { readSide } from "../table/sides.js";

export interface Planned {
  readonly title?: string;
  readonly bands: boolean;
  readonly scenario: Scenario;
  readonly layout: Layout;
}

/** A list keeps its commas as they were typed, since `[8,5]` and `[8, 5]` are not read alike. */
const listed = (items: readonly Entry[]): string =>
  `[${items.map((item) => flowOf(writtenOf(item)) + ("runsOn" in item ? "," : ", ")).join("")}]`;

export function planTable(whole: Scenario, { value: table, at }: Given<ScreenTable>): Planned {
  let scenario = openToChange(whole, at);

  function placed<Result>(place: Place, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const moved = error.faults.map((fault) => {
        const isVague = fault.file.startsWith("--") || describePlace(fault) === describePlace(whole.at);
        const message = fault.message.replace(/(?<![\w`])--(\w+)/g, (flag, name) =>
          Object.hasOwn(table, name) || name === "show" ? `\`${name}\`` : flag,
        );
        return isVague ? { ...place, message } : fault;
      });
      throw new InputError(
        moved.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0)),
      );
    }
  }

  /** Tries each item alone first, so that a fault is put at its own item. */
  function withItems<Result>(entry: Entry, work: (items: readonly Entry[]) => Result): Result {
    collect(itemsOf(entry), (item) => placed(item.at, () => work([item])));
    return placed(entry.at, () => work(itemsOf(entry)));
  }

  const keyed = (entry: Entry, example: string): Pair[] =>
    dotted(pairsOf(entry, example), [...keysOf(scenario).keys()]);

  function narrow(option: "ruleset" | "swimmer" | "distance"): void {
    const entry = table[option];
    if (entry) scenario = withItems(entry, (items) => override(scenario, { [option]: items.map(text.read) }));
  }

  function set(item: Entry): void {
    const settings: [Place, string][] =
      "text" in item
        ? [[item.at, item.text]]
        : keyed(item, "sea.wind: 3").map(([key, value]) => [key.at, `${key.text}=${flowOf(writtenOf(value))}`]);
    collect(settings, ([place, setting]) => {
      scenario = placed(place, () => override(scenario, { set: [setting] }));
    });
  }

  function sideIn(entry: Entry, flag: string): ReturnType<typeof readSide> {
    const read = (written: string) => readSide(written, scenario, flag);
    if ("text" in entry) return placed(entry.at, () => read(text.read(entry)));
    const [pair, extra] = keyed(entry, "swimmer.con: 3..18");
    if (!pair || extra) fail(extra?.[0].at ?? entry.at, "give one key here, as in `swimmer.con: 3..18`");
    const [key, values] = pair;
    if (isBlank(values)) return placed(key.at, () => read(key.text));
    if ("text" in values) return placed(key.at, () => read(`${key.text}=${values.text}`));
    return withItems(values, (items) => read(`${key.text}=${listed(items)}`));
  }

  const keys: { rows?: string; cols?: string } = {};
  function side(option: "rows" | "cols"): void {
    const entry = table[option];
    if (entry) ({ key: keys[option], scenario } = sideIn(entry, `--${option}`));
  }

  const steps = [
    ...(["ruleset", "swimmer", "distance"] as const).map((option) => () => narrow(option)),
    ...(table.set ? itemsOf(table.set) : []).map((item) => () => set(item)),
    () => side("rows"),
    () => side("cols"),
  ];
  return placed(at, () => {
    collect(steps, (step) => step());
    const layout = layoutOf(scenario, keys.rows!, keys.cols, table.show);
    // Refuses too many cases, or a score that a replacement table lacks.
    casesOf(scenario);
    return { title: table.title, bands: table.bands ?? false, scenario: { ...scenario, at }, layout };
  });
}

/** `--set` and `--distance` are for the whole sheet, so one table may differ from them. Paths start from its file. */
function openToChange(scenario: Scenario, at: Place): Scenario {
  const { pinned = [], distances, surroundings } = scenario;
  return {
    ...scenario,
    pinned: new Map([...pinned].map(([key, value]) => [`${key}, for the sheet`, value])),
    distances: distances.map((distance) => ({ ...distance, at })),
    surroundings: {
      ...surroundings,
      open: (path, from) => surroundings.open(path, from.file.startsWith("--") ? at : from),
    },
  };
}
