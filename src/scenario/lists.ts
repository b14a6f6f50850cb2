// Lists of values, in which ranges may stand.

import { oneValueOrTwo } from "../values/doubts.js";
import { at, collect, fail } from "../values/faults.js";
import { isNumeric, type Kind, type NumericKind } from "../values/kinds.js";
import { isRange, readRange, type Spacing } from "../values/range.js";
import type { Entry, Text } from "./syntax/entry.js";
import { itemsOf, requireAtMost } from "./syntax/readers.js";

export interface Room extends Spacing {
  readonly most: number;
  readonly what: string;
}

/** A list's items, with any range among them spelt out. They are counted first, so that too many cost nothing. */
export function spreadRanges(entry: Entry, of: Kind, { most, what, ...spacing }: Room): Entry[] {
  const items = itemsOf(entry);
  if (isNumeric(of)) refuseSplitNumbers(items, of);
  const ranges = collect(items, (item) =>
    isNumeric(of) && "text" in item && isRange(item.text)
      ? at(item.at, () => readRange(of, item.text, spacing))
      : null,
  );
  requireAtMost(
    most,
    ranges.reduce((sum, range) => sum + (range?.count ?? 1), 0),
    what,
    entry.at,
  );
  return items.flatMap<Entry>(
    (item, index) => ranges[index]?.values().map((text) => ({ at: item.at, text })) ?? item,
  );
}

/** `[0,3,5]` is plainly three values, but `[8,5, 9,5]`, `[8,5,9,5]` and `[1,000]` may hold fewer than they seem to. */
function refuseSplitNumbers(items: readonly Entry[], { whole }: NumericKind): void {
  const texts = items.filter((item): item is Text => "text" in item);
  const spacesSome = texts.slice(0, -1).some((item) => !item.runsOn);
  const steps = texts
    .slice(1)
    .map(({ text }, index) => Number.parseFloat(text) - Number.parseFloat(texts[index]!.text));
  const inOrder = steps.every((step) => step > 0) || (steps.length > 1 && steps.every((step) => step < 0));

  for (const [index, { text, runsOn, at }] of texts.entries()) {
    const next = texts[index + 1]?.text ?? "";
    if (!runsOn || !/(^|[ +−-]|\.\.)\d+$/.test(text) || !/^\d+(?!\d|\.\d|d\d)/.test(next)) continue;
    const isDoubtful = whole
      ? spacesSome && /^\d{3}/.test(next)
      : spacesSome || !inOrder || isRange(text) || /\D/.test(next);
    if (isDoubtful || /^0\d/.test(next)) fail(at, oneValueOrTwo(`${text},${next}`));
  }
}

/** One value that stands for a list has no brackets to say what a comma in it means. */
export function refuseCommaIn(entry: Entry, unless?: (text: string) => boolean): void {
  if ("text" in entry && /\d,\d/.test(entry.text) && !unless?.(entry.text))
    fail(entry.at, oneValueOrTwo(entry.text));
}

/** `50,100 yd`, unlike `1,760 yd` or `64,860 yd`, is just how someone would list shores. */
export function isRoundAndRising(text: string): boolean {
  const [first = 0, ...later] = /^\d+(,\d{3})+/.exec(text)?.[0].split(",").map(Number) ?? [];
  return (
    later.length > 0 && first >= 10 && first % 5 === 0 && later.every((part) => part > first && part % 50 === 0)
  );
}
