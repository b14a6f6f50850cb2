// How far long synchronous work has come, for a host that can show it. The engine reports through its lab instead.

/** Called with the share that is done, from 0 to 1. */
export type Advance = (done: number) => void;

let watcher: (what: string) => Advance = () => () => {};

export function watchStages(watch: typeof watcher): void {
  watcher = watch;
}

/** Begins a stage of the work, such as "Drawing charts". */
export const stage = (what: string): Advance => watcher(what);

/** Maps the items, as one stage. */
export function mapInStage<Item, Result>(
  what: string,
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
): Result[] {
  const advance = stage(what);
  return items.map((item, index) => {
    advance(index / items.length);
    return work(item, index);
  });
}
